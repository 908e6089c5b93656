import { bytesOf, type Dtype, partsOf } from './dtypes.ts';
import { BFLOAT16, FLOAT16, integerToOdd, powerOfTwo } from './float-format.ts';

/** Elements side by side, little-endian, starting at a multiple of 8 bytes. */
export interface Elements {
  dtype: Dtype;
  bytes: Uint8Array;
}

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

function encodeBfloat16(value: number): number {
  if (Number.isNaN(value)) return 0x7fc0;
  single[0] = BFLOAT16.round(value);
  return singleBits[0] >>> 16;
}

function decodeBfloat16(bits: number): number {
  singleBits[0] = bits << 16;
  return single[0];
}

function encodeFloat16(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  single[0] = FLOAT16.round(value);
  const sign = (singleBits[0] >>> 16) & 0x8000;
  const magnitude = Math.abs(single[0]);
  if (magnitude === Infinity) return sign | 0x7c00;
  if (magnitude < 1 / 16384) return sign | (magnitude * 16777216);
  return sign | (((singleBits[0] & 0x7fffffff) >>> 13) - ((127 - 15) << 10));
}

function decodeFloat16(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >>> 10) & 0x1f;
  const mantissa = bits & 0x3ff;
  if (exponent === 0x1f) return mantissa ? Number.NaN : sign * Infinity;
  return sign * (exponent ? mantissa + 1024 : mantissa) * powerOfTwo(Math.max(exponent, 1) - 25);
}

const ARRAYS = {
  float16: Uint16Array,
  bfloat16: Uint16Array,
  float32: Float32Array,
  float64: Float64Array,
  complex64: Float32Array,
  complex128: Float64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  uint8: Uint8Array,
  bool: Uint8Array,
} as const;

function partsArray(dtype: keyof typeof ARRAYS, bytes: Uint8Array, first: number, length: number) {
  return new ARRAYS[dtype](bytes.buffer as ArrayBuffer, bytes.byteOffset + first * bytesOf(dtype), length);
}

export function int64Array(bytes: Uint8Array): BigInt64Array {
  return new BigInt64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
}

/**
 * Fills `parts` from element `first` on, real before imaginary. An int64 beyond 2^53 is rounded to
 * odd, so that a later cast to float32 still rounds once.
 */
export function readParts({ dtype, bytes }: Elements, first: number, parts: Float64Array): Float64Array {
  if (dtype === 'int64') {
    const integers = int64Array(bytes);
    for (let i = 0; i < parts.length; i++) parts[i] = integerToOdd(integers[first + i]);
    return parts;
  }
  parts.set(partsArray(dtype, bytes, first, parts.length));
  if (dtype === 'float16') for (let i = 0; i < parts.length; i++) parts[i] = decodeFloat16(parts[i]);
  if (dtype === 'bfloat16') for (let i = 0; i < parts.length; i++) parts[i] = decodeBfloat16(parts[i]);
  if (dtype === 'bool') for (let i = 0; i < parts.length; i++) parts[i] = parts[i] ? 1 : 0;
  return parts;
}

/** Stores `parts` from element `first` on, rounding floats once. Integers must already fit. */
export function writeParts({ dtype, bytes }: Elements, first: number, parts: ArrayLike<number>): void {
  if (dtype === 'int64') {
    const integers = int64Array(bytes);
    for (let i = 0; i < parts.length; i++) integers[first + i] = BigInt(parts[i]);
    return;
  }
  const stored = partsArray(dtype, bytes, first, parts.length);
  if (dtype === 'float16') for (let i = 0; i < parts.length; i++) stored[i] = encodeFloat16(parts[i]);
  else if (dtype === 'bfloat16') for (let i = 0; i < parts.length; i++) stored[i] = encodeBfloat16(parts[i]);
  else stored.set(parts);
}

export const countOf = ({ dtype, bytes }: Elements): number => bytes.length / bytesOf(dtype);

export function allocate(dtype: Dtype, count: number): Elements {
  return { dtype, bytes: new Uint8Array(count * bytesOf(dtype)) };
}

/** The parts of `count` elements, in a new array. */
export function partsAt(elements: Elements, first: number, count = 1): Float64Array {
  return readParts(elements, first, new Float64Array(count * partsOf(elements.dtype)));
}

/** Bytes out of a file or a pipe can start anywhere, and typed arrays cannot. */
export function aligned(bytes: Uint8Array): Uint8Array {
  return bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
}
