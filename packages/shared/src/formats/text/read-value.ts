import { excerpt, InputError } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';
import { checkSuffix, readExpression } from './expression.ts';
import { normalise, Scanner } from './scanner.ts';

/** Reads a cell or a generator's end that an Experiment holds. It accepts all that any release has accepted. */
export function readStoredValue(original: string): Value {
  const scanner = new Scanner(normalise(original).trim());
  try {
    const value = readExpression(scanner);
    if (scanner.done) return value;
  } catch (error) {
    if (!(error instanceof InputError) || error.phrase.key !== 'text.notANumber') throw error;
  }
  throw new InputError('text.oneValue', { word: excerpt(original) });
}

/** Reads the one value that was typed in a cell or a field. */
export function readValue(original: string): Value {
  const value = readStoredValue(original);
  checkSuffix(normalise(original));
  return value;
}
