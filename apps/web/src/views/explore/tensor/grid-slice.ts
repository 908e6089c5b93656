import type { CellEdit } from '@aclnn-playground/shared/experiment/experiment';
import { coordinatesOf, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { createError } from '../../../locales/i18n.ts';
import type { Block, RefusedCell } from '../../../workers/pasted-block.ts';

/** A larger range should come from a file, or replace the whole tensor. */
export const MAX_RANGE_CELLS = 100_000;

/** A slice is the last two axes of a tensor, at fixed coordinates on the others. A vector is one column. */
export interface GridSlice {
  rows: number;
  columns: number;
  /** The slice's first cell has this index in the storage. */
  start: number;
}

export interface CellPosition {
  row: number;
  column: number;
}

export function sliceAt(shape: Shape, cell: number): GridSlice & { cursor: CellPosition; leading: number[] } {
  const [rows = 1, columns = 1] = shape.slice(-2);
  const within = cell % (rows * columns);
  return {
    rows,
    columns,
    start: cell - within,
    cursor: { row: Math.floor(within / columns), column: within % columns },
    leading: coordinatesOf(shape, cell).slice(0, -2),
  };
}

export const cellAt = ({ start, columns }: GridSlice, { row, column }: CellPosition): number =>
  start + row * columns + column;

/** Returns the cell that has `coordinate` on `axis`, and the coordinates of `cell` on the other axes. */
export function moveAlongAxis(shape: Shape, cell: number, axis: number, coordinate: number): number {
  return cell + (coordinate - coordinatesOf(shape, cell)[axis]) * sizeOf(shape.slice(axis + 1));
}

export interface CellRange extends CellPosition {
  rows: number;
  columns: number;
}

export function rangeBetween(a: CellPosition, b: CellPosition): CellRange {
  return {
    row: Math.min(a.row, b.row),
    column: Math.min(a.column, b.column),
    rows: Math.abs(a.row - b.row) + 1,
    columns: Math.abs(a.column - b.column) + 1,
  };
}

export function cellsIn(slice: GridSlice, { row, column, rows, columns }: CellRange): number[] {
  if (rows * columns > MAX_RANGE_CELLS) throw createError('grid.tooMany', { max: MAX_RANGE_CELLS });
  return Array.from({ length: rows * columns }, (_, i) =>
    cellAt(slice, { row: row + Math.floor(i / columns), column: column + (i % columns) }),
  );
}

/** One value fills the selection. Several values start at the selection's corner, and must fit in the slice. */
export function pasteInto(
  slice: GridSlice,
  selection: CellRange,
  pasted: Block | RefusedCell,
): Record<number, CellEdit> {
  if ('problem' in pasted) throw createError(`grid.${pasted.problem}`, { ...pasted });
  const { cells } = pasted;
  // A vector is shown as a column, so a single row runs down it.
  const columns = slice.columns === 1 && pasted.columns === cells.length ? 1 : pasted.columns;
  const block = cells.length === 1 ? selection : { ...selection, columns, rows: cells.length / columns || 0 };
  if (block.row + block.rows > slice.rows || block.column + block.columns > slice.columns) {
    throw createError('grid.noRoom', {
      rows: block.rows,
      columns: block.columns,
      freeRows: slice.rows - block.row,
      freeColumns: slice.columns - block.column,
    });
  }
  return Object.fromEntries(cellsIn(slice, block).map((cell, i) => [cell, cells[i % cells.length]]));
}
