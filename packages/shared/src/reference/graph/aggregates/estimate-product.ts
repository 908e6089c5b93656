import type { Mask } from '../../../formula/reach.ts';
import { powerOfTwo } from '../../../numbers/float-format.ts';
import type { Pace } from '../../../pace.ts';
import type { Matrices } from '../../../tensor/matrices.ts';
import { multiply, type Product } from '../../../tensor/multiply.ts';
import { sizeOf } from '../../../tensor/shape.ts';
import { transposeValues } from '../../../tensor/transpose.ts';
import { type Ball, createBall, productError } from '../ball.ts';
import { isShort } from '../columns.ts';
import { FLOOR, hasSureSign, ROUNDING, UNKNOWN } from '../error-bounds.ts';
import type { Estimate } from './aggregate.ts';
import { CompensatedSum } from './compensated-sum.ts';

/** Summing in blocks shortens the way from a product to the result, and so the bound on its error. */
const SUMMATION = { block: 32, roundsToFloat32: false };
/** No product of two such numbers, and no sum of those, leaves the range in which its error can be found. */
const LARGEST_FACTOR = powerOfTwo(400);
/** The bounds are themselves computed in float64, which this factor makes up for. */
const MARGIN = 1.001;

/** The lines of an operand are the rows of the left matrices, or the columns of the right ones. */
interface Operand {
  /** The values of each line are consecutive. */
  values: Float64Array;
  /** These are the lines' Euclidean norms, without Inf and NaN. A line with an extreme value has NaN. */
  norms: Float64Array;
}

function measureOperand(values: Float64Array, depth: number): Operand {
  const norms = new Float64Array(values.length / depth);
  for (let line = 0; line < norms.length; line++) {
    let squares = 0;
    for (let at = line * depth; at < (line + 1) * depth; at++) {
      const size = Math.abs(values[at]);
      if (size < LARGEST_FACTOR && size * LARGEST_FACTOR > 1) squares += size * size;
      else if (size > 0 && size < Infinity) squares = Number.NaN;
    }
    norms[line] = Math.sqrt(squares);
  }
  return { values, norms };
}

/** Calls `visit` for each needed row of the result, with the line of each operand at which it starts. */
function forEachRow(
  matrices: Matrices,
  needed: Mask | undefined,
  visit: (first: number, leftLine: number, rightLine: number) => void,
): void {
  const { batch, rows, depth, columns } = matrices;
  for (let matrix = 0; matrix < sizeOf(batch); matrix++) {
    const { left, right } = matrices.startsOf(matrix);
    for (let row = 0; row < rows; row++)
      if (needed?.[matrix * rows + row] !== 0)
        visit((matrix * rows + row) * columns, left / depth + row, right / depth);
  }
}

/** Returns, for each inexact operand, the bound on what its errors do to the product. */
async function passBounds(
  product: Product,
  left: Estimate,
  right: Estimate,
  pace: Pace,
): Promise<Float64Array[]> {
  // An infinite factor decides its sums by itself, so it adds nothing to their bounds.
  const sizesOf = ({ values, bounds }: Estimate): Float64Array =>
    values.map((value, at) => (Number.isFinite(value) ? Math.abs(value) : 0) + (bounds?.[at] ?? 0));
  const passed: Float64Array[] = [];
  if (left.bounds)
    passed.push(await multiply({ ...product, left: left.bounds, right: sizesOf(right) }, SUMMATION, pace));
  if (right.bounds)
    passed.push(await multiply({ ...product, left: sizesOf(left), right: right.bounds }, SUMMATION, pace));
  return passed;
}

/** An infinite factor makes NaN of a zero and Inf of any other number, so an inexact zero beside it decides nothing. */
const hasUnsureSign = ({ values, bounds }: Estimate): boolean =>
  bounds?.some((bound, at) => !hasSureSign(values[at], bound)) ?? false;

export interface ProductEstimate extends Estimate {
  /** Computes one element again with twice the bits. It returns undefined unless the operands are exact. */
  sharpen?(element: number): Ball | undefined;
}

/** The operands have no `rests`, and the matrices are as the product takes them. */
export async function estimateProduct(
  matrices: Matrices,
  left: Estimate,
  right: Estimate,
  needed: Mask | undefined,
  pace: Pace,
): Promise<ProductEstimate> {
  const { depth, columns } = matrices;
  const product = { matrices, left: left.values, right: right.values, wantedRows: needed };
  const values = await multiply(product, SUMMATION, pace);
  if (depth === 0 || values.length === 0) return { values };
  const rows = measureOperand(left.values, depth);
  const rightShape = [right.values.length / depth / columns, depth, columns];
  const cols = measureOperand(transposeValues(right.values, rightShape), depth);
  const passed = await passBounds(product, left, right, pace);
  const nonFiniteBound = hasUnsureSign(left) || hasUnsureSign(right) ? UNKNOWN : 0;

  // The sizes of the products add up to at most the product of the two norms.
  const roundings = Math.min(depth, SUMMATION.block) + depth / SUMMATION.block + 2;
  const bounds = new Float64Array(values.length);
  forEachRow(matrices, needed, (first, leftLine, rightLine) => {
    const ofRow = MARGIN * roundings * ROUNDING * rows.norms[leftLine];
    for (let column = 0, at = first; column < columns; column++, at++) {
      let bound = ofRow * cols.norms[rightLine + column];
      for (const other of passed) bound += MARGIN * other[at] + FLOOR;
      if (Number.isFinite(values[at])) bounds[at] = bound;
      else bounds[at] = bound < Infinity ? nonFiniteBound : UNKNOWN;
    }
  });

  const sum = new CompensatedSum();
  function sharpen(element: number): Ball | undefined {
    if (passed.length > 0 || !(bounds[element] < Infinity)) return undefined;
    const starts = matrices.factorsOf(element);
    const column = element % columns;
    const rightStart = starts.right - column + column * depth;
    sum.clear();
    for (let k = 0; k < depth; k++) {
      const a = rows.values[starts.left + k];
      const b = cols.values[rightStart + k];
      sum.add(a * b);
      if (isShort(a) && isShort(b)) continue;
      const error = productError(a, b, a * b);
      if (error !== 0) sum.add(error);
    }
    sum.settle();
    return createBall(sum.high, sum.bound, sum.low);
  }
  return { values, bounds, sharpen };
}
