import { broadcastIndex, broadcastShapes } from './broadcast.ts';
import type { Shape } from './shape.ts';

/**
 * These are the sizes of a matrix product, by NumPy's rules. A vector counts as a row on the left, and as a
 * column on the right. The result has `rows` times `columns` elements for each element of `batch`.
 */
export class Matrices {
  readonly batch: Shape;
  readonly rows: number;
  /** Each element of the result is a sum of this many products. */
  readonly depth: number;
  /** The product exists only if this equals `depth`. */
  readonly rightDepth: number;
  readonly columns: number;
  readonly shape: Shape;

  constructor(
    private readonly left: Shape,
    private readonly right: Shape,
  ) {
    this.batch = broadcastShapes([left.slice(0, -2), right.slice(0, -2)]);
    this.rows = left.at(-2) ?? 1;
    this.depth = left.at(-1) ?? 1;
    this.rightDepth = right.at(-2) ?? right.at(0) ?? 1;
    this.columns = right.length > 1 ? right[right.length - 1] : 1;
    this.shape = [...this.batch, ...left.slice(-2, -1), ...(right.length > 1 ? [this.columns] : [])];
  }

  /** Returns where the two matrices of one element of the batch start. */
  startsOf(matrix: number): { left: number; right: number } {
    const { left, right, batch, rows, depth, columns } = this;
    return {
      left: broadcastIndex(left.slice(0, -2), batch, matrix) * rows * depth,
      right: broadcastIndex(right.slice(0, -2), batch, matrix) * depth * columns,
    };
  }

  /** Term k of the result's element is the product of the elements `left + k` and `right + k * columns`. */
  factorsOf(element: number): { left: number; right: number } {
    const { rows, depth, columns } = this;
    const row = Math.floor(element / columns);
    const starts = this.startsOf(Math.floor(row / rows));
    return { left: starts.left + (row % rows) * depth, right: starts.right + (element % columns) };
  }
}
