import type { Edit } from '@aclnn-playground/shared/experiment/experiment';
import { coordinatesOf, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { createError } from '../../../locales/i18n.ts';

/** Larger blocks belong in a file, or replace the whole tensor. */
export const MAX_BLOCK = 100_000;

/** The last two axes of a tensor, at one place on the others. A vector is one column. */
export interface Plane {
  rows: number;
  columns: number;
  /** The index in the storage of its first cell. */
  start: number;
}

export interface Spot {
  row: number;
  column: number;
}

export function planeAt(shape: Shape, cell: number): Plane & { cursor: Spot; leading: number[] } {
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

export const cellAt = ({ start, columns }: Plane, { row, column }: Spot): number =>
  start + row * columns + column;

/** The cell that is at `coordinate` on `axis`, and otherwise where `cell` is. */
export function moved(shape: Shape, cell: number, axis: number, coordinate: number): number {
  return cell + (coordinate - coordinatesOf(shape, cell)[axis]) * sizeOf(shape.slice(axis + 1));
}

export interface Block extends Spot {
  rows: number;
  columns: number;
}

export function blockBetween(a: Spot, b: Spot): Block {
  return {
    row: Math.min(a.row, b.row),
    column: Math.min(a.column, b.column),
    rows: Math.abs(a.row - b.row) + 1,
    columns: Math.abs(a.column - b.column) + 1,
  };
}

export function cellsIn(plane: Plane, { row, column, rows, columns }: Block): number[] {
  if (rows * columns > MAX_BLOCK) throw createError('grid.tooMany', { max: MAX_BLOCK });
  return Array.from({ length: rows * columns }, (_, i) =>
    cellAt(plane, { row: row + Math.floor(i / columns), column: column + (i % columns) }),
  );
}

/** One value fills the selection. A block goes in from the selection's corner, and must fit. */
export function pasteInto(
  plane: Plane,
  selection: Block,
  { columns: width, cells }: { columns: number; cells: string[] },
): Record<number, Edit> {
  const columns = plane.columns === 1 ? 1 : width;
  const block = cells.length === 1 ? selection : { ...selection, columns, rows: cells.length / columns || 0 };
  if (block.row + block.rows > plane.rows || block.column + block.columns > plane.columns) {
    throw createError('grid.noRoom', {
      rows: block.rows,
      columns: block.columns,
      freeRows: plane.rows - block.row,
      freeColumns: plane.columns - block.column,
    });
  }
  return Object.fromEntries(cellsIn(plane, block).map((cell, i) => [cell, cells[i % cells.length]]));
}
