import { InputError, phrase } from '../../messages/phrase.ts';
import type { Value } from '../../numbers/value.ts';
import { sameShape } from '../../tensor/shape.ts';
import { checkTextLength, readText } from './read-text.ts';
import type { Reading } from './reading.ts';
import { readTextV1 } from './v1/read-text.ts';

function tryToRead(read: (text: string) => Reading, text: string): Reading | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function sameValue(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  return Object.is(a.re, b.re) && Object.is(a.im, b.im);
}

function sameTensor(a: Reading, b: Reading): boolean {
  if (!sameShape(a.shape, b.shape)) return false;
  for (let index = 0; index < a.values.length; index++)
    if (!sameValue(a.values.at(index), b.values.at(index))) return false;
  return true;
}

/** Says whether the first reader gives the same tensor as today's. Older releases can then open the text. */
export function readsAlikeInV1(text: string): boolean {
  const first = tryToRead(readTextV1, text);
  const present = first && tryToRead(readText, text);
  return Boolean(first && present && sameTensor(first, present));
}

/** Gives the values of the first reader, and warns where today's would give others. */
export function readAsInV1(text: string): Reading {
  checkTextLength(text.length);
  const first = tryToRead(readTextV1, text);
  // A text that was refused has no values to keep.
  if (!first) return readText(text);
  const present = tryToRead(readText, text);
  if (present && sameTensor(first, present)) return present;
  return { ...first, warnings: [phrase('text.earlierReading'), ...first.warnings] };
}
