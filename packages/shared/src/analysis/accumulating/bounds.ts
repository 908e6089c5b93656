import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import { firstInput, presentInputs } from '../../catalog/call.ts';
import type { Mask } from '../../formula/reach.ts';
import { countOf, readParts } from '../../numbers/codec.ts';
import { formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Pace } from '../../pace.ts';
import { createLineReader, mapInTurns, readAll } from '../../tensor/line-copy.ts';
import { type Pass, runPasses } from '../../tensor/line-passes.ts';
import { multiply } from '../../tensor/multiply.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { roundingErrorOf } from '../digits.ts';
import { boundLines } from './line-bounds.ts';
import type { InputCast, SumCall } from './sum-call.ts';

// These bounds hold for any order of the additions. They follow N. J. Higham, "Accuracy and Stability of
// Numerical Algorithms" (2002), sections 3.1, 3.5 and 4.2. docs/sums.md lists them.

export interface Bounds {
  /** This is the sum of the sizes of each element's terms. It is absent where terms cannot cancel. */
  sizes?: Float64Array;
  /**
   * Fills `bounds` for the elements from `first` on. A bound is on the error before the last rounding. It is NaN
   * where an Inf, a NaN or an overflow leaves none.
   */
  read(first: number, bounds: Float64Array): void;
}

/** Bounds the relative error that `count` roundings leave, if each has at most the relative error `unit`. */
export const growError = (count: number, unit: number): number =>
  Math.expm1(Math.max(0, count) * Math.log1p(unit));

const NO_CAST: InputCast = { name: '', round: (value) => value, error: 0, least: 0 };

async function boundSums({ call, rules, plan, inputCast = NO_CAST }: SumCall, pace: Pace): Promise<Bounds> {
  const lines = linesOf(rules, call);
  const format = formatOf(plan.accumulator);
  const unit = roundingErrorOf(format);
  const isScan = rules.kind === 'scan';
  const isMean = call.operator === 'mean';
  const divisor = isMean ? lines.length : 1;
  const sizes = new Float64Array(lines.count * (isScan ? lines.length : 1));
  const terms = new Float64Array(lines.length);
  const addSizes: Pass = (first, end, line) => {
    let sum = first > 0 ? terms[first - 1] : 0;
    for (let i = first; i < end; i++) {
      const size = Math.abs(terms[i]);
      sum += inputCast === NO_CAST || inputCast.round(size) < Infinity ? size : Infinity;
      terms[i] = sum;
    }
    if (isScan) lines.write(sizes, line, terms, first, end);
    else sizes[line] = sum / divisor;
  };
  await runPasses(lines, [createLineReader(firstInput(call), lines, terms), addSizes], pace);
  const least = inputCast.least / divisor + (isMean ? format.ulpAt(0) : 0);
  function boundAt(element: number): number {
    const count = isScan ? lines.termOf(element) + 1 : lines.length;
    const size = sizes[element];
    // A correct mean may divide last, and so overflow where its sum does.
    if (!(size * divisor <= format.max)) return Number.NaN;
    // No sum of these terms can be further from another than this, however many roundings it has.
    const growth = Math.min(growError(count + (isMean ? 1 : -1), unit), count);
    return (inputCast.error + growth * (1 + inputCast.error)) * size + count * least;
  }
  return {
    sizes,
    read(first, bounds) {
      for (let i = 0; i < bounds.length; i++) bounds[i] = boundAt(first + i);
    },
  };
}

/** The product of two such sizes, and a sum of those, is a normal float32. */
const LARGEST_IN_FLOAT32 = powerOfTwo(50);

/** A turn can end after this many values. */
const BLOCK = 2 ** 14;

/** Fills `sizes`, and returns the largest finite one and the smallest that is not 0. */
function takeSizes(values: Float64Array, sizes: Float32Array): [largest: number, smallest: number] {
  let largest = 0;
  let smallest = Infinity;
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    sizes[i] = size;
    if (size > largest && size < Infinity) largest = size;
    if (size < smallest && size > 0) smallest = size;
  }
  return [largest, smallest];
}

async function readSizes(input: Dense, pace: Pace) {
  const sizes = new Float32Array(countOf(input));
  const block = new Float64Array(Math.min(BLOCK, sizes.length));
  let largest = 0;
  let smallest = Infinity;
  for (let first = 0; first < sizes.length; first += BLOCK) {
    const values = readParts(input, first, block.subarray(0, sizes.length - first));
    const ends = takeSizes(values, sizes.subarray(first));
    largest = Math.max(largest, ends[0]);
    smallest = Math.min(smallest, ends[1]);
    if (pace.isTurnOver) await pace.endTurn();
  }
  return { sizes, largest, fitsFloat32: largest < LARGEST_IN_FLOAT32 && smallest * LARGEST_IN_FLOAT32 >= 1 };
}

async function boundProduct({ call, inputCast }: SumCall, pace: Pace, wantedRows?: Mask): Promise<Bounds> {
  const matrices = matricesOf(call);
  const { depth } = matrices;
  const inputs = presentInputs(call);
  const first = await readSizes(inputs[0], pace);
  const second = await readSizes(inputs[1], pace);
  const { round, error, least } = inputCast ?? NO_CAST;
  const isQuick =
    first.fitsFloat32 && second.fitsFloat32 && round(Math.max(first.largest, second.largest)) < Infinity;
  async function readWideSizes(input: Dense): Promise<Float64Array> {
    const values = await readAll(input, pace);
    await mapInTurns(values, (value) => (Number.isFinite(round(value)) ? Math.abs(value) : Infinity), pace);
    return values;
  }
  const left = isQuick ? first.sizes : await readWideSizes(inputs[0]);
  const right = isQuick ? second.sizes : await readWideSizes(inputs[1]);
  const summation = isQuick ? 'float32' : { block: 64, roundsToFloat32: false };
  const sizes = await multiply({ matrices, left, right, wantedRows }, summation, pace);
  // Nobody has ruled out that the cube truncates, so each addition may lose a whole unit.
  const growth = growError(depth, 2 * roundingErrorOf(FLOAT32));
  const factor = (1 + error) ** 2 * (1 + growth) - 1;
  const floor = depth * (least * (first.largest + second.largest) + FLOAT32.ulpAt(0));
  return { sizes, read: (first, bounds) => scaleSizes(sizes.subarray(first), factor, floor, bounds) };
}

function scaleSizes(sizes: Float64Array, factor: number, floor: number, bounds: Float64Array): void {
  const { max } = FLOAT32;
  for (let i = 0; i < bounds.length; i++)
    bounds[i] = sizes[i] <= max ? factor * sizes[i] + floor : Number.NaN;
}

/** Integers have no rounding, and complex sums have no bound here, so they give undefined. */
export async function findBounds(
  sum: SumCall,
  output: number,
  pace: Pace,
  wantedRows?: Mask,
): Promise<Bounds | undefined> {
  const { call, rules, plan } = sum;
  const dtypes = [plan.accumulator, plan.resultDtype, call.outDtype ?? plan.resultDtype];
  if (dtypes.some((dtype) => isInteger(dtype) || isComplex(dtype))) return undefined;
  if (presentInputs(call).some(({ dtype }) => isComplex(dtype))) return undefined;
  if (rules.kind === 'matmul') return boundProduct(sum, pace, wantedRows);
  return rules.kind === 'reduction' || rules.kind === 'scan'
    ? boundSums(sum, pace)
    : boundLines(sum, output, pace);
}
