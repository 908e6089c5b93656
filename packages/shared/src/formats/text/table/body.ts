import { excerpt, InputError } from '../../../messages/phrase.ts';
import { SHAPE_NAME } from '../candidates.ts';
import { startOfLine } from '../characters.ts';
import type { Notation } from '../notation.ts';
import { positionOf } from '../scanner.ts';
import { CellReader } from './cell-reader.ts';
import type { Delimiter } from './delimiter.ts';
import {
  countKind,
  countsFrom,
  hasFraction,
  isFilled,
  isWord,
  type Row,
  readRow,
  sampleRows,
} from './rows.ts';

/** The body is the part of a table that holds the values, from `start` to `end`. */
export interface Body {
  start: number;
  end: number;
  headings: Row[];
  /** These are only the first rows of the body. */
  rows: Row[];
}

const ENDS_IN_FRACTION = /[\s\P{ASCII}][-+]?\d*\.\d+$/u;
const MAX_FOOTER_LINES = 1000;

/** Returns a row of the form that holds the most values. Other rows are judged against it. */
function findTypicalRow(rows: Row[]): Row | undefined {
  const weights = new Map<string, number>();
  let typical: Row | undefined;
  let heaviest = 0;
  for (const row of rows) {
    const numbers = row.kinds.filter(
      (kind, column) => kind === 'number' && !/^[eij]$/i.test(row.cells[column]),
    );
    const names = countKind(row, 'name') + (row.label ? 0.5 : 0);
    const form = `${row.label !== ''} ${row.kinds.map((kind) => kind === 'number')}`;
    const weight = (weights.get(form) ?? 0) + numbers.length ** 2 / (numbers.length + names || 1);
    weights.set(form, weight);
    if (weight > 0 && weight >= heaviest) {
      typical = row;
      heaviest = weight;
    }
  }
  return typical;
}

/** pandas puts two blanks after its index, and a minus sign takes the second. */
export const hasIndexGap = (text: string, { start, end }: Row): boolean =>
  /^\S+ [ -]/.test(text.slice(start, end));

/** pandas ends a header where its rows end, and starts it after their index. */
export function isAlignedAbove(text: string, header: Row, row: Row): boolean {
  const lineOf = ({ start, end }: Row): string => text.slice(start, end).trimEnd();
  return lineOf(header).search(/\S/) > row.cells[0].length && lineOf(header).length === lineOf(row).length;
}

/** In a single column, an empty line is all that is left of an empty cell. */
export const isSingleColumn = ({ rows: [first] }: Body): boolean => first.cells.length === 1 && !first.label;

class BodyFinder {
  private readonly width: number;

  constructor(
    private readonly text: string,
    private readonly delimiter: Delimiter,
    private readonly typical: Row,
  ) {
    this.width = countKind(typical, 'number');
  }

  isHeading(row: Row): boolean {
    if (this.numbersColumns(row)) return true;
    if (!row.label) return !this.holdsValues(row);
    if (row !== this.typical && SHAPE_NAME.test(row.label)) return true;
    const count = countKind(row, 'number');
    if (count > 1 || this.typical.label) return count === 1 && this.width > 1;
    // A setting such as `lr: 0.1` above one column looks just like its first row.
    if (this.width > 1 || (!hasFraction(row) && hasFraction(this.typical))) return true;
    throw this.createAmbiguityError(row);
  }

  /** Right above one column of values, `about 0.5` is no more a heading than a value. */
  checkLastHeading(row: Row): void {
    const cell =
      this.delimiter === ' ' ? row.cells.join(' ') : row.cells[this.typical.kinds.indexOf('number')];
    if (this.width === 1 && !row.label && ENDS_IN_FRACTION.test(cell ?? ''))
      throw this.createAmbiguityError(row);
  }

  isFooter(row: Row): boolean {
    const { typical } = this;
    if (SHAPE_NAME.test(row.label)) return true;
    // A label that differs only in its digits, as R's `[3]` does, goes on with the same values.
    const isOtherLabel = row.label.replace(/\d+/g, '') !== typical.label.replace(/\d+/g, '');
    if (row.label)
      return !typical.label || (isOtherLabel && countKind(row, 'number') === 1 && this.width > 1);
    if (row.cells.length <= 2 && ENDS_IN_FRACTION.test(row.cells.join(' '))) return false;
    // One word under one column is more likely a mistake in the last value.
    const isLikeValue =
      typical.cells.length === 1 && row.cells.length === 1 && !/:|[-=─]{3}/.test(row.cells[0]);
    return !isLikeValue && !this.holdsValues(row) && row.kinds[0] === 'name';
  }

