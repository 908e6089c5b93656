import { partsAt } from '../numbers/codec.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import type { AssessedOutput } from './assessment.ts';
import { KIND } from './faults.ts';
import { FLAG } from './flags.ts';
import { largestPart } from './meter.ts';

/** Prints an element's true answer, also one that float64 cannot hold. Without `digits`, it prints them all. */
export function printTruth(
  { truth, kinds, flags }: AssessedOutput,
  element: number,
  digits?: number,
): string {
  const parts = partsAt(truth, element);
  const size = largestPart(parts, 0, parts.length);
  const kind = kinds[element];
  if (kind === KIND.lostToZero && size === 0) return '< 5e-324';
  const isTrulyFinite = kind !== KIND.missed && kind !== KIND.alike && !(flags[element] & FLAG.notPrediction);
  if (isTrulyFinite && size === Infinity)
    return parts[0] < 0 && parts.length === 1 ? '< -1.8e308' : '> 1.8e308';
  return digits ? printRounded(valueAt(truth, element), digits) : printElement(truth, element);
}
