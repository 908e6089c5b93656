import type { Mask } from '../../../formula/reach.ts';
import type { Pace } from '../../../pace.ts';
import type { Matrices } from '../../../tensor/matrices.ts';
import { multiply, type Product } from '../../../tensor/multiply.ts';
import { sizeOf } from '../../../tensor/shape.ts';
import { type Ball, createBall } from '../ball.ts';
import { FLOOR, hasSureSign, ROUNDING, UNKNOWN } from '../error-bounds.ts';
import type { Estimate } from './aggregate.ts';
import { CompensatedSum } from './compensated-sum.ts';
import { type FactorLine, measureFactor } from './factor-lines.ts';

/** Summing in blocks shortens the way from a product to the result, and so the bound on its error. */
const SUMMATION = { block: 32, roundsToFloat32: false };
/** The bounds are themselves computed in float64, which this factor makes up for. */
const MARGIN = 1.001;

/** A turn can end after this many values. */
const VALUES_PER_CHECK = 2 ** 14;

/** An infinite factor decides its sums by itself, so it adds nothing to their bounds. */
async function findSizes({ values, bounds }: Estimate, pace: Pace): Promise<Float64Array> {
  const sizes = new Float64Array(values.length);
  for (let at = 0; at < sizes.length; at++) {
    sizes[at] = (Number.isFinite(values[at]) ? Math.abs(values[at]) : 0) + (bounds ? bounds[at] : 0);
    if (at % VALUES_PER_CHECK === 0 && pace.isTurnOver) await pace.endTurn();
  }
  return sizes;
}

/** Returns the product, and then for each inexact operand the bound on what its errors do to the product. */
async function multiplyWithErrors(
  product: Pick<Product, 'matrices' | 'wantedRows'>,
  left: Estimate,
  right: Estimate,
  pace: Pace,
): Promise<Float64Array[]> {
  const pairs = [{ left: left.values, right: right.values }];
  if (left.bounds) pairs.push({ left: left.bounds, right: await findSizes(right, pace) });
  if (right.bounds) pairs.push({ left: await findSizes(left, pace), right: right.bounds });
  const products: Float64Array[] = [];
  for (const [index, pair] of pairs.entries()) {
    const share = [index / pairs.length, (index + 1) / pairs.length] as const;
    products.push(await multiply({ ...product, ...pair, share }, SUMMATION, pace));
  }
  return products;
}

/** An infinite factor makes NaN of a zero and Inf of any other number, so an inexact zero beside it decides nothing. */
const hasUnsureSign = ({ values, bounds }: Estimate): boolean =>
  bounds?.some((bound, at) => !hasSureSign(values[at], bound)) ?? false;

/** The operands have no `rests`, and the matrices are as the product takes them. */
export async function estimateProduct(
  matrices: Matrices,
  left: Estimate,
  right: Estimate,
  needed: Mask | undefined,
  pace: Pace,
): Promise<Estimate> {
  const { depth, columns } = matrices;
  const [values, ...passed] = await multiplyWithErrors({ matrices, wantedRows: needed }, left, right, pace);
  if (depth === 0 || values.length === 0) return { values };
  const rows = await measureFactor(left.values, depth, 1, pace);
  const cols = await measureFactor(right.values, depth, columns, pace);
  const nonFiniteBound = hasUnsureSign(left) || hasUnsureSign(right) ? UNKNOWN : 0;
  const roundings = Math.min(depth, SUMMATION.block) + depth / SUMMATION.block + 2;
  const bounds = new Float64Array(values.length);
  for (let row = 0; row < sizeOf(matrices.batch) * matrices.rows; row++) {
    if (needed?.[row] === 0) continue;
    const first = row * columns;
    const [leftLine, rightLine] = locateLines(matrices, first);
    const ofRow = bounds.subarray(first, first + columns);
    // The sizes of the products add up to at most the product of the two norms.
    scaleNorms(cols.norms.subarray(rightLine), MARGIN * roundings * ROUNDING * rows.norms[leftLine], ofRow);
    if (rows.coarse[leftLine]) clearCoarse(cols.coarse.subarray(rightLine), ofRow);
    for (const errors of passed) addErrors(errors.subarray(first), ofRow);
    boundNonFinite(values.subarray(first), nonFiniteBound, ofRow);
    if (first % VALUES_PER_CHECK < columns && pace.isTurnOver) await pace.endTurn();
  }
  if (passed.length > 0) return { values, bounds };
  const areShort = left.isShort && right.isShort;
  function sharpen(element: number): Ball | undefined {
    if (!(bounds[element] < Infinity)) return undefined;
    const [row, column] = locateLines(matrices, element);
    return sumExactly(rows.read(row), cols.read(column), values[element], areShort);
  }
  return { values, bounds, sharpen };
}

function scaleNorms(norms: Float64Array, factor: number, bounds: Float64Array): void {
  for (let i = 0; i < bounds.length; i++) bounds[i] = factor * norms[i];
}

function clearCoarse(coarse: Uint8Array, bounds: Float64Array): void {
  for (let i = 0; i < bounds.length; i++) bounds[i] *= 1 - coarse[i];
}

function addErrors(errors: Float64Array, bounds: Float64Array): void {
  for (let i = 0; i < bounds.length; i++) bounds[i] += MARGIN * errors[i] + FLOOR;
}

function boundNonFinite(values: Float64Array, nonFiniteBound: number, bounds: Float64Array): void {
  for (let i = 0; i < bounds.length; i++)
    if (!Number.isFinite(values[i])) bounds[i] = bounds[i] < Infinity ? nonFiniteBound : UNKNOWN;
}

/** Returns the row of the left operand and the column of the right one that make an element. */
function locateLines(matrices: Matrices, element: number): [row: number, column: number] {
  const { left, right } = matrices.factorsOf(element);
  const column = element % matrices.columns;
  return [left / matrices.depth, (right - column) / matrices.depth + column];
}

/** The zeros at the ends of the two lines are skipped, since a mask or an identity makes many results 0. */
function sumExactly(left: FactorLine, right: FactorLine, estimate: number, areShort?: boolean): Ball {
  const first = Math.max(left.first, right.first);
  const end = Math.min(left.end, right.end);
  // The estimate is -0 only if all the terms are.
  if (first >= end || Object.is(estimate, -0)) return createBall(estimate);
  const sum = new CompensatedSum();
  sum.add(0);
  sum.addProducts(left.values.subarray(first, end), right.values.subarray(first, end), areShort);
  sum.settle();
  return createBall(sum.high, sum.bound, sum.low);
}
