import { InputError } from '../../../messages/phrase.ts';
import { checkLimits } from '../../../tensor/shape.ts';
import { readBrackets, startsTuple } from '../brackets.ts';
import { DECIMAL_NOTATION } from '../decimal-notation.ts';
import { readExpression } from '../expression.ts';
import type { Reading } from '../reading.ts';
import { normalise, Scanner } from '../scanner.ts';
import { readSampleOutput } from './sample-output.ts';
import { readTable } from './table.ts';

// Links, saved files and lessons hold text, so this folder keeps the reader that they were made with. It must
// give the same values for ever, even where they are not what the text meant.

const CALL = /(?:\w{1,20}\.){0,2}(?:[tT]ensor|array|asarray|matrix|(?:b?float|complex|u?int)\d+|bool_)\(/y;
const OPENER = new RegExp(`[[{]|${CALL.source}`, 'y');

/** A preamble is text that comes before a tensor in a console, a log or a source file. */
const PREAMBLES = [
  /(?:>>>|In \[\d+\]:).*\n(?=\s*\S)/y,
  />>>|(?:In |Out)\[\d+\]:|Parameter containing:/y,
  new RegExp(`[\\p{L}_][^\\n=({]{0,200}?(?:[=:]\\s*(?=${OPENER.source})| (?=${CALL.source}))`, 'uy'),
];

/** Returns undefined when the text does not start with a bracket or a call, after any preamble. */
function readAfterPreamble(text: string): Reading | undefined {
  const scanner = new Scanner(text);
  const opens = (): boolean => scanner.peek(OPENER) !== null || startsTuple(text, scanner.at);
  do scanner.skipBlank();
  while (!opens() && PREAMBLES.some((preamble) => scanner.take(preamble)));
  return opens() ? readBrackets(scanner, { ...DECIMAL_NOTATION, read: readExpression }) : undefined;
}

export function readTextV1(original: string): Reading {
  const text = normalise(original).replace(/^```\w*[ \t]*$/gm, '');
  if (text.includes('\0')) throw new InputError('text.binary');
  const reading = readSampleOutput(text) ?? readAfterPreamble(text) ?? readTable(text);
  checkLimits(reading.shape);
  return reading;
}
