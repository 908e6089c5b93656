import { MAX_TEXT_LENGTH } from '../../limits.ts';
import { excerpt, InputError } from '../../messages/phrase.ts';
import { printBytes } from '../../numbers/print.ts';
import type { Value } from '../../numbers/value.ts';
import { checkLimits } from '../../tensor/shape.ts';
import { readBrackets } from './brackets.ts';
import { readExpression } from './expression.ts';
import type { Reading } from './reading.ts';
import { readSampleOutput } from './sample-output.ts';
import { normalise, Scanner } from './scanner.ts';
import { readTable } from './table.ts';

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new InputError('limit.text', { max: printBytes(MAX_TEXT_LENGTH) });
}

/** Reads a tensor as people type, paste or save it. */
export function readText(original: string): Reading {
  checkTextLength(original.length);
  // Chats and bug reports put Markdown code fences around a tensor.
  const text = normalise(original).replace(/^```\w*[ \t]*$/gm, '');
  if (text.includes('\0')) throw new InputError('text.binary');
  const reading = readSampleOutput(text) ?? readBrackets(text) ?? readTable(text);
  checkLimits(reading.shape);
  return reading;
}

/** Reads the one value of a cell or a field. */
export function readValue(original: string): Value {
  const scanner = new Scanner(normalise(original).trim());
  try {
    const value = readExpression(scanner);
    if (scanner.done) return value;
  } catch (error) {
    if (!(error instanceof InputError) || error.phrase.key !== 'text.notANumber') throw error;
  }
  throw new InputError('text.oneValue', { word: excerpt(original) });
}
