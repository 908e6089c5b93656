import { excerpt, InputError, type Phrase, phrase } from '../../../messages/phrase.ts';
import { readExpression } from '../expression.ts';
import { parseDecimalLiteral } from '../literals.ts';
import type { Reading } from '../reading.ts';
import { positionOf, Scanner } from '../scanner.ts';
import { interpretCommasInCells, regroupDecimalCommas } from '../table/commas.ts';
import type { Delimiter } from '../table/delimiter.ts';
import { ValueList } from '../value-list.ts';
import { positionOfCell, type Row, splitRows } from './rows.ts';

const PLAIN = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const INDEX_NAME = /^(|index|idx|id|no\.?|row|序号|索引)$/i;
/** A heading has at most this many rows. */
const MAX_HEADING_ROWS = 100;

function isNumber(word: string): boolean {
  if (/^[-+]?[\d.,]*\d(e[-+]?\d+)?$/i.test(word)) return true;
  try {
    readExpression(new Scanner(word, () => ({ line: 0, column: 0 })));
    return true;
  } catch {
    return false;
  }
}

/** A name is a word that was not meant as a number. The typing error `0.1x` and the cell `#N/A` are not. */
const isName = (word: string): boolean =>
  /^[\p{L}_"'([]/u.test(word) && (/^[eij]$/i.test(word) || !isNumber(word));
const isLabel = (cell: string): boolean => isName(cell) || /^\d+[-/]\d+[-/]\d\d|^\d+:\d\d/.test(cell);
const wordsOf = ({ cells }: Row): string[] => cells.join(' ').split(/\s+/).filter(Boolean);

/** Tells a title or a header from a first row of data that has a mistake in it. */
function isHeading(row: Row, below: Row): boolean {
  // pandas numbers its columns, after an empty cell above the index.
  if (row.cells.length > 1 && row.cells.every((cell, i) => cell === (i ? String(i - 1) : ''))) {
    return below.cells[0] !== '';
  }
  const fractions = row.cells.some((cell) => /\d[.,]\d/.test(cell) && isNumber(cell));
  if (fractions && row.cells.length === below.cells.length) return false;
  const words = wordsOf(row);
  const names = words.filter(isName);
  if (names.length === 0) return /^[-=_*]{3,}$/.test(words.join(''));
  const numbers = words.filter((word) => !isName(word) && isNumber(word));
  if (numbers.length === 0 && names.every(isNumber)) return words.length > 1 || !/^e$/i.test(words[0]);
  const likeData = words.length === wordsOf(below).length && row.cells.length === below.cells.length;
  return (
    !likeData ||
    names.length > numbers.length ||
    (isName(words[0]) && numbers.every((word) => /^\d+$/.test(word)))
  );
}

class TableParser {
  private readonly notes: Phrase[] = [];
  private readonly delimiter: Delimiter;
  private rows: Row[];
  /** `skipped` counts the columns on the left that hold no values. */
  private skipped = 0;
  private toPlainNumber = (cell: string): string => cell;

  constructor(private readonly text: string) {
    ({ rows: this.rows, delimiter: this.delimiter } = splitRows(text));
  }

  read(): Reading {
    if (this.rows.length === 0) throw new InputError('text.empty');
    this.skipLabels();
    const header = this.skipHeading();
    this.skipIndex(header);
    this.resolveCommas(header);

    const values = new ValueList();
    const lengths = this.rows.map((row) => this.readRow(row, values));
    return { shape: this.shapeOf(lengths, values.length), values, warnings: [], notes: this.notes };
  }

  /** Drops empty columns on the left, and a column that names each row. */
  private skipLabels(): void {
    const { rows } = this;
    for (; this.skipped < 64; this.skipped++) {
      const column = this.skipped;
      const data = rows.filter(({ cells }) =>
        cells.slice(column + 1, column + 9).some((cell) => cell && isNumber(cell)),
      );
      const labelled = data.length > 1 && data.every(({ cells }) => !cells[column] || isLabel(cells[column]));
      const empty = data.length > 0 && data.every(({ cells }) => !cells[column]);
      if (!labelled && !empty) return;
      if (!empty) this.notes.push(phrase('text.skippedText', { count: 1, column: column + 1 }));
    }
  }

  /** Returns the last row that it skipped. */
  private skipHeading(): Row | undefined {
    const { rows, skipped } = this;
    const values = (row: Row): Row => ({ ...row, cells: row.cells.slice(skipped) });
    const last = values(rows[rows.length - 1]);
    let count = 0;
    while (count < Math.min(rows.length - 1, MAX_HEADING_ROWS)) {
      const row = values(rows[count]);
      if (row.cells.length > 0 && !isHeading(row, last)) break;
      count++;
    }
    if (count === 0) return undefined;
    const start = excerpt(rows[0].cells.join(' '));
    this.notes.push(phrase('text.skippedHeading', { count, start }));
    this.rows = rows.slice(count);
    return rows[count - 1];
  }

  private skipIndex(header: Row | undefined): void {
    const { rows, skipped } = this;
    if (!header || header.cells.length < skipped + 2 || !INDEX_NAME.test(header.cells[skipped])) return;
    const first = Number(rows[0].cells[skipped]);
    if (!rows.every(({ cells }, i) => cells[skipped] === String(first + i))) return;
    this.skipped++;
    this.notes.push(phrase('text.skippedIndex', { column: this.skipped }));
  }

  private resolveCommas(header: Row | undefined): void {
    if (this.delimiter === ',' && this.skipped === 0) {
      this.rows = regroupDecimalCommas(this.text, this.rows, header?.cells.length) ?? this.rows;
    }
    const rows = this.rows.map((row) =>
      this.skipped ? { ...row, cells: row.cells.slice(this.skipped) } : row,
    );
    const commas = interpretCommasInCells(this.text, rows, this.delimiter);
    if (!commas) return;
    this.toPlainNumber = commas.toPlainNumber;
    this.notes.push(phrase(commas.meaning === 'decimal' ? 'text.decimalCommas' : 'text.thousands'));
  }

  /** Appends the row's values, and returns how many there were. */
  private readRow(row: Row, values: ValueList): number {
    const before = values.length;
    // In a spreadsheet's cell, `1 234` is not two values.
    const allowsSeveralValues = this.delimiter === ' ' || this.delimiter === ',';
    for (let column = this.skipped; column < row.cells.length; column++) {
      const cell = this.toPlainNumber(row.cells[column]);
      if (PLAIN.test(cell)) {
        values.push(parseDecimalLiteral(cell));
        continue;
      }
      const scanner = new Scanner(cell, (at) => positionOfCell(this.text, row, column, at));
      if (!cell) throw scanner.error('text.emptyCell');
      for (let read = 0; !scanner.done; read++, scanner.take(/\s+/y)) {
        if (read > 0 && !allowsSeveralValues)
          throw scanner.error('text.crowdedCell', 0, { word: excerpt(cell) });
        if (scanner.peek(/\([\d.]+\)(?=\s|$)/y)) throw scanner.error('text.bracketed');
        values.push(readExpression(scanner));
      }
    }
    return values.length - before;
  }

  private shapeOf(lengths: number[], count: number): number[] {
    const { rows } = this;
    const unevenRow = lengths.findIndex((length) => length !== lengths[0]);
    if (unevenRow < 0) return rows.length === 1 || lengths[0] === 1 ? [count] : [rows.length, lengths[0]];
    // The rows may be one long list whose lines are broken after commas.
    const wrapped = rows.slice(0, -1).every(({ continued }) => continued) && unevenRow === rows.length - 1;
    if (this.delimiter === ',' && wrapped && lengths[unevenRow] < lengths[0]) return [count];
    const position = positionOf(this.text, rows[unevenRow].start);
    throw new InputError('text.ragged', {
      ...position,
      row: unevenRow + 1,
      count: lengths[unevenRow],
      expected: lengths[0],
    });
  }
}

/** Reads plain lists, spreadsheet cells, CSV and TSV. One row or one column gives a vector. */
export function readTable(text: string): Reading {
  return new TableParser(text).read();
}
