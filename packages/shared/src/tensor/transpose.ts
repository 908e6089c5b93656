import { type Shape, sizeOf } from './shape.ts';
import type { Layout } from './tensor.ts';

// Each function here swaps the last two axes. A vector stays as it is.

export const swapLastAxes = (values: Shape): Shape => [...values.slice(0, -2), ...values.slice(-2).reverse()];

export const transposeLayout = ({ shape, strides, offset }: Layout): Layout => ({
  shape: swapLastAxes(shape),
  strides: swapLastAxes(strides),
  offset,
});

/** Returns which element of a row-major tensor of `shape` is the element `index` of its transpose. */
export function indexBeforeTranspose(shape: Shape, index: number): number {
  const rows = shape.at(-2) ?? 1;
  const columns = shape.at(-1) ?? 1;
  const within = index % (rows * columns);
  return index - within + (within % rows) * columns + Math.floor(within / rows);
}

/** A square of this size fits in the processor's cache, in both orders. */
const SQUARE = 16;

/** Returns the values of a row-major tensor of `shape` in the order of its transpose. */
export function transposeValues<Values extends Float64Array | Uint32Array | Uint8Array>(
  values: Values,
  shape: Shape,
): Values {
  const rows = shape.at(-2) ?? 1;
  const columns = shape.at(-1) ?? 1;
  if (rows === 1 || columns === 1) return values;
  const transposed = values.slice() as Values;
  for (let start = 0; start < sizeOf(shape); start += rows * columns) {
    for (let firstRow = 0; firstRow < rows; firstRow += SQUARE) {
      const endRow = Math.min(rows, firstRow + SQUARE);
      for (let column = 0; column < columns; column++)
        for (let row = firstRow; row < endRow; row++)
          transposed[start + column * rows + row] = values[start + row * columns + column];
    }
  }
  return transposed;
}
