import { partBits } from './bits.ts';
import { allocate, type Elements } from './codec.ts';
import { bytesOf, type Dtype, INTEGER_RANGES, isInteger } from './dtypes.ts';

// A rank is a value's place among all of its real dtype's: +0 is 0, -0 is -1, the NaNs lie beyond the
// infinities, and an integer is its own rank.

/** Turns a negative float's bits into its rank and back, since they run the other way. */
export const mirrorOf = (dtype: Dtype): bigint =>
  isInteger(dtype) ? 0n : (1n << BigInt(partBits(dtype) - 1)) - 1n;

export function allRanks(dtype: Dtype): readonly [bigint, bigint] {
  return isInteger(dtype) ? INTEGER_RANGES[dtype] : [-mirrorOf(dtype) - 1n, mirrorOf(dtype)];
}

/** Of the first element. */
export function rankOf({ dtype, bytes }: Elements): bigint {
  const bits = bytes.subarray(0, bytesOf(dtype)).reduceRight((all, byte) => (all << 8n) | BigInt(byte), 0n);
  const signed = allRanks(dtype)[0] === 0n ? bits : BigInt.asIntN(partBits(dtype), bits);
  return signed < 0n ? signed ^ mirrorOf(dtype) : signed;
}

export function atRank(dtype: Dtype, rank: bigint): Elements {
  const bits = rank < 0n ? rank ^ mirrorOf(dtype) : rank;
  return {
    dtype,
    bytes: allocate(dtype, 1).bytes.map((_, byte) => Number((bits >> BigInt(8 * byte)) & 255n)),
  };
}
