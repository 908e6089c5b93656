import { firstInput } from '@aclnn-playground/shared/catalog/call';
import { isGenerator } from '@aclnn-playground/shared/experiment/experiment';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import type { Result } from './result.ts';

/** A generator's 0.9781199999999999 reads as 0.97812 at this many digits. */
const GENERATED_DIGITS = 14;

/** Prints an element of the first input as it was given. A narrower dtype cannot feel a generator's last digits. */
export function printGiven({ analysis, given, call }: Result, element: number): string {
  const values = firstInput(analysis.given);
  const isGenerated = given[0] && isGenerator(given[0].spec.source);
  const isNarrowed = values.dtype !== firstInput(call).dtype;
  return isGenerated && isNarrowed
    ? printRounded(valueAt(values, element), GENERATED_DIGITS)
    : printElement(values, element);
}
