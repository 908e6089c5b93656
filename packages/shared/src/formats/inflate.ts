import { Inflate } from 'fflate';
import type { ByteSource } from './byte-source.ts';

/** Deflate expands data at most about 1,000 times, so the output of one step always fits in memory. */
const STEP = 2 ** 14;

/** Feeds a streaming decompressor in small steps, so that it can be stopped as soon as it gives too much. */
export function feedInSteps(
  stream: { push(chunk: Uint8Array, final: boolean): void },
  bytes: Uint8Array,
): void {
  for (let at = 0; at < bytes.length; at += STEP) {
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
}

/** Yields the output of a deflated source in pieces. */
async function* inflatePieces(source: ByteSource, damaged: () => Error): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const stream = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < source.size; at += STEP) {
    const bytes = await source.read(at, STEP);
    try {
      stream.push(bytes, at + STEP >= source.size);
    } catch {
      throw damaged();
    }
    yield* pieces.splice(0);
  }
}

/** Inflates only as far as it is read, and keeps only the last piece. Reading backwards starts again. */
export function inflateSource(source: ByteSource, size: number, damaged: () => Error): ByteSource {
  const begin = () => ({ pieces: inflatePieces(source, damaged), start: 0, piece: new Uint8Array() });
  let cursor: { pieces: AsyncGenerator<Uint8Array>; start: number; piece: Uint8Array } = begin();
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
    if (offset < cursor.start) cursor = begin();
    for (let filled = 0; filled < bytes.length; ) {
      const from = offset + filled - cursor.start;
      const part = cursor.piece.subarray(from, from + bytes.length - filled);
      bytes.set(part, filled);
      filled += part.length;
      if (filled === bytes.length) break;
      const { done, value } = await cursor.pieces.next();
      if (done) throw damaged();
      cursor.start += cursor.piece.length;
      cursor.piece = value;
    }
    return bytes;
  }
  // Reads share the cursor, so they take turns.
  let lastRead: Promise<unknown> = Promise.resolve();
  function readInTurn(offset: number, length: number): Promise<Uint8Array> {
    const bytes = lastRead.then(() => read(offset, length));
    lastRead = bytes.catch(() => {});
    return bytes;
  }
  return { name: source.name, size, read: readInTurn };
}
