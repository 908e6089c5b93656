import { type Chunk, splitIntoChunks } from '../tensor/stream.ts';
import type { Tensor } from '../tensor/tensor.ts';
import { MalformedMessage } from './messages.ts';

/**
 * Text frames hold JSON. Binary frames hold a job id and a byte offset (uint32, little-endian), then bytes.
 */
export type Frame = string | Uint8Array;

/** The promise resolves once the frame no longer uses memory on the sender's side. It never rejects. */
export type Send = (frame: Frame) => Promise<void>;

/** These tensors follow a message as one stream. */
export interface Payload {
  tensors: readonly Tensor[];
  alignment: number;
}

const PREFIX_BYTES = 8;

export async function sendChunks(
  send: Send,
  id: number,
  { tensors, alignment }: Payload,
  signal: Pick<AbortSignal, 'aborted'>,
): Promise<void> {
  for (const { offset, bytes } of splitIntoChunks(tensors, alignment)) {
    if (signal.aborted) return;
    const frame = new Uint8Array(PREFIX_BYTES + bytes.length);
    const prefix = new DataView(frame.buffer);
    prefix.setUint32(0, id, true);
    prefix.setUint32(4, offset, true);
    frame.set(bytes, PREFIX_BYTES);
    await send(frame);
  }
}

export function decodeChunk(frame: Uint8Array): Chunk & { id: number } {
  if (frame.length <= PREFIX_BYTES)
    throw new MalformedMessage('a binary frame needs an id, an offset and data');
  const prefix = new DataView(frame.buffer, frame.byteOffset);
  return {
    id: prefix.getUint32(0, true),
    offset: prefix.getUint32(4, true),
    bytes: frame.subarray(PREFIX_BYTES),
  };
}
