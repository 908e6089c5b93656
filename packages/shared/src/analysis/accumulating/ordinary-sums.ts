import { spacingAt } from '../../numbers/float-format.ts';
import { ILL_CONDITIONED } from '../diagnose-value.ts';
import type { Block } from '../family.ts';
import { FLAG, type Flags } from '../flags.ts';
import { binOf } from '../summary.ts';

// Nearly all sums are ordinary: finite, not 0, and within their bounds. One loop gives those what `BoundMeter`
// and `Meter` would, several times faster.

/** These limits are the same for all the elements of an output. */
export interface SumLimits {
  /** The last roundings add this share of a result to its bound, and `least`. */
  lastRounding: number;
  least: number;
  largest: number;
  minExponent: number;
  mantissaBits: number;
}

/** Each array starts at the block's first element. The loop reads the first two, and fills the others. */
export interface SumArrays {
  bounds: Float64Array;
  sizes?: Float64Array;
  conditions?: Float32Array;
  ulps: Float32Array;
  flags: Flags;
  histogram: Int32Array;
}

export interface OrdinaryTotals {
  /** These places in the block hold no ordinary sum. */
  others: number[];
  wrong: number;
  cancelling: number;
  totalUlp: number;
  maxUlp: number;
  worstShare: number;
  worstSharePlace: number;
  worstCondition: number;
}

export const findCondition = (sizeOfTerms: number, sizeOfResult: number): number =>
  sizeOfTerms === 0 ? 1 : Math.max(1, sizeOfTerms / sizeOfResult);

export function measureOrdinarySums(
  { count, device, rounded, exact, residual, undecided }: Block,
  { bounds, sizes, conditions, ulps, flags, histogram }: SumArrays,
  limits: SumLimits,
): OrdinaryTotals {
  // The conversions let the compiler keep these values in registers.
  const lastRounding = +limits.lastRounding;
  const least = +limits.least;
  const largest = +limits.largest;
  const minExponent = limits.minExponent | 0;
  const mantissaBits = limits.mantissaBits | 0;
  const wrongFlag = FLAG.notCorrectlyRounded | 0;
  const cancellationFlag = FLAG.cancellation | 0;
  const others: number[] = [];
  let wrong = 0;
  let cancelling = 0;
  let totalUlp = 0;
  let maxUlp = -1;
  let worstShare = -1;
  let worstSharePlace = -1;
  let worstCondition = 0;
  for (let i = 0; i < count; i++) {
    const value = device[i];
    const size = Math.abs(exact[i]);
    const allowed = bounds[i] + lastRounding * (size + bounds[i]) + least;
    const error = Math.abs(value - exact[i]);
    const share = error / allowed;
    const ulp = error / spacingAt(size, minExponent, mantissaBits);
    const isInRange = size + allowed < largest && Math.abs(value) < largest && value !== 0;
    if (!(isInRange && share <= 1 && ulp < Infinity) || residual[i] !== 0 || undecided?.[i]) {
      // No error is negative, so the search for the worst element skips this one.
      ulps[i] = -1;
      others.push(i);
      continue;
    }
    if (share >= worstShare) {
      worstShare = share;
      worstSharePlace = i;
    }
    // These two are numbers, because the processor could not predict a branch on them.
    const isWrong = +(value !== rounded[i]);
    let cancels = 0;
    if (sizes && conditions) {
      const condition = findCondition(sizes[i], size);
      conditions[i] = condition;
      if (condition > worstCondition) worstCondition = condition;
      cancels = +(condition >= ILL_CONDITIONED);
    }
    flags[i] = isWrong * wrongFlag + cancels * cancellationFlag;
    ulps[i] = ulp;
    histogram[binOf(ulp)]++;
    wrong += isWrong;
    cancelling += cancels;
    totalUlp += ulp;
    if (ulp > maxUlp) maxUlp = ulp;
  }
  return { others, wrong, cancelling, totalUlp, maxUlp, worstShare, worstSharePlace, worstCondition };
}
