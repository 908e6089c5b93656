import { excerpt, InputError } from '../../../messages/phrase.ts';
import type { Notation, ValueCollector } from '../notation.ts';
import { positionOf, Scanner } from '../scanner.ts';
import type { CellReader } from './cell-reader.ts';
import type { Columns } from './columns.ts';
import { type CommasInCells, contradictsDecimalCommas, createAmbiguityError } from './commas.ts';

/** A row reader takes the values of each row of a table's body. Every cell of values must have one. */
export class RowReader {
  /** The last row had so many empty cells after its last value. */
  emptyAtEnd = 0;

  constructor(
    private readonly cells: CellReader,
    private readonly notation: Notation,
    private readonly collector: ValueCollector,
    private readonly columns: Columns,
    private readonly commas: CommasInCells | undefined,
  ) {}

  /** Returns how many values the row has. */
  read(): number {
    const { cells, collector } = this;
    const { roles, rest } = this.columns;
    const before = collector.values.length;
    let firstEmpty = -1;
    let column = 0;
    this.emptyAtEnd = 0;
    for (cells.startRow(); cells.nextCell(); column++) {
      const role = column < roles.length ? roles[column] : rest;
      const isEmpty = cells.start === cells.end;
      if (isEmpty) this.emptyAtEnd++;
      if (role !== 'values') {
        if (!isEmpty && role !== 'index') this.checkHoldsNoNumber(column);
      } else if (isEmpty) {
        if (firstEmpty < 0) firstEmpty = cells.start;
      } else {
        if (firstEmpty >= 0) throw this.createEmptyCellError(firstEmpty);
        this.emptyAtEnd = 0;
        if (this.commas || !collector.addPlain(cells.text, cells.start, cells.end)) this.readCell();
      }
    }
    const count = collector.values.length - before;
    if (count === 0 && column > 0) throw this.createEmptyCellError(Math.max(firstEmpty, cells.rowStart));
    return count;
  }

  private createEmptyCellError(at: number): InputError {
    return new InputError('text.emptyCell', positionOf(this.cells.text, at));
  }

  /** The roles were decided on the first rows only. */
  private checkHoldsNoNumber(column: number): void {
    const { text, start, end, cell, delimiter } = this.cells;
    const isInRemark = delimiter === ' ' && column >= this.columns.roles.length;
    if (isInRemark || this.notation.readPlain(text, start, end) === undefined) return;
    throw new InputError('text.numberInSkipped', { word: excerpt(cell), ...positionOf(text, start) });
  }

  private readCell(): void {
    const { commas, collector } = this;
    const { text, start, delimiter, cell: given } = this.cells;
    if (commas?.meaning === 'decimal' && contradictsDecimalCommas(given))
      throw createAmbiguityError(text, { start }, given);
    const cell = commas?.toPlainNumber(given) ?? given;
    if (collector.addPlain(cell, 0, cell.length)) return;
    const scanner = new Scanner(cell, (at) => positionOf(text, start + at));
    for (let read = 0; !scanner.done; read++, scanner.take(/\s+/y)) {
      // In a spreadsheet's cell, `1 234` is not two values.
      if (read > 0 && delimiter !== ' ' && delimiter !== ',')
        throw scanner.error('text.crowdedCell', 0, { word: excerpt(cell) });
      if (scanner.peek(/\([\d.]+\)(?=\s|$)/y)) throw scanner.error('text.bracketed');
      collector.add(scanner);
    }
  }
}
