import type { Elements } from './codec.ts';
import { bytesOf, type Dtype, formatOf, isInteger, rangeOf } from './dtypes.ts';
import type { SignedWords } from './float-format.ts';

// A rank is a value's place among all the values of its real dtype. An integer is its own rank, and a
// float's format gives its rank.

/** This returns the lowest and the highest rank. */
export function allRanks(dtype: Dtype): readonly [bigint, bigint] {
  return isInteger(dtype) ? rangeOf(dtype) : formatOf(dtype).ranks;
}

export function rankOfBits(dtype: Dtype, bits: bigint): bigint {
  if (!isInteger(dtype)) return formatOf(dtype).rankOf(bits);
  const [min] = rangeOf(dtype);
  return min < 0n ? BigInt.asIntN(8 * bytesOf(dtype), bits) : bits;
}

export function bitsAtRank(dtype: Dtype, rank: bigint): bigint {
  return isInteger(dtype) ? BigInt.asUintN(8 * bytesOf(dtype), rank) : formatOf(dtype).atRank(rank);
}

/** This returns the rank of the first element. */
export function rankOf({ dtype, bytes }: Elements): bigint {
  const bits = bytes.subarray(0, bytesOf(dtype)).reduceRight((all, byte) => (all << 8n) | BigInt(byte), 0n);
  return rankOfBits(dtype, bits);
}

export function atRank(dtype: Dtype, rank: bigint): Elements {
  return atRanks(dtype, 1, () => rank);
}

export function atRanks(dtype: Dtype, count: number, rankAt: (index: number) => bigint): Elements {
  if (bytesOf(dtype) < 8) {
    return fromNarrowRanks(
      dtype,
      allocateWords(dtype, count).map((_, index) => Number(rankAt(index))),
    );
  }
  const words = new BigUint64Array(count).map((_, index) => bitsAtRank(dtype, rankAt(index)));
  return { dtype, bytes: new Uint8Array(words.buffer) };
}

/** An exhaustive sweep asks for billions of elements, so this makes no bigint for a narrow dtype. */
export function atConsecutiveRanks(dtype: Dtype, first: bigint, count: number): Elements {
  if (bytesOf(dtype) === 8) return atRanks(dtype, count, (index) => first + BigInt(index));
  const start = Number(first);
  const words = allocateWords(dtype, count);
  for (let i = 0; i < count; i++) words[i] = start + i;
  return fromNarrowRanks(dtype, words);
}

const SIGNED_WORDS = { 1: Int8Array, 2: Int16Array, 4: Int32Array };

function allocateWords(dtype: Dtype, count: number): SignedWords {
  return new SIGNED_WORDS[bytesOf(dtype) as 1 | 2 | 4](count);
}

function fromNarrowRanks(dtype: Dtype, ranks: SignedWords): Elements {
  if (!isInteger(dtype)) formatOf(dtype).convertRanks(ranks);
  return { dtype, bytes: new Uint8Array(ranks.buffer) };
}
