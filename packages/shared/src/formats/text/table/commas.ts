import { excerpt, InputError } from '../../../messages/phrase.ts';
import { positionOf } from '../scanner.ts';
import type { Delimiter } from './delimiter.ts';

// A comma can separate values, mark decimals or group thousands. A wrong guess gives wrong numbers, so these
// functions refuse a text that has no evidence for one meaning.

interface Row {
  start: number;
  cells: string[];
}

export interface CommasInCells {
  meaning: 'decimal' | 'thousands';
  toPlainNumber(cell: string): string;
}

export const DECIMAL_COMMA = /^[-+]?\d+,\d+(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_POINTS = /^[-+]?[1-9]\d{0,2}(\.\d{3})+,\d+$/;
const INTEGER = /^[-+]?\d+$/;
/** Nobody writes a list of integers with `05` or `-0` in it. */
const SURELY_DECIMAL = /,0\d|(^|\s)-0,/;

export const isNumberWithComma = (cell: string): boolean =>
  DECIMAL_COMMA.test(cell) || GROUPED.test(cell) || GROUPED_BY_POINTS.test(cell);

/** Beside decimal commas, such a cell would mean that a comma has two meanings. */
export const contradictsDecimalCommas = (cell: string): boolean =>
  (cell.includes('.') && !GROUPED_BY_POINTS.test(cell)) || (GROUPED.test(cell) && !DECIMAL_COMMA.test(cell));

export function createAmbiguityError(
  text: string,
  { start }: Pick<Row, 'start'>,
  sample: string,
): InputError {
  return new InputError('text.comma', { word: excerpt(sample), line: positionOf(text, start).line });
}

/**
 * Checks whether the commas of rows such as `0,5` or `0,5 0,25` are decimal marks and not separators. If so,
 * it returns the rows split at blanks. `headerWidth` is the number of cells in the header, if there is one.
 */
export function regroupDecimalCommas<Given extends Row>(
  text: string,
  rows: Given[],
  headerWidth?: number,
): Given[] | undefined {
  const lines: string[] = [];
  for (const { start } of rows) {
    const end = text.indexOf('\n', start);
    const line = text.slice(start, end < 0 ? undefined : end).trim();
    for (const [word] of line.matchAll(/\S+/g))
      if (!DECIMAL_COMMA.test(word) && !INTEGER.test(word)) return undefined;
    lines.push(line);
  }
  const spaced = lines.some((line) => /\s/.test(line));
  if (!spaced && (rows.length === 1 || headerWidth === 2)) return undefined;
  const decimal = lines.some((line) => SURELY_DECIMAL.test(line) || /,\d+e/i.test(line));
  if (decimal) return rows.map((row, i) => ({ ...row, cells: lines[i].split(/\s+/) }));
  const doubtful = spaced || headerWidth === 1 || lines.every((line) => /^0(,|$)/.test(line));
  const first = lines.findIndex((line) => line.includes(','));
  if (doubtful && first >= 0) throw createAmbiguityError(text, rows[first], lines[first]);
  return undefined;
}

/** Returns the meaning of the commas inside cells, and a function that turns a cell into a plain number. */
export function interpretCommasInCells(
  text: string,
  rows: Row[],
  delimiter: Delimiter,
): CommasInCells | undefined {
  const findRow = (test: (cell: string) => boolean): Row | undefined =>
    rows.find(({ cells }) => cells.some(test));
  const first = findRow(isNumberWithComma);
  if (!first) return undefined;
  const sample = first.cells.find((cell) => cell.includes(',')) ?? '';
  const decimal = findRow(
    (cell) => (DECIMAL_COMMA.test(cell) && !GROUPED.test(cell)) || GROUPED_BY_POINTS.test(cell),
  );
  const points = findRow(contradictsDecimalCommas);
  // A single line such as 1,2;3,4 could also be a matrix.
  const matrix =
    delimiter === ';' && rows.length === 1 && first.cells.every((cell) => /^-?[1-9]\d*,[1-9]\d*$/.test(cell));
  if (matrix || (decimal && points) || (!decimal && !points && delimiter !== ';'))
    throw createAmbiguityError(text, first, sample);
  if (points)
    return {
      meaning: 'thousands',
      toPlainNumber: (cell) => (GROUPED.test(cell) ? cell.replaceAll(',', '') : cell),
    };
  return { meaning: 'decimal', toPlainNumber: (cell) => cell.replaceAll('.', '').replace(',', '.') };
}
