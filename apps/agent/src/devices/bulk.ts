import { CHUNK_BYTES } from '@aclnn-playground/shared/limits';
import { aligned } from '@aclnn-playground/shared/numbers/codec';
import type { Tensor } from '@aclnn-playground/shared/tensor/tensor';

// Node's IPC holds a message about three times over, so a large tensor's bytes go ahead of it in pieces.

export interface Piece {
  type: 'piece';
  total: number;
  offset: number;
  bytes: Uint8Array;
}

/** Returns the tensor to put in the message itself. `send` resolves once its piece has left. */
export async function sendAhead(tensor: Tensor, send: (piece: Piece) => Promise<void>): Promise<Tensor> {
  const total = tensor.bytes.length;
  if (total <= CHUNK_BYTES) return tensor;
  for (let offset = 0; offset < total; offset += CHUNK_BYTES)
    await send({ type: 'piece', total, offset, bytes: tensor.bytes.subarray(offset, offset + CHUNK_BYTES) });
  return { ...tensor, bytes: new Uint8Array() };
}

export class Gatherer {
  private bytes?: Uint8Array;

  add({ total, offset, bytes }: Piece): void {
    if (offset === 0) this.bytes = new Uint8Array(total);
    this.bytes?.set(bytes, offset);
  }

  /** The tensor of a message, with the bytes that came ahead of it. */
  complete(tensor: Tensor): Tensor {
    const bytes = this.bytes ?? aligned(tensor.bytes);
    this.bytes = undefined;
    return { ...tensor, bytes };
  }
}
