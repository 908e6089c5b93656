import type { Elements } from './codec.ts';
import { bytesOf, type Dtype, formatOf, isInteger, rangeOf } from './dtypes.ts';
import type { SignedWords } from './float-format.ts';

// An ordinal is a value's position among all the values of its real dtype. An integer is its own ordinal, and
// a float's format gives its ordinal.

/** Returns the lowest and the highest ordinal. */
export function allOrdinals(dtype: Dtype): readonly [bigint, bigint] {
  return isInteger(dtype) ? rangeOf(dtype) : formatOf(dtype).ordinals;
}

export function ordinalOfBits(dtype: Dtype, bits: bigint): bigint {
  if (!isInteger(dtype)) return formatOf(dtype).ordinalOf(bits);
  const [min] = rangeOf(dtype);
  return min < 0n ? BigInt.asIntN(8 * bytesOf(dtype), bits) : bits;
}

export function bitsAtOrdinal(dtype: Dtype, ordinal: bigint): bigint {
  return isInteger(dtype) ? BigInt.asUintN(8 * bytesOf(dtype), ordinal) : formatOf(dtype).atOrdinal(ordinal);
}

/** Returns the ordinal of the first element. */
export function ordinalOf({ dtype, bytes }: Elements): bigint {
  const bits = bytes.subarray(0, bytesOf(dtype)).reduceRight((all, byte) => (all << 8n) | BigInt(byte), 0n);
  return ordinalOfBits(dtype, bits);
}

export function atOrdinal(dtype: Dtype, ordinal: bigint): Elements {
  return atOrdinals(dtype, 1, () => ordinal);
}

export function atOrdinals(dtype: Dtype, count: number, ordinalAt: (index: number) => bigint): Elements {
  if (bytesOf(dtype) < 8) {
    return fromNarrowOrdinals(
      dtype,
      allocateWords(dtype, count).map((_, index) => Number(ordinalAt(index))),
    );
  }
  const words = new BigUint64Array(count).map((_, index) => bitsAtOrdinal(dtype, ordinalAt(index)));
  return { dtype, bytes: new Uint8Array(words.buffer) };
}

/** An exhaustive sweep asks for billions of elements, so this makes no bigint for a narrow dtype. */
export function atConsecutiveOrdinals(dtype: Dtype, first: bigint, count: number): Elements {
  if (bytesOf(dtype) === 8) return atOrdinals(dtype, count, (index) => first + BigInt(index));
  const start = Number(first);
  const words = allocateWords(dtype, count);
  for (let i = 0; i < count; i++) words[i] = start + i;
  return fromNarrowOrdinals(dtype, words);
}

const SIGNED_WORDS = { 1: Int8Array, 2: Int16Array, 4: Int32Array };

function allocateWords(dtype: Dtype, count: number): SignedWords {
  return new SIGNED_WORDS[bytesOf(dtype) as 1 | 2 | 4](count);
}

function fromNarrowOrdinals(dtype: Dtype, ordinals: SignedWords): Elements {
  if (!isInteger(dtype)) formatOf(dtype).convertOrdinals(ordinals);
  return { dtype, bytes: new Uint8Array(ordinals.buffer) };
}
