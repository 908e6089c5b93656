import type { GivenNumber } from '../../analysis/stored-number.ts';
import { InputError } from '../../messages/phrase.ts';
import { parseDecimal, toDecimal } from '../../numbers/decimal.ts';
import { readValue } from './read-value.ts';
import { normalise } from './scanner.ts';

/** The exact value of any float64 can be typed in this many characters. */
const MAX_NUMBER_LENGTH = 1100;

/** Reads one real number. A plain decimal keeps all its digits, which `readValue` would round to float64. */
export function readGivenNumber(text: string): GivenNumber {
  if (text.length > MAX_NUMBER_LENGTH) throw new InputError('number.tooLong', { max: MAX_NUMBER_LENGTH });
  const plain = normalise(text).trim();
  const exact = parseDecimal(plain);
  if (exact) return { value: Number(plain), exact };
  const value = readValue(text);
  if (typeof value === 'object') throw new InputError('number.complex');
  const isRounded = typeof value === 'number' && Number.isFinite(value) && !Number.isSafeInteger(value);
  return { value: Number(value), exact: toDecimal(value), isComputed: isRounded };
}
