import type { OutputAnalysis } from '@aclnn-playground/shared/analysis/observation';
import type { Values } from '@aclnn-playground/shared/experiment/values';
import { printElement, printValue } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';

/** The first values show how a text was printed. */
const SAMPLE = 1000;
/** A full print of a good kernel's result can be this far off and still read like the reference. */
const ORDINARY_ULP = 2;
/** `toFixed` takes no more decimals. */
const MAX_DECIMALS = 100;

/**
 * Warns when an output's text has too few digits, as C's `%f` and `%g` give for float32. The lost digits would
 * otherwise pass for the kernel's error. The sign of it is a reference that prints like a result far from it.
 */
export function warnOfShortPrint(text: Values, { reference, ulps }: OutputAnalysis): string[] {
  const numbers = Array.from({ length: Math.min(SAMPLE, ulps.length) }, (_, index) => text.at(index));
  let digits = 1;
  let decimals = 0;
  for (const number of numbers) {
    if (typeof number !== 'number' || !Number.isFinite(number)) continue;
    const [mantissa, exponent] = number.toExponential().split('e');
    const count = mantissa.replace(/\D/g, '').length;
    digits = Math.max(digits, count);
    decimals = Math.min(MAX_DECIMALS, Math.max(decimals, count - 1 - Number(exponent)));
  }
  // An output of zeros or ones is a broken kernel's, and shows nothing about the print.
  if (digits === 1) return [];
  const index = numbers.findIndex((number, element) => {
    const right = valueAt(reference, element);
    if (typeof right !== 'number' || !(ulps[element] > ORDINARY_ULP)) return false;
    return number === Number(right.toPrecision(digits)) || number === Number(right.toFixed(decimals));
  });
  if (index < 0) return [];
  return [
    `--got: The text may have too few digits: the reference ${printElement(reference, index)} would also print as ${printValue(numbers[index])}. What a print loses counts as the kernel's error, so save the output as .npy or .bin.`,
  ];
}
