import { MAX_TEXT_LENGTH } from '../../limits.ts';
import { InputError, phrase } from '../../messages/phrase.ts';
import { printBytes } from '../../numbers/print.ts';
import { checkLimits } from '../../tensor/shape.ts';
import { cleanText, hidePrompts } from './clean.ts';
import { DECIMAL_NOTATION } from './decimal-notation.ts';
import { readElements } from './elements.ts';
import { findTensor } from './find-tensor.ts';
import type { Notation } from './notation.ts';
import type { Reading } from './reading.ts';
import { describeSkipped } from './skipped.ts';
import { readTable } from './table/table.ts';

/** Spreadsheets in some languages group thousands with these blanks. */
const SPACED_THOUSANDS = /(?<![\d.])\d{1,3}[\u00a0\u2009\u202f]\d{3}(?!\d)/;

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new InputError('limit.text', { max: printBytes(MAX_TEXT_LENGTH) });
}

function readCleanText(text: string, notation: Notation): Reading {
  const shown = hidePrompts(text);
  const elements = readElements(shown, notation);
  if (elements) return elements;
  const found = findTensor(shown, notation);
  if (!found) return readTable(shown, notation);
  const { start, end, notes, ...reading } = found;
  return { ...reading, notes: [...describeSkipped(text, start, end), ...notes] };
}

/** Finds the one tensor in a text, as people type, paste or save it. */
export function readText(original: string, notation: Notation = DECIMAL_NOTATION): Reading {
  checkTextLength(original.length);
  const text = cleanText(original);
  if (text.includes('\0')) throw new InputError('text.binary');
  const reading = readCleanText(text, notation);
  checkLimits(reading.shape);
  const spaced = SPACED_THOUSANDS.exec(text === original ? '' : original)?.[0];
  if (spaced) reading.warnings.push(phrase('text.spacedNumber', { word: spaced }));
  return reading;
}
