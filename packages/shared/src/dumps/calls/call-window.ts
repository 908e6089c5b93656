import { parseAxes } from '../../catalog/attributes.ts';
import type { TensorType } from '../../catalog/call.ts';
import { isAccumulating } from '../../catalog/operators.ts';
import { type AnyCall, asFormulaCall } from '../../formula/formula.ts';
import { coordinatesOf, type Shape, sizeOf } from '../../tensor/shape.ts';
import type { Layout } from '../../tensor/tensor.ts';

// A model's tensors are often past the limits. A block of the output needs only a block of each input.

/** A window is a block of a tensor. It has a start and a length for each axis. */
export interface Window {
  starts: number[];
  shape: number[];
}

export interface CallWindows {
  output: Window;
  inputs: (Window | null)[];
}

/** Each axis of an input runs along this axis of the output. Null means that all of it is needed. */
type Axes = (number | null)[];

function alignAtEnd(shape: Shape, rank: number): Axes {
  return shape.map((length, axis) => (length === 1 ? null : axis + rank - shape.length));
}

function mapMatmul(left: Shape, right: Shape, isTransposed: boolean, rank: number): Axes[] {
  const hasRows = left.length > 1;
  const hasColumns = right.length > 1;
  const batchRank = rank - Number(hasRows) - Number(hasColumns);
  const batchOf = (shape: Shape): Axes => alignAtEnd(shape.slice(0, -2), batchRank);
  const columns = isTransposed ? [rank - 1, null] : [null, rank - 1];
  return [
    hasRows ? [...batchOf(left), batchRank, null] : [null],
    hasColumns ? [...batchOf(right), ...columns] : [null],
  ];
}

/** `whole` lists the axes of the output that must not be cut, since each result reads all along them. */
function mapAxes(call: AnyCall<TensorType>, rank: number): { inputs: Axes[]; whole: number[] } {
  const shapes = call.inputs.map((input) => input?.shape ?? []);
  const inputs = shapes.map((shape) => alignAtEnd(shape, rank));
  const step = asFormulaCall(call).formula.steps.find(({ operator }) => isAccumulating(operator));
  if (!step) return { inputs, whole: [] };
  const { operator, attributes, swaps } = step;
  const [first, second] = shapes;
  const all = [...first.keys()];
  const dims = parseAxes(attributes.dims ?? attributes.dim ?? '').map(
    (dim) => (dim + first.length) % first.length,
  );
  if (operator === 'matmul')
    return {
      inputs: [...mapMatmul(first, second, Boolean(swaps?.[1]), rank), ...inputs.slice(2)],
      whole: [],
    };
  if (operator === 'sum' || operator === 'mean') {
    const kept = dims.length > 0 ? all.filter((axis) => !dims.includes(axis)) : [];
    const placeOf = (axis: number): number => (rank === first.length ? axis : kept.indexOf(axis));
    return { inputs: [all.map((axis) => (kept.includes(axis) ? placeOf(axis) : null))], whole: [] };
  }
  if (operator === 'rms_norm') return { inputs, whole: all.slice(-second.length) };
  if (operator === 'layer_norm')
    return { inputs, whole: all.slice(-parseAxes(attributes.normalizedShape ?? '').length || -1) };
  return { inputs, whole: dims.length > 0 ? dims : all.slice(-1) };
}

/**
 * Halves the output until every tensor has at most `most` elements, or until no axis can be cut. The window holds
 * the output's element `focus`.
 */
export function chooseWindows(call: AnyCall<TensorType>, shape: Shape, most: number, focus = 0): CallWindows {
  const { inputs, whole } = mapAxes(call, shape.length);
  const lengths = [...shape];
  const tensors = [
    { shape, axes: [...shape.keys()] as Axes },
    ...call.inputs.map((input, index) => ({ shape: input?.shape ?? [], axes: inputs[index] })),
  ];
  const cutShapeOf = (tensor: (typeof tensors)[number]): number[] =>
    tensor.axes.map((axis, own) => (axis === null ? tensor.shape[own] : lengths[axis]));
  for (const tensor of tensors) {
    const free = tensor.axes.filter((axis): axis is number => axis !== null && !whole.includes(axis));
    // The outer axes go first, so that a window is mostly one run of the file.
    for (const axis of free.sort((a, b) => a - b))
      while (lengths[axis] > 1 && sizeOf(cutShapeOf(tensor)) > most)
        lengths[axis] = Math.ceil(lengths[axis] / 2);
  }
  const starts = coordinatesOf(shape, focus).map((at, axis) =>
    lengths[axis] === shape[axis] ? 0 : Math.min(at - (at % lengths[axis]), shape[axis] - lengths[axis]),
  );
  const [output, ...windows] = tensors.map((tensor) => ({
    starts: tensor.axes.map((axis) => (axis === null ? 0 : starts[axis])),
    shape: cutShapeOf(tensor),
  }));
  return { output, inputs: call.inputs.map((input, index) => input && windows[index]) };
}

/** Windows of this shape cover the whole. It returns an element of each, or of `most` that include the first and the last. */
export function spreadWindows(
  { shape }: Window,
  whole: Shape,
  most: number,
): { elements: number[]; total: number } {
  const grid = whole.map((length, axis) => Math.ceil(length / shape[axis]) || 1);
  const total = sizeOf(grid);
  const count = Math.min(total, most);
  const elements = Array.from({ length: count }, (_, index) =>
    coordinatesOf(grid, Math.round((index * (total - 1)) / Math.max(1, count - 1))).reduce(
      (element, at, axis) => element * whole[axis] + at * shape[axis],
      0,
    ),
  );
  return { elements, total };
}

export function applyWindow({ strides, offset }: Layout, { starts, shape }: Window): Layout {
  return { shape, strides, offset: starts.reduce((at, start, axis) => at + start * strides[axis], offset) };
}

/** Prints the window as NumPy's slices. The text is empty if it covers the whole tensor. */
export function printWindow({ starts, shape }: Window, whole: Shape): string {
  const slices = shape.map((length, axis) =>
    length === whole[axis] ? ':' : `${starts[axis]}:${starts[axis] + length}`,
  );
  return slices.every((slice) => slice === ':') ? '' : `[${slices.join(', ')}]`;
}

/** Returns the index in the whole tensor of the window's element. */
export function indexInWhole({ starts, shape }: Window, whole: Shape, element: number): number {
  return coordinatesOf(shape, element).reduce(
    (index, at, axis) => index * whole[axis] + starts[axis] + at,
    0,
  );
}

/** Returns the index in the window of an element of the whole tensor, which must lie in it. */
export function indexInWindow({ starts, shape }: Window, whole: Shape, element: number): number {
  return coordinatesOf(whole, element).reduce(
    (index, at, axis) => index * shape[axis] + at - starts[axis],
    0,
  );
}
