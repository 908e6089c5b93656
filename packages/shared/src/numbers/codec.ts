import { bytesOf, DTYPE_INFO, type Dtype, partsOf } from './dtypes.ts';

/** The elements are consecutive and little-endian, and they start at a multiple of 8 bytes. */
export interface Elements {
  dtype: Dtype;
  bytes: Uint8Array;
}

export function int64Array(bytes: Uint8Array): BigInt64Array {
  return new BigInt64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
}

/** Fills `parts` from element `first` on, real before imaginary. */
export function readParts({ dtype, bytes }: Elements, first: number, parts: Float64Array): Float64Array {
  DTYPE_INFO[dtype].codec.read(bytes, first * bytesOf(dtype), parts);
  return parts;
}

/** Stores `parts` from element `first` on, and rounds floats once. Integers must already fit. */
export function writeParts({ dtype, bytes }: Elements, first: number, parts: ArrayLike<number>): void {
  DTYPE_INFO[dtype].codec.write(bytes, first * bytesOf(dtype), parts);
}

export const countOf = ({ dtype, bytes }: Elements): number => bytes.length / bytesOf(dtype);

export function allocate(dtype: Dtype, count: number): Elements {
  return { dtype, bytes: new Uint8Array(count * bytesOf(dtype)) };
}

/** Returns the parts of `count` elements in a new array. */
export function partsAt(elements: Elements, first: number, count = 1): Float64Array {
  return readParts(elements, first, new Float64Array(count * partsOf(elements.dtype)));
}

/**
 * Copies bytes that do not start at a multiple of 8, such as those from a file or a pipe. Typed arrays need
 * that alignment.
 */
export function aligned(bytes: Uint8Array): Uint8Array {
  return bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
}
