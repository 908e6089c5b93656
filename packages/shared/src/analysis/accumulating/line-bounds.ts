import { linesOf } from '../../catalog/accumulating/axes.ts';
import { epsilonOf } from '../../catalog/accumulating/norms.ts';
import { firstInput } from '../../catalog/call.ts';
import { formatOf } from '../../numbers/dtypes.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Pace } from '../../pace.ts';
import { readWeights } from '../../simulator/accumulating/line-kernels.ts';
import { createLineReader } from '../../tensor/line-copy.ts';
import { findLargest, type Pass, runPasses } from '../../tensor/line-passes.ts';
import { roundingErrorOf } from '../digits.ts';
import { type Bounds, growError } from './bounds.ts';
import type { SumCall } from './sum-call.ts';

// The bounds of the softmaxes follow Blanchard, Higham and Higham, "Accurately computing the log-sum-exp and
// softmax functions" (2021). Those of the norms are derived in the same way, to first order.

/** A device's exp, ln, root or quotient is allowed this many times the error of one rounding. */
const FUNCTION_ROUNDINGS = 4;

/** The passes replace each term in `x` with its result's bound. They can fill `sizes` and `ofStatistics` too. */
type BoundLine = (setting: Setting) => Pass[];

interface Setting extends SumCall {
  x: Float64Array;
  sizes: Float64Array;
  ofStatistics: Float64Array;
  unit: number;
  /** This is the relative error of a rounding to 16 bits inside the kernel, or 0 if it makes none. */
  innerUnit: number;
  innerLeast: number;
}

const boundSoftmax: BoundLine = ({ call, plan, inputCast, x, unit, innerUnit }) => {
  const functionError = FUNCTION_ROUNDINGS * unit;
  const growth = growError(x.length - 1, unit);
  const least = powerOfTwo(formatOf(plan.accumulator).minExponent);
  const castError = (value: number): number => (inputCast ? Math.abs(inputCast.round(value) - value) : 0);
  let largest = 0;
  // The last two sums weigh each term by its power.
  const sums = { powers: 0, distances: 0, castErrors: 0 };
  const findMaximum: Pass = (first, end) => {
    largest = findLargest(x, first, end, first === 0 ? -Infinity : largest);
  };
  const addTerms: Pass = (first, end) => {
    if (first === 0) Object.assign(sums, { powers: 0, distances: 0, castErrors: 0 });
    for (let i = first; i < end; i++) {
      const power = Math.exp(x[i] - largest);
      if (power === 0) continue;
      sums.powers += power;
      sums.distances += power * (largest - x[i]);
      sums.castErrors += power * castError(x[i]);
    }
  };
  const boundLogarithms: Pass = (first, end) => {
    const logarithm = Math.log(sums.powers);
    const ofLine =
      unit * (sums.distances / sums.powers + logarithm) +
      functionError * (1 + Math.max(1, logarithm)) +
      growth +
      Math.expm1((2 * sums.castErrors) / sums.powers);
    for (let i = first; i < end; i++) x[i] = ofLine + 2 * unit * (largest - x[i]) + castError(x[i]);
  };
  const boundQuotients: Pass = (first, end) => {
    const meanDistance = sums.distances / sums.powers;
    for (let i = first; i < end; i++) {
      const distance = largest - x[i];
      const relative =
        Math.max(unit, innerUnit) * (distance + meanDistance) + growth + 3 * functionError + unit;
      const error = relative < 1 ? Math.exp(-distance) * Math.expm1(relative) : Math.exp(relative - distance);
      x[i] = (distance === Infinity ? 0 : error) / sums.powers + least;
    }
  };
  return [findMaximum, addTerms, call.operator === 'log_softmax' ? boundLogarithms : boundQuotients];
};

const boundRmsNorm: BoundLine = ({ call, x, ofStatistics, unit, innerUnit, innerLeast }) => {
  const { length } = x;
  const gamma = readWeights(call, 1, length, 1);
  const epsilon = epsilonOf(call);
  const sums = { squares: 0 };
  const addSquares: Pass = (first, end) => {
    if (first === 0) sums.squares = 0;
    for (let i = first; i < end; i++) sums.squares += x[i] * x[i];
  };
  const bound: Pass = (first, end) => {
    const radicand = sums.squares / length + epsilon;
    const rstd = sums.squares <= FLOAT32.max ? 1 / Math.sqrt(radicand) : Number.NaN;
    const underflow = FLOAT32.ulpAt(0) / radicand;
    const relative =
      growError(length + 4, unit) / 2 +
      2 * FUNCTION_ROUNDINGS * unit +
      (underflow < 0.5 ? underflow : Number.NaN);
    for (let i = first; i < end; i++)
      x[i] = Math.abs(gamma[i]) * (Math.abs(x[i]) * rstd * (relative + 2 * unit + innerUnit) + innerLeast);
    ofStatistics[0] = relative * rstd;
  };
  return [addSquares, bound];
};