  private createAmbiguityError({ start, end }: Row): InputError {
    const word = excerpt(this.text.slice(start, end));
    return new InputError('text.headingOrRow', { word, ...positionOf(this.text, start) });
  }

  /** A header of pandas can be all numbers. It leaves the place above the index empty. */
  private numbersColumns(row: Row): boolean {
    const { text, typical } = this;
    const { cells, label } = row;
    if (label) return false;
    if (this.delimiter === ' ') {
      const isAboveIndex = cells.length === typical.cells.length - 1 && hasIndexGap(text, typical);
      return (
        isAboveIndex && (countsFrom(0, cells) || (!hasFraction(row) && isAlignedAbove(text, row, typical)))
      );
    }
    const first = cells.indexOf('0');
    const isAboveIndex =
      first > 0 && typical.cells[first - 1] !== '' && cells.slice(0, first).join('') === '';
    return isAboveIndex && countsFrom(0, cells.slice(first).filter(Boolean));
  }

  /** Tells a row of values, even one with a mistake in it, from a title or a header. */
  private holdsValues(row: Row): boolean {
    const { typical } = this;
    const { cells, kinds } = row;
    const isNumber = (column: number): boolean => kinds[column] === 'number' && !isWord(cells[column]);
    const inValueColumns = [...kinds.keys()].filter((column) => typical.kinds[column] === 'number');
    const numberCount = [...kinds.keys()].filter(isNumber).length;
    if (countKind(row, 'name') === 0) {
      const isHeader =
        cells.length > 1 ? cells.every((cell) => /^[eij]?$/i.test(cell)) : /^[ij]$/i.test(cells[0]);
      return !isHeader || row === typical;
    }
    // `first,nan` and `first,NA` are rows, and so is `about 0.1` in the place of a number.
    const hasNoName = inValueColumns.length > 0 && inValueColumns.every((column) => kinds[column] !== 'name');
    const isAsWide = cells.length === typical.cells.length;
    if (isAsWide && hasNoName && inValueColumns.some((column) => /^(?![eij]$)./i.test(cells[column])))
      return true;
    if (numberCount === 0) return false;
    if (this.delimiter !== ' ')
      return isNumber(inValueColumns[0]) || (isAsWide && inValueColumns.some(isNumber));
    // Between blanks, a title such as `Run 3` has cells too, but its numbers are few and whole.
    const endsInValues = cells.length > 1 && isNumber(cells.length - 1) && isNumber(cells.length - 2);
    if (endsInValues) return !SHAPE_NAME.test(cells[kinds.indexOf('number') - 1] ?? '');
    if (inValueColumns.length > 1 && inValueColumns.every(isNumber)) return true;
    return hasFraction(row) ? isAsWide || isNumber(0) : isAsWide && isNumber(0);
  }
}

/** Finds where the values start and end. Returns undefined for a text without any content. */
export function findBody(text: string, delimiter: Delimiter, notation: Notation): Body | undefined {
  const readerAt = (at: number): CellReader => new CellReader(text, delimiter, notation, at);
  const sample = sampleRows(readerAt(0), notation);
  if (sample.length === 0) return undefined;
  const typical = findTypicalRow(sample);
  // Without a number there is no layout. Reading the rows then names the first thing that is wrong.
  if (!typical) return { start: sample[0].start, end: text.length, headings: [], rows: sample };

  const finder = new BodyFinder(text, delimiter, typical);
  // A quoted empty line is a missing value only once the headings are over.
  const isHeading = (row: Row, index: number): boolean =>
    row !== typical &&
    (row.cells.join() === '' ? isHeading(sample[index + 1], index + 1) : finder.isHeading(row));
  const first = sample.findIndex((row, index) => !isHeading(row, index));
  if (first > 0) finder.checkLastHeading(sample[first - 1]);
  let end = text.trimEnd().length;
  for (let lines = 0; end > typical.end && lines < MAX_FOOTER_LINES; lines++) {
    const row = readRow(readerAt(startOfLine(text, end)), notation);
    if (isFilled(row) && !finder.isFooter(row)) break;
    end = row.start - 1;
  }
  const rows = sample.slice(first).filter((row) => row.start < end);
  return { start: rows[0].start, end, headings: sample.slice(0, first), rows };
}
