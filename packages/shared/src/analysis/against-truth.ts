import { FLOAT64 } from '../numbers/ieee.ts';
import type { Compared } from './family.ts';
import { KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { largestPart } from './meter.ts';

// These functions say how one result stands to its true answer, for a run and for a sweep alike.

export type Truths = Pick<Compared, 'exact' | 'residual' | 'rounded' | 'integers' | 'beyond'>;

/** Returns the kind of a result whose true answer is finite. `size` is the result's largest part. */
export function kindOfResult(size: number, isTruthZero: boolean, flags: number): number {
  if (!(size < Infinity)) return size === Infinity ? KIND.inf : KIND.nan;
  if (size !== 0 && flags & FLAG.saturation) return KIND.saturated;
  // An integer can wrap before its cast to a floating output.
  if (flags & FLAG.integerWrapped && flags & FLAG.notCorrectlyRounded) return KIND.wrapped;
  return size === 0 && !isTruthZero ? KIND.lostToZero : KIND.ordinary;
}

/** The residual matters only for float64, where a result and its true answer can be the same double. */
export function partError(results: Float64Array, { exact, residual }: Truths, at: number): number {
  const coarse = results[at] - exact[at];
  return residual?.[at] ? coarse - residual[at] * FLOAT64.ulpAt(exact[at]) : coarse;
}

export function absoluteError(results: Float64Array, truths: Truths, i: number, parts: number): number {
  const first = partError(results, truths, i * parts);
  return parts === 1 ? Math.abs(first) : Math.hypot(first, partError(results, truths, i * parts + 1));
}

export function relativeError(results: Float64Array, truths: Truths, i: number, parts: number): number {
  const { exact, residual } = truths;
  const trueSize = largestPart(exact, i, parts);
  // A finite result is as nothing beside a true answer that float64 cannot hold.
  if (trueSize === Infinity) return 1;
  if (trueSize === 0) return largestPart(results, i, parts) === 0 ? 0 : Infinity;
  let squaredError = 0;
  let squaredTruth = 0;
  for (let at = i * parts; at < (i + 1) * parts; at++) {
    // Each term is divided first, since the residual of a tiny number would underflow.
    const fine = residual?.[at] ? residual[at] * (FLOAT64.ulpAt(exact[at]) / trueSize) : 0;
    const error = (results[at] - exact[at]) / trueSize - fine;
    if (parts === 1) return Math.abs(error);
    squaredError += error * error;
    squaredTruth += (exact[at] / trueSize) ** 2;
  }
  return Math.sqrt(squaredError / squaredTruth);
}
