import { CHUNK_BYTES } from '../limits.ts';
import { InputError } from '../messages/phrase.ts';
import { checkLayout, type Tensor } from '../tensor/tensor.ts';
import { MalformedMessage, type TensorHeader } from './messages.ts';

/** Text frames hold JSON. Binary frames hold a job id and a byte offset (uint32, little-endian), then bytes. */
export type Frame = string | Uint8Array;

/** Resolves once the frame no longer takes up room on this side. It never rejects. */
export type Send = (frame: Frame) => Promise<void>;

const PREFIX_BYTES = 8;

export interface Chunk {
  id: number;
  offset: number;
  bytes: Uint8Array;
}

export async function sendChunks(
  send: Send,
  id: number,
  bytes: Uint8Array,
  signal: Pick<AbortSignal, 'aborted'>,
): Promise<void> {
  for (let offset = 0; offset < bytes.length && !signal.aborted; offset += CHUNK_BYTES) {
    const part = bytes.subarray(offset, offset + CHUNK_BYTES);
    const frame = new Uint8Array(PREFIX_BYTES + part.length);
    const prefix = new DataView(frame.buffer);
    prefix.setUint32(0, id, true);
    prefix.setUint32(4, offset, true);
    frame.set(part, PREFIX_BYTES);
    await send(frame);
  }
}

export function decodeChunk(frame: Uint8Array): Chunk {
  if (frame.length <= PREFIX_BYTES)
    throw new MalformedMessage('a binary frame needs an id, an offset and data');
  const prefix = new DataView(frame.buffer, frame.byteOffset);
  return {
    id: prefix.getUint32(0, true),
    offset: prefix.getUint32(4, true),
    bytes: frame.subarray(PREFIX_BYTES),
  };
}

/** A tensor whose bytes are still arriving. */
export class IncomingTensor {
  readonly tensor: Tensor;
  private received = 0;

  constructor({ byteLength, ...header }: TensorHeader) {
    checkLayout(header, header.dtype, byteLength);
    this.tensor = { ...header, bytes: new Uint8Array(byteLength) };
  }

  get complete(): boolean {
    return this.received === this.tensor.bytes.length;
  }

  add({ offset, bytes }: Chunk): void {
    const total = this.tensor.bytes.length;
    if (offset !== this.received || offset + bytes.length > total) {
      throw new InputError('protocol.chunk', {
        offset,
        length: bytes.length,
        received: this.received,
        total,
      });
    }
    this.tensor.bytes.set(bytes, offset);
    this.received += bytes.length;
  }
}
