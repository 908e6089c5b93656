/// <reference path="../papaparse.d.ts" />
import Papa from 'papaparse';
import { InputError } from '../../../messages/phrase.ts';
import { positionOf, type TextPosition } from '../scanner.ts';
import type { Delimiter } from '../table/delimiter.ts';

export interface Row {
  /** `start` is the index in the text at which the row starts. */
  start: number;
  /** The cells are trimmed, and empty cells at the end are dropped. */
  cells: string[];
  /** A row is continued if its line ends in a separator. */
  continued: boolean;
}

const NUMBER_FIRST = /^[\s"|,;]{0,200}[-+(]?\.?\d/;
const SAMPLED_LINES = 50;

/** Chooses the delimiter from the last lines, which hold data. A title can hold any punctuation. */
function delimiterOf(text: string): Delimiter {
  const lines = text
    .slice(-(2 ** 16))
    .split('\n')
    .filter((line) => line.trim())
    .slice(-SAMPLED_LINES);
  const data = lines.filter(
    (line, i) => i === lines.length - 1 || (NUMBER_FIRST.test(line) && !/\p{L}{4}/u.test(line)),
  );
  const sample = data.map((line) => line.replace(/"[^"]*"/g, '""').trim());
  // A tab after a comma only aligns the columns.
  const joined = sample.join('\n').replace(/,[ \t]+/g, ',');
  return (['\t', ';', '|', ','] as const).find((mark) => joined.includes(mark)) ?? ' ';
}

/** Splits a table into rows and cells, and drops comments and empty rows. */
export function splitRows(original: string): { delimiter: Delimiter; rows: Row[] } {
  const blank = (comment: string): string => ' '.repeat(comment.length);
  // Spreadsheet errors such as #N/A are cells, not comments. Markdown's line under a header is dropped.
  const text = original
    .replace(/(?<=^|[ \t])(?:#(?![A-Z/0]+[!?]|N\/A)|\/\/).*/gm, blank)
    .replace(/^\|[-:| ]*--[-:| ]*$/gm, blank);
  const delimiter = delimiterOf(text.trimEnd());
  const rows: Row[] = [];
  let start = 0;
  Papa.parse(text, {
    delimiter: delimiter === ' ' ? '\0' : delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const unclosed = errors.some(({ code }) => code === 'MissingQuotes');
      if (unclosed && delimiter !== ' ') throw new InputError('text.quote', positionOf(text, start));
      const cells = unclosed ? [text.slice(start).trim()] : data.map((cell) => cell.trim());
      const continued = cells.length > 1 && !cells.at(-1);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0) rows.push({ start, cells, continued });
      start = meta.cursor;
    },
  });
  return { delimiter, rows };
}

/** The position is computed only for an error, so that a row does not have to store it. */
export function positionOfCell(
  text: string,
  { start, cells }: Row,
  column: number,
  within: number,
): TextPosition {
  let at = start;
  cells.slice(0, column + 1).forEach((cell, i) => {
    const found = cell ? text.indexOf(cell, at) : -1;
    if (found < 0) at += i > 0 ? 1 : 0;
    else at = found + (i < column ? cell.length : within);
  });
  return positionOf(text, at);
}
