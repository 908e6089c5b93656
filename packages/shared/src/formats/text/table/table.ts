import { excerpt, InputError, type Phrase, phrase } from '../../../messages/phrase.ts';
import type { Shape } from '../../../tensor/shape.ts';
import { includesAny, startOfLine } from '../characters.ts';
import { type Notation, ValueCollector } from '../notation.ts';
import type { Reading } from '../reading.ts';
import { positionOf, Scanner } from '../scanner.ts';
import { describeSkipped, findDtypeNear } from '../skipped.ts';
import { type Body, findBody, isSingleColumn } from './body.ts';
import { CellReader } from './cell-reader.ts';
import { type Columns, findColumns } from './columns.ts';
import {
  type CommasInCells,
  createAmbiguityError,
  interpretCommasInCells,
  isNumberWithComma,
  regroupDecimalCommas,
} from './commas.ts';
import { chooseDelimiter, type Delimiter } from './delimiter.ts';
import { checkMargins, warnOfTotal } from './margins.ts';
import { RowReader } from './row-reader.ts';
import { sampleRows } from './rows.ts';
import { unwrap } from './unwrap.ts';

// The layout is decided on the first rows. All the rows are then read against it, and any that differs is refused.

/** MATLAB and libtorch print a common factor above the values. */
const FACTOR = /^[ \t]*\d[\d.]*(?:e[-+]?\d+)?[ \t]*\*[ \t]*$/im;
const COMMENT_LINE = /^[ \t]*(?:#|\/\/).*/m;

interface Layout {
  text: string;
  delimiter: Delimiter;
  body: Body;
}

function findLayout(text: string, notation: Notation): Layout {
  const delimiter = chooseDelimiter(text, notation);
  const body = findBody(text, delimiter, notation);
  if (!body) throw new InputError('text.empty');
  if (delimiter !== ',' && delimiter !== ' ') return { text, delimiter, body };

  const withBareComma = body.rows.find((row) => row.hasBareComma);
  if (delimiter === ' ' && !withBareComma) return { text, delimiter, body };
  const unlabelled = body.rows.map(({ labelEnd, cells }) => ({ start: labelEnd, cells }));
  if (regroupDecimalCommas(text, unlabelled, body.headings.at(-1)?.cells.length))
    return { text, delimiter: ' ', body: findBody(text, ' ', notation) ?? body };
  if (withBareComma) throw createAmbiguityError(text, withBareComma, withBareComma.cells.join(' '));
  return { text, delimiter, body };
}

/** The first comma may come late, as in a table that starts with many zeros. */
function findCommasInCells(
  { text, delimiter, body }: Layout,
  columns: Columns,
  notation: Notation,
): CommasInCells | undefined {
  const comma = text.indexOf(delimiter === ',' ? '"' : ',', body.start);
  if (comma < 0) return undefined;
  const isLate = comma >= (body.rows.at(-1)?.end ?? 0);
  const reader = new CellReader(text, delimiter, notation, startOfLine(text, comma));
  const rows = [...body.rows, ...(isLate ? sampleRows(reader, notation, body.end) : [])].map(
    ({ start, cells }) => ({
      start,
      cells: cells.filter((_, column) => (columns.roles[column] ?? columns.rest) === 'values'),
    }),
  );
  return interpretCommasInCells(text, rows, delimiter);
}

/** Reads every row, and returns the shape. One row or one column gives a vector. */
function readRows({ text, delimiter, body }: Layout, cells: CellReader, reader: RowReader): Shape {
  const width = reader.read();
  const emptyLineIsCell = isSingleColumn(body);
  let rows = 1;
  // R starts each line of a long vector with the number of its first value.
  const isNumbered = body.rows[0].label === '[1]' && body.rows[1]?.label === `[${width + 1}]`;
  let isWrapped = delimiter === ',' && reader.emptyAtEnd === 1;
  while (cells.at < body.end) {
    const count = reader.read();
    if (count === 0) {
      const isComment = text.slice(cells.rowStart, cells.at).trim() !== '';
      if (emptyLineIsCell && !isComment)
        throw new InputError('text.emptyLine', positionOf(text, cells.rowStart));
      continue;
    }
    rows++;
    if (count !== width) {
      // The rows may be one long list whose lines are broken after commas.
      const endsList =
        (isWrapped || isNumbered) && count < width && reader.emptyAtEnd <= 1 && cells.at >= body.end;
      if (endsList) return [(rows - 1) * width + count];
      throw new InputError('text.ragged', {
        ...positionOf(text, cells.rowStart),
        row: rows,
        count,
        expected: width,
      });
    }
    isWrapped &&= reader.emptyAtEnd === 1;
  }
  return rows === 1 || width === 1 || isNumbered ? [rows * width] : [rows, width];
}

/** Rows such as `0,5235988` and `1,234.56` were split at their commas, and could each be one number. */
function warnOfSplitNumbers({ text, delimiter, body: { headings, rows } }: Layout): Phrase[] {
  const lines = rows.map(({ labelEnd, end }) => text.slice(labelEnd, Math.min(end, labelEnd + 80)).trim());
  const hasHeader = headings.at(-1)?.cells.length === rows[0].cells.length;
  const sample = lines.find((line) => /,\d{3}|\.\d{3},|^-?0,/.test(line));
  if (delimiter !== ',' || hasHeader || !sample || !lines.every(isNumberWithComma)) return [];
  return [phrase('text.splitNumber', { word: sample })];
}

function describeRows({ text, body: { headings, rows, end } }: Layout): Phrase[] {
  const [heading] = headings;
  const label = rows.find((row) => row.label)?.label;
  const start = heading && excerpt(text.slice(heading.start, heading.end));
  const comment = includesAny(text, '#/') && COMMENT_LINE.exec(text)?.[0];
  return [
    ...(comment ? [phrase('text.skippedComments', { start: excerpt(comment) })] : []),
    ...(start ? [phrase('text.skippedHeading', { count: headings.length, start })] : []),
    ...(label ? [phrase('text.skippedLabel', { start: excerpt(label) })] : []),
    ...describeSkipped(text, 0, end),
  ];
}

/** Reads plain lists, spreadsheet cells, CSV, TSV and printed tables. */
export function readTable(given: string, notation: Notation): Reading {
  const text = unwrap(given);
  const factor = text.includes('*') && FACTOR.exec(text);
  if (factor) throw new Scanner(text).error('text.factor', factor.index, { word: excerpt(factor[0]) });
  const layout = findLayout(text, notation);
  const { delimiter, body } = layout;
  const columns = findColumns(text, delimiter, body);
  const commas = findCommasInCells(layout, columns, notation);

  const collector = new ValueCollector(notation);
  const cells = new CellReader(text, delimiter, notation, body.start);
  const shape = readRows(layout, cells, new RowReader(cells, notation, collector, columns, commas));
  const commaNotes = commas
    ? [phrase(commas.meaning === 'decimal' ? 'text.decimalCommas' : 'text.thousands')]
    : [];
  return {
    shape,
    values: collector.values,
    dtype: findDtypeNear(text, body.rows[0].labelEnd, body.end),
    warnings: [
      ...collector.warnings,
      ...columns.warnings,
      ...checkMargins(text, delimiter, body, columns),
      ...warnOfSplitNumbers(layout),
      ...warnOfTotal(text, body),
    ],
    notes: [...describeRows(layout), ...columns.notes, ...commaNotes],
  };
}
