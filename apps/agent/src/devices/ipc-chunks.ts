import { CHUNK_BYTES } from '@aclnn-playground/shared/limits';
import { aligned } from '@aclnn-playground/shared/numbers/codec';
import {
  type Chunk,
  ChunkAssembler,
  headerOf,
  splitIntoChunks,
  type TensorHeader,
} from '@aclnn-playground/shared/tensor/stream';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';

// Node's IPC keeps about three copies of a message in memory. The bytes of large tensors are therefore sent
// in chunks, before the message that they belong to.

export interface IpcChunk extends Chunk {
  type: 'chunk';
  headers: TensorHeader[];
}

/**
 * Returns the tensors to put in the message. They have no bytes if the bytes were sent in chunks. `send` must
 * resolve when its chunk has been sent.
 */
export async function sendIpcChunks(
  tensors: readonly Tensor[],
  send: (chunk: IpcChunk) => Promise<void>,
): Promise<readonly Tensor[]> {
  if (tensors.reduce((sum, { bytes }) => sum + bytes.length, 0) <= CHUNK_BYTES) return tensors;
  const headers = tensors.map(headerOf);
  for (const chunk of splitIntoChunks(tensors)) await send({ type: 'chunk', headers, ...chunk });
  return tensors.map((tensor) => ({ ...tensor, bytes: new Uint8Array() }));
}

export class IpcChunkReceiver {
  private assembler?: ChunkAssembler;

  add(chunk: IpcChunk): void {
    if (chunk.offset === 0) this.assembler = new ChunkAssembler(chunk.headers);
    this.assembler?.add(chunk);
  }

  /** Returns the tensors of a message, with the bytes of any chunks that arrived before it. */
  takeTensors(tensors: readonly Tensor[]): Tensor[] {
    const assembled = this.assembler?.tensors;
    this.assembler = undefined;
    return assembled ?? tensors.map((tensor) => ({ ...tensor, bytes: aligned(tensor.bytes) }));
  }
}
