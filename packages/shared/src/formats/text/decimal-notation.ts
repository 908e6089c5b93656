import { type FirstKey, InputError, type Phrase } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';
import { checkSuffix, readExpression, startsExpression } from './expression.ts';
import { isMissingMark, type Notation } from './notation.ts';
import { parsePlain } from './plain.ts';
import type { Scanner } from './scanner.ts';

const BIT_PATTERN = /^(?=.*\d)(?:[\da-f]{4}|[\da-f]{8}|[\da-f]{16})$/i;
const NUMBER_OR_BITS = /^(?:0x[\da-f]+|(?=0|.*e)(?:[\de]{8}|[\de]{16}))$/i;

const DOUBTS: [RegExp, FirstKey][] = [
  [NUMBER_OR_BITS, 'text.perhapsBits'],
  // Columns of a fixed width can touch, and Fortran leaves the E out of a long exponent.
  [/^[-+]?\d*\.\d+(?:e[-+]\d+)?(?:[-+][\d.]+(?:e[-+]\d+)?| - -?[\d.]+)+$/i, 'text.touching'],
  // These can be a range, a date, or an exponent that came loose.
  [/^(?:\d+(?:(?:-\d+)+|\/\d+\/\d+)|e[-+]\d+)$/i, 'text.touching'],
  [/^- /, 'text.bullet'],
  // A comma or a blank inside 1,000 or 0,05 was taken for a separator.
  [/^0\d/, 'text.leadingZero'],
];
const NONZERO_LITERAL = /^[-+]?[0.]*[1-9][\d.]*(?:e[-+]?\d+)?$/i;

export const mayBeBits = (word: string): boolean => NUMBER_OR_BITS.test(word);

/** Where a warning has no place to be shown, a number that may be a bit pattern is refused. */
export function refuseBits(warnings: readonly Phrase[]): void {
  const doubt = warnings.find(({ key }) => key === 'text.perhapsBits');
  if (doubt) throw new InputError('text.bits', doubt.params);
}

function explain(scanner: Scanner, error: InputError): InputError {
  const word = String(error.phrase.params.word);
  if (isMissingMark(word)) return scanner.error('text.missing');
  if (word.includes('\ufffd')) return scanner.error('text.encoding');
  return BIT_PATTERN.test(word) ? scanner.error('text.bits') : error;
}

function read(scanner: Scanner): Value {
  const start = scanner.at;
  // NumPy prints a masked value as two dashes.
  if (scanner.peek(/--\s/y)) throw scanner.error('text.missing');
  let value: Value;
  try {
    value = readExpression(scanner);
  } catch (error) {
    const isUnreadable = error instanceof InputError && error.phrase.key === 'text.notANumber';
    throw isUnreadable ? explain(scanner, error) : error;
  }
  // Old C libraries print 1.#INF, and a comment needs a blank before it.
  if (scanner.peek(/#\w/y)) throw scanner.error('text.notANumber', start);
  checkSuffix(scanner.text.slice(start, scanner.at));
  return value;
}

function findDoubt(word: string, value: Value): FirstKey | undefined {
  const doubt = DOUBTS.find(([pattern]) => pattern.test(word))?.[1];
  const isLost = value === 0 || (typeof value === 'number' && !Number.isFinite(value));
  return doubt ?? (isLost && NONZERO_LITERAL.test(word) ? 'text.beyondFloat64' : undefined);
}

/** This is the notation of numbers, constants and arithmetic, as people type and programs print them. */
export const DECIMAL_NOTATION: Notation = {
  starts: startsExpression,
  readPlain: parsePlain,
  read,
  findDoubt,
};
