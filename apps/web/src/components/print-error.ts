import { digitsOf, printDigits } from '@aclnn-playground/shared/analysis/digits';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { printRounded } from '@aclnn-playground/shared/numbers/print';

/** Prints an error as its scale shows it. On the scale of digits, it takes a relative error. */
export function printError(scale: ErrorScale, error: number | null): string {
  if (error === null || Number.isNaN(error)) return '–';
  if (scale === 'digits') return printDigits(digitsOf(error));
  if (error === 0 || error === Infinity) return printRounded(error);
  // One form for all the errors of a column makes them easy to compare.
  if (scale !== 'ulp') return error.toExponential(1).replace('e+', 'e');
  return error < 1e5 ? error.toFixed(error < 100 ? 2 : 1) : printRounded(error);
}
