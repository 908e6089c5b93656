import { roundingErrorOf } from '../analysis/digits.ts';
import { type Dtype, formatOf, isInteger } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';

/** Kernels compute narrower dtypes in float32 and round once or twice, so a few roundings cover them. */
const NARROW_ROUNDINGS = 4;
/** In float32 and float64 every addition rounds, so two orders of additions differ by many roundings. */
const WIDE_ROUNDINGS = 128;

function toleranceOf(dtype: Dtype): number {
  if (isInteger(dtype)) return 0;
  const format = formatOf(dtype);
  return roundingErrorOf(format) * (format.width < 32 ? NARROW_ROUNDINGS : WIDE_ROUNDINGS);
}

/** Returns the distance between two tensors that rounding alone explains, in the least precise of the dtypes. */
export const roundingToleranceOf = (dtypes: readonly (Dtype | undefined)[]): number =>
  dtypes.reduce((most, dtype) => Math.max(most, dtype ? toleranceOf(dtype) : 0), 0);

export const smallestNormalOf = (dtype: Dtype): number =>
  isInteger(dtype) ? 0 : powerOfTwo(formatOf(dtype).minExponent);

/**
 * Attention masks are filled with the dtype's lowest number, which is another one in each dtype. Two such values
 * mean the same.
 */
export function areBothMasks(a: number, b: number): boolean {
  return Math.min(a, b) < -1e38 && Math.min(a, b) > -Infinity && Math.max(a, b) < -65_000;
}

/** A mask in float16 overflows to −Inf when a score is added to it, and still does its job. */
export const isMaskPair = (got: number, expected: number): boolean =>
  areBothMasks(Math.max(got, -65_504), expected) || areBothMasks(got, expected);
