import { CHUNK_BYTES } from '../limits.ts';
import { InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { checkLayout, type Tensor } from './tensor.ts';

// Tensors cross a socket or a pipe as one stream of bytes, which is cut into chunks. In the stream, each
// tensor's whole storage is padded with zeros to a multiple of the alignment.

export const STREAM_ALIGNMENT = 8;

/** A header is a tensor without its bytes. */
export interface TensorHeader {
  dtype: Dtype;
  shape: number[];
  strides: number[];
  offset: number;
  byteLength: number;
}

export interface Chunk {
  /** The offset counts bytes from the start of the stream. */
  offset: number;
  bytes: Uint8Array;
}

export function headerOf({ dtype, shape, strides, offset, bytes }: Tensor): TensorHeader {
  return { dtype, shape: [...shape], strides: [...strides], offset, byteLength: bytes.length };
}

/** Returns each tensor's storage with its offset in the stream, and the length of the stream. */
function layOut(tensors: readonly Tensor[], alignment: number): { storages: Chunk[]; length: number } {
  const storages: Chunk[] = [];
  let length = 0;
  for (const { bytes } of tensors) {
    storages.push({ offset: length, bytes });
    length += Math.ceil(bytes.length / alignment) * alignment;
  }
  return { storages, length };
}

/** Copies the bytes of the stream that both chunks cover. */
function copyOverlap(from: Chunk, to: Chunk): void {
  const start = Math.max(from.offset, to.offset);
  const end = Math.min(from.offset + from.bytes.length, to.offset + to.bytes.length);
  if (start < end)
    to.bytes.set(from.bytes.subarray(start - from.offset, end - from.offset), start - to.offset);
}

/** A chunk that lies within one tensor shares that tensor's memory, so large tensors are not copied. */
export function* splitIntoChunks(tensors: readonly Tensor[], alignment = STREAM_ALIGNMENT): Generator<Chunk> {
  const { storages, length } = layOut(tensors, alignment);
  for (let offset = 0; offset < length; offset += CHUNK_BYTES) {
    const end = Math.min(length, offset + CHUNK_BYTES);
    const holder = storages.find(
      (storage) => storage.offset <= offset && end <= storage.offset + storage.bytes.length,
    );
    if (holder) {
      yield { offset, bytes: holder.bytes.subarray(offset - holder.offset, end - holder.offset) };
      continue;
    }
    const chunk = { offset, bytes: new Uint8Array(end - offset) };
    for (const storage of storages) copyOverlap(storage, chunk);
    yield chunk;
  }
}

/** An assembler fills tensors from their stream. Each has its own buffer, so it can be passed on alone. */
export class ChunkAssembler {
  readonly tensors: Tensor[];
  private readonly stream: ReturnType<typeof layOut>;
  private received = 0;

  constructor(headers: readonly TensorHeader[], alignment = STREAM_ALIGNMENT) {
    for (const header of headers) checkLayout(header, header.dtype, header.byteLength);
    this.tensors = headers.map(({ byteLength, ...layout }) => ({
      ...layout,
      bytes: new Uint8Array(byteLength),
    }));
    this.stream = layOut(this.tensors, alignment);
  }

  get complete(): boolean {
    return this.received === this.stream.length;
  }

  add(chunk: Chunk): void {
    const { received } = this;
    const { offset } = chunk;
    const { length } = chunk.bytes;
    if (offset !== received || offset + length > this.stream.length) {
      throw new InputError('protocol.chunk', { offset, length, received, total: this.stream.length });
    }
    for (const storage of this.stream.storages) copyOverlap(chunk, storage);
    this.received += length;
  }
}