const boundLayerNorm: BoundLine = ({
  call,
  product,
  x,
  sizes,
  ofStatistics,
  unit,
  innerUnit,
  innerLeast,
}) => {
  const { length } = x;
  const weight = readWeights(call, 1, length, 1);
  const bias = readWeights(call, 2, length, 0);
  const epsilon = epsilonOf(call);
  const functionError = FUNCTION_ROUNDINGS * unit;
  const sums = { terms: 0, sizes: 0, squares: 0 };
  const addTerms: Pass = (first, end) => {
    if (first === 0) Object.assign(sums, { terms: 0, sizes: 0, squares: 0 });
    for (let i = first; i < end; i++) {
      sums.terms += x[i];
      sums.sizes += Math.abs(x[i]);
    }
  };
  const addSquares: Pass = (first, end) => {
    const mean = sums.terms / length;
    for (let i = first; i < end; i++) sums.squares += (x[i] - mean) * (x[i] - mean);
  };
  const bound: Pass = (first, end) => {
    const mean = sums.terms / length;
    const meanSize = sums.sizes / length;
    const variance = sums.squares / length + epsilon;
    const meanBound =
      growError(length + 1, unit) * (1 + innerUnit) * meanSize +
      innerUnit * Math.abs(mean) +
      innerLeast +
      length * FLOAT32.ulpAt(0);
    // The kernel squares the distances from its own mean, which can overflow where the true ones do not.
    const isInRange =
      4 * (sums.squares + meanBound ** 2) <= FLOAT32.max && variance > 2 * length * FLOAT32.ulpAt(0);
    const deviation = isInRange ? Math.sqrt(variance) : Number.NaN;
    const shift = meanBound / deviation;
    const ofLogarithm = product === '910' ? functionError * Math.abs(Math.log(deviation)) : 0;
    const ofRange = innerLeast * deviation + (length * FLOAT32.ulpAt(0)) / variance;
    const relative =
      growError(length + 6, unit) / 2 +
      shift ** 2 / 2 +
      2 * functionError +
      innerUnit +
      ofLogarithm +
      ofRange;
    for (let i = first; i < end; i++) {
      const scaled = Math.abs(x[i] - mean) / deviation;
      const size = Math.abs(weight[i]);
      sizes[i] = (size * (Math.abs(x[i]) + meanSize)) / deviation + Math.abs(bias[i]);
      x[i] = size * (shift * (1 + relative) + scaled * (relative + 4 * unit)) + unit * Math.abs(bias[i]);
    }
    ofStatistics[0] = meanBound;
    ofStatistics[1] = relative / deviation;
  };
  return [addTerms, addSquares, bound];
};

/** Bounds one output of a softmax or a norm. */
export async function boundLines(sum: SumCall, output: number, pace: Pace): Promise<Bounds> {
  const { call, rules, plan } = sum;
  const lines = linesOf(rules, call);
  const inner = formatOf(plan.resultDtype);
  const hasSizes = call.operator === 'layer_norm';
  const setting: Setting = {
    ...sum,
    x: new Float64Array(lines.length),
    sizes: new Float64Array(hasSizes ? lines.length : 0),
    ofStatistics: new Float64Array(2),
    unit: roundingErrorOf(formatOf(plan.accumulator)),
    innerUnit: plan.flaw ? roundingErrorOf(inner) : 0,
    // A value on the way can be subnormal, in 16 bits or in float32.
    innerLeast: (plan.flaw ? inner : FLOAT32).ulpAt(0) / 2,
  };
  const boundNorm = hasSizes ? boundLayerNorm : boundRmsNorm;
  const boundLine = rules.kind === 'softmax' ? boundSoftmax : boundNorm;
  const bounds = new Float64Array(lines.count * (output === 0 ? lines.length : 1));
  const sizes = hasSizes && output === 0 ? new Float64Array(bounds.length) : undefined;
  const store: Pass = (first, end, line) => {
    if (output > 0) bounds[line] = setting.ofStatistics[output - 1];
    else lines.write(bounds, line, setting.x, first, end);
    if (sizes) lines.write(sizes, line, setting.sizes, first, end);
  };
  await runPasses(
    lines,
    [createLineReader(firstInput(call), lines, setting.x), ...boundLine(setting), store],
    pace,
  );
  return { sizes, read: (first, into) => into.set(bounds.subarray(first, first + into.length)) };
}
