import { partsAt } from '../numbers/codec.ts';
import { isInteger } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { AssessedOutput } from './assessment.ts';
import { KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { largestPart } from './meter.ts';

export const printBeyondFloat64 = (infinity: number): string => (infinity < 0 ? '< -1.8e308' : '> 1.8e308');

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
  if (flags[element] & FLAG.unsampled) return '–';
  if (flags[element] & FLAG.undecided) return `≈ ${printRounded(valueAt(truth, element), digits ?? 6)}`;
  const parts = partsAt(truth, element);
  const size = largestPart(parts, 0, parts.length);
  const kind = kinds[element];
  if (kind === KIND.lostToZero && size === 0) return '< 5e-324';
  const isTrulyFinite = kind !== KIND.missed && kind !== KIND.alike && !(flags[element] & FLAG.notPrediction);
  if (isTrulyFinite && size === Infinity) return printBeyondFloat64(parts.length === 1 ? parts[0] : size);
  if (trueIntegers && size < 2 ** 100) {
    // The wrapped answer has the low bits that the double has lost. A clamped one does not.
    const lost = Number(BigInt.asIntN(64, trueIntegers[element] - BigInt(parts[0]))) / FLOAT64.ulpAt(size);
    return printInteger(parts[0], kind !== KIND.saturated && Math.abs(lost) <= 0.5 ? lost : 0);
  }
  if (isInteger(reference.dtype)) return printInteger(parts[0]);
  return digits ? printRounded(valueAt(truth, element), digits) : printElement(truth, element);
}
