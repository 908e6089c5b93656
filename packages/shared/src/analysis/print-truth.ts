import { partsAt } from '../numbers/codec.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { AssessedOutput } from './assessment.ts';
import { isFault, KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { largestPart } from './meter.ts';

/** Past 2⁵³, a double holds only the leading digits of an integer. A `Precise` holds all those of an int64. */
export function printInteger(nearest: number, residual?: number): string {
  if (Number.isSafeInteger(nearest)) return String(nearest);
  if (residual === undefined || !(Math.abs(nearest) < 2 ** 100)) return printRounded(nearest, 15);
  return String(BigInt(nearest) + BigInt(Math.round(residual * FLOAT64.ulpAt(nearest))));
}

/**
 * Prints an element's true answer, also one that float64 cannot hold. Without `digits`, it prints them all, as
 * it always does for an integer. An undecided answer is marked as a guess.
 */
export function printTruth(
  { truth, trueIntegers, reference, kinds, flags }: AssessedOutput,
  element: number,
  digits?: number,
): string {
  if (flags[element] & FLAG.undecided) return `≈ ${printRounded(valueAt(truth, element), digits ?? 6)}`;
  const parts = partsAt(truth, element);
  const size = largestPart(parts, 0, parts.length);
  const kind = kinds[element];
  if (kind === KIND.lostToZero && size === 0) return '< 5e-324';
  const isTrulyFinite = kind !== KIND.missed && kind !== KIND.alike && !(flags[element] & FLAG.notPrediction);
  if (isTrulyFinite && size === Infinity)
    return parts[0] < 0 && parts.length === 1 ? '< -1.8e308' : '> 1.8e308';
  // Both limits of int64 have a double of the size 2⁶³, as do the answers just past them.
  const fitsInt64 = size < 2 ** 63 || (size === 2 ** 63 && !isFault(kind));
  if (trueIntegers && fitsInt64) return String(trueIntegers[element]);
  if (isInteger(reference.dtype)) return printInteger(parts[0]);
  return digits ? printRounded(valueAt(truth, element), digits) : printElement(truth, element);
}
