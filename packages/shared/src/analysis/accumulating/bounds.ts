import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import { firstInput, presentInputs } from '../../catalog/call.ts';
import type { Mask } from '../../formula/reach.ts';
import { formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Pace } from '../../pace.ts';
import { createLineReader, forEachLine, readAll } from '../../tensor/line-copy.ts';
import { multiply } from '../../tensor/multiply.ts';
import { roundingErrorOf } from '../digits.ts';
import { boundLines } from './line-bounds.ts';
import type { InputCast, SumCall } from './sum-call.ts';

// These bounds hold for any order of the additions. They follow N. J. Higham, "Accuracy and Stability of
// Numerical Algorithms" (2002), sections 3.1, 3.5 and 4.2. docs/sums.md lists them.

export interface Bounds {
  /** This is the sum of the sizes of each element's terms. It is absent where terms cannot cancel. */
  sizes?: Float64Array;
  /** Bounds the error before the last rounding. It is NaN where an Inf, a NaN or an overflow leaves no bound. */
  boundAt(element: number): number;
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
  const read = createLineReader(firstInput(call), lines);
  await forEachLine(lines, pace, (line) => {
    const terms = read(line);
    let sum = 0;
    for (let i = 0; i < terms.length; i++) {
      const size = Math.abs(terms[i]);
      sum += inputCast === NO_CAST || inputCast.round(size) < Infinity ? size : Infinity;
      terms[i] = sum;
    }
    if (isScan) lines.write(sizes, line, terms);
    else sizes[line] = sum / divisor;
  });
  const least = inputCast.least / divisor + (isMean ? format.ulpAt(0) : 0);
  function boundAt(element: number): number {
    const count = isScan ? lines.termOf(element) + 1 : lines.length;
    const size = sizes[element];
    if (!(size <= format.max)) return Number.NaN;
    // No sum of these terms can be further from another than this, however many roundings it has.
    const growth = Math.min(growError(count + (isMean ? 1 : -1), unit), count);
    return (inputCast.error + growth * (1 + inputCast.error)) * size + count * least;
  }
  return { sizes, boundAt };
}

/** The product of two such sizes, and a sum of those, is a normal float32. */
const LARGEST_IN_FLOAT32 = powerOfTwo(50);

/** Returns the largest finite size, and says whether float32 can multiply all the sizes. */
function measureSizes(values: Float64Array): { largest: number; fitsFloat32: boolean } {
  let largest = 0;
  let fitsFloat32 = true;
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i]);
    if (size > largest && size < Infinity) largest = size;
    if (size * LARGEST_IN_FLOAT32 < 1 && size > 0) fitsFloat32 = false;
  }
  return { largest, fitsFloat32: fitsFloat32 && largest < LARGEST_IN_FLOAT32 };
}

async function boundProduct({ call, inputCast }: SumCall, pace: Pace, wantedRows?: Mask): Promise<Bounds> {
  const matrices = matricesOf(call);
  const { depth } = matrices;
  const factors: Float64Array[] = [];
  for (const input of presentInputs(call)) factors.push(await readAll(input, pace));
  const [first, second] = factors.map(measureSizes);
  const { round, error, least } = inputCast ?? NO_CAST;
  const isQuick =
    first.fitsFloat32 && second.fitsFloat32 && round(Math.max(first.largest, second.largest)) < Infinity;
  const toSize = (value: number): number => (Number.isFinite(round(value)) ? Math.abs(value) : Infinity);
  const [left, right] = isQuick ? factors : factors.map((values) => values.map(toSize));
  const summation = isQuick ? 'sizes' : { block: 64, roundsToFloat32: false };
  const sizes = await multiply({ matrices, left, right, wantedRows }, summation, pace);
  // Nobody has ruled out that the cube truncates, so each addition may lose a whole unit.
  const growth = growError(depth, 2 * roundingErrorOf(FLOAT32));
  const factor = (1 + error) ** 2 * (1 + growth) - 1;
  const floor = depth * (least * (first.largest + second.largest) + FLOAT32.ulpAt(0));
  return {
    sizes,
    boundAt: (element) => (sizes[element] <= FLOAT32.max ? factor * sizes[element] + floor : Number.NaN),
  };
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
