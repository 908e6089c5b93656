import { holdsOnlyValues, isMissingMark, type Notation } from '../notation.ts';
import type { CellReader } from './cell-reader.ts';
import { isNumberWithComma } from './commas.ts';

/** A mistake was meant as a number, as `0.1x` and `NA` are. All other text is a name, whatever its characters. */
export type CellKind = 'number' | 'name' | 'mistake' | 'empty';

/** A row is a line that was read to find the table's layout. */
export interface Row {
  start: number;
  /** The next line starts at `end`. */
  end: number;
  label: string;
  labelEnd: number;
  cells: string[];
  kinds: CellKind[];
  /** A cell such as `0,5` stands between blanks, without quotes that would show it to be one number. */
  hasBareComma: boolean;
}

/** The columns beyond these are taken to hold values. */
const MAX_CELLS = 2 ** 16;
const SAMPLED_ROWS = 1000;

/** `0.1x`, `<0.001` and `...` stand in the place of numbers. */
const STARTS_AS_NUMBER = /^[-+(]*\.?\d|^[^\p{L}\d\ufffd[]{1,3}[\d.,]*\d$|\ufffd.?\d*\.\d+$|^(?:\.\.\.|…|⋯)/u;
/** These names start with digits: `1st`, `2θ`, `2026 results` and times. */
const NUMBERED_NAME = /^\d+(?:[\s_]?(?:\p{L}{2}|[^\P{L}a-zA-Z]|\ufffd)|:\d\d)/u;
const DATE = /^(?:\d{4}([-/.])\d\d?\1\d|\d+([-/.])\d\d?\2\d\d)/;

function kindOf(cell: string, notation: Notation): CellKind {
  if (cell === '') return 'empty';
  if (DATE.test(cell)) return 'name';
  if (holdsOnlyValues(notation, cell) || isNumberWithComma(cell)) return 'number';
  const isMistake = isMissingMark(cell) || (STARTS_AS_NUMBER.test(cell) && !NUMBERED_NAME.test(cell));
  return isMistake ? 'mistake' : 'name';
}

export function readRow(reader: CellReader, notation: Notation): Row {
  reader.startRow();
  const { rowStart: start, labelEnd, text } = reader;
  const cells: string[] = [];
  const kinds: CellKind[] = [];
  let hasBareComma = false;
  while (cells.length < MAX_CELLS && reader.nextCell()) {
    // pandas writes a missing value as "" where it would otherwise leave an empty line.
    const isMissing = reader.delimiter === ' ' && reader.cell === '';
    hasBareComma ||= reader.delimiter === ' ' && !reader.isQuoted && isNumberWithComma(reader.cell);
    cells.push(reader.cell);
    kinds.push(isMissing ? 'mistake' : kindOf(reader.cell, notation));
  }
  reader.skipRow();
  return {
    start,
    end: reader.at,
    label: text.slice(start, labelEnd).trim(),
    labelEnd,
    cells,
    kinds,
    hasBareComma,
  };
}

export const isFilled = ({ kinds }: Row): boolean => kinds.some((kind) => kind !== 'empty');

export const countKind = ({ kinds }: Row, wanted: CellKind): number =>
  kinds.filter((kind) => kind === wanted).length;

/** Reads enough rows from the reader's place on to see the layout. Rows without content are left out. */
export function sampleRows(reader: CellReader, notation: Notation, end = reader.text.length): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  while (reader.at < end && rows.length < SAMPLED_ROWS && (cells < MAX_CELLS || rows.length < 4)) {
    const row = readRow(reader, notation);
    if (isFilled(row)) rows.push(row);
    cells += row.cells.length;
  }
  return rows;
}

export const isInteger = (cell: string): boolean => /^[-+]?\d+$/.test(cell);

/** `e`, `nan` and MATLAB's `3×1` are numbers, but they can as well be names. */
export const isWord = (cell: string): boolean => /^(?:[\p{L}_]+|\d+(?:\*\d+)+)$/u.test(cell);

export const hasFraction = ({ cells, kinds }: Row): boolean =>
  cells.some((cell, column) => kinds[column] === 'number' && /[.,]|\de/i.test(cell));

/** Says whether the cells are 0, 1, 2 and so on, as pandas numbers rows and columns. */
export const countsFrom = (first: number, cells: string[]): boolean =>
  cells.length > 0 && cells.every((cell, index) => cell === String(first + index));
