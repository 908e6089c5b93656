import type { FloatFormat } from '../numbers/float-format.ts';
import { printRounded } from '../numbers/print.ts';

/** An exact result counts as this many digits, which is more than float64 can promise. */
export const MAX_DIGITS = 17;

/** A result with a larger relative error has not one correct digit. */
export const NO_DIGIT = 0.1;

/** Returns the correct digits of a result with this relative error, from 0 to `MAX_DIGITS`. */
export const digitsOf = (relativeError: number): number =>
  Math.min(MAX_DIGITS, Math.max(0, -Math.log10(relativeError)));

/** Rounding a normal number to the format makes at most this relative error. */
export const roundingErrorOf = ({ mantissaBits }: FloatFormat): number => 2 ** -(mantissaBits + 1);

/** Rounds down, so that a result that fails a bound of 3 digits never reads as 3.0. */
export function printDigits(digits: number | null): string {
  if (digits === null || Number.isNaN(digits)) return '–';
  return digits >= MAX_DIGITS ? `${MAX_DIGITS}+` : (Math.floor(digits * 10) / 10).toFixed(1);
}

/** A cosine of float32 results can round to 1, which would look exact. */
export function printCosine(cosine: number | null): string {
  if (cosine === null) return '–';
  return cosine > 0.999999 ? '>0.999999' : cosine.toFixed(6);
}

/** A figure that has stopped at a ceiling is a lower bound, and gets a plus sign. */
export function printTypicalDigits({
  typicalDigits,
  atCeiling,
}: {
  typicalDigits: number | null;
  atCeiling?: boolean;
}): string {
  return `${printDigits(typicalDigits)}${atCeiling ? '+' : ''}`;
}

/** Prints a share of the bound for any order of additions. One that is just above it never reads as 100%. */
export function printShareOfBound(share: number): string {
  if (share === Infinity) return 'Inf';
  if (share > 10) return `${printRounded(share)}×`;
  const percent = 100 * share;
  return `${share > 1 ? Math.ceil(percent) : printRounded(percent, 2)}%`;
}
