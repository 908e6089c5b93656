import { accumulates } from '@aclnn-playground/shared/formula/formula';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { listVaryingInputs, type NamedInput } from './named-inputs.ts';
import { type PlotAxis, positionAxisOf } from './plot-axes.ts';
import type { Result } from './result.ts';

/** A side of a grid is one input, or the result's rows or columns. Its values have their places in rising order. */
export interface GridSide {
  input: PlotAxis;
  /** The input's next element is this many elements further on in the result. */
  stride: number;
  /** `order` holds the index of the input's element at each place. */
  order: Uint32Array;
  /** The values are evenly spaced from `origin` on, `step` apart. Other values have no `spacing`. */
  spacing?: { origin: number; step: number };
}

/** A result is a grid if one input gives its rows and another its columns, or if it is a matrix of sums. */
export type ResultGrid = {
  across: GridSide;
  up: GridSide;
};

/** Values count as evenly spaced if each is within this share of a step of its place. */
const UNEVEN_SHARE = 0.05;

/** NaN comes last. Complex values have no order, so they keep their own. */
function sortIndexes(tensor: Dense): Uint32Array {
  const order = new Uint32Array(countOf(tensor)).map((_, index) => index);
  if (isComplex(tensor.dtype)) return order;
  const values = partsAt(tensor, 0, order.length);
  if (values.every((value, i) => i === 0 || values[i - 1] <= value)) return order;
  const isNaNAt = (index: number): number => Number(Number.isNaN(values[index]));
  return order.sort((a, b) => isNaNAt(a) - isNaNAt(b) || values[a] - values[b] || a - b);
}

function findSpacing(tensor: Dense, order: Uint32Array): GridSide['spacing'] {
  if (isComplex(tensor.dtype)) return undefined;
  const values = partsAt(tensor, 0, order.length);
  const origin = values[order[0]];
  const step = (values[order[order.length - 1]] - origin) / (order.length - 1);
  // Plotly cannot place ticks on a range that is huge, tiny, or narrow for its size.
  if (!(step > 1e-100 && step < 1e100 && step > 1e-9 * Math.abs(origin))) return undefined;
  const isEven = order.every(
    (index, at) => Math.abs(values[index] - origin - at * step) <= UNEVEN_SHARE * step,
  );
  return isEven ? { origin, step } : undefined;
}

function createSide(input: PlotAxis, stride: number): GridSide {
  const order = sortIndexes(input.given);
  return { input, stride, order, spacing: findSpacing(input.given, order) };
}

/** Says whether the input varies along all the result's axes from `from` to before `to`, and along no other. */
function spans({ stored }: NamedInput, shape: Shape, from: number, to: number): boolean {
  const added = shape.length - stored.shape.length;
  return shape.every(
    (length, axis) => (stored.shape[axis - added] ?? 1) === (axis >= from && axis < to ? length : 1),
  );
}

function createMatrix(result: Result): ResultGrid | undefined {
  if (result.shown.output.shape.filter((length) => length > 1).length < 2) return undefined;
  const columns = positionAxisOf(result, '#column');
  return {
    across: createSide(columns, 1),
    up: createSide(positionAxisOf(result, '#row'), countOf(columns.given)),
  };
}

function createGrid(result: Result): ResultGrid | undefined {
  if (accumulates(result.call)) return createMatrix(result);
  const { shape } = result.shown.output;
  const inputs = listVaryingInputs(result).filter(({ stored }) => countOf(stored) > 1);
  for (let split = 1; split < shape.length; split++) {
    const rows = inputs.find((input) => spans(input, shape, 0, split));
    const columns = inputs.find((input) => spans(input, shape, split, shape.length));
    if (!rows || !columns) continue;
    const rowSide = createSide(rows, sizeOf(shape.slice(split)));
    const columnSide = createSide(columns, 1);
    // People expect x across and y up, whichever of them is the column vector.
    return rows.name < columns.name
      ? { across: rowSide, up: columnSide }
      : { across: columnSide, up: rowSide };
  }
  return undefined;
}

const grids = new WeakMap<Result, ResultGrid | undefined>();

export function gridOf(result: Result): ResultGrid | undefined {
  if (!grids.has(result)) grids.set(result, createGrid(result));
  return grids.get(result);
}

/** An axis counts in the input's own values where they are evenly spaced, and else in places. */
export function positionOfPlace({ spacing }: GridSide, place: number): number {
  return spacing ? spacing.origin + place * spacing.step : place;
}

export function placeOfPosition({ spacing }: GridSide, position: number): number {
  return spacing ? (position - spacing.origin) / spacing.step : position;
}
