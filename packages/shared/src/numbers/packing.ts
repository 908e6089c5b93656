import type { Elements } from './codec.ts';
import { isPacked } from './dtypes.ts';

// A device, and a safetensors file, hold two 4-bit elements in a byte. The first is in the low half.

export const packedLength = ({ dtype, bytes }: Elements): number =>
  isPacked(dtype) ? Math.ceil(bytes.length / 2) : bytes.length;

/** Any other dtype keeps its own bytes, without a copy. */
export function pack(elements: Elements): Uint8Array {
  const { dtype, bytes } = elements;
  if (!isPacked(dtype)) return bytes;
  const packed = new Uint8Array(packedLength(elements));
  for (let i = 0; i < bytes.length; i++) packed[i >> 1] |= (bytes[i] & 15) << (4 * (i & 1));
  return packed;
}

/** `fill` writes the packed bytes into the buffer that it gets, and `elements` then hold them. */
export function fillFromPacked(elements: Elements, fill: (packed: Uint8Array) => void): void {
  const { dtype, bytes } = elements;
  const packed = isPacked(dtype) ? new Uint8Array(packedLength(elements)) : bytes;
  fill(packed);
  if (packed === bytes) return;
  for (let i = 0; i < bytes.length; i++) bytes[i] = (packed[i >> 1] >> (4 * (i & 1))) & 15;
}
