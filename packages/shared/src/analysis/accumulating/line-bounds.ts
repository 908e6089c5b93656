import { linesOf } from '../../catalog/accumulating/axes.ts';
import { epsilonOf } from '../../catalog/accumulating/norms.ts';
import { firstInput } from '../../catalog/call.ts';
import { formatOf } from '../../numbers/dtypes.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Pace } from '../../pace.ts';
import { findLargest, readWeights } from '../../simulator/accumulating/line-kernels.ts';
import { createLineReader, forEachLine } from '../../tensor/line-copy.ts';
import { roundingErrorOf } from '../digits.ts';
import { type Bounds, growError } from './bounds.ts';
import type { SumCall } from './sum-call.ts';

// The bounds of the softmaxes follow Blanchard, Higham and Higham, "Accurately computing the log-sum-exp and
// softmax functions" (2021). Those of the norms are derived in the same way, to first order.

/** A device's exp, ln, root or quotient is allowed this many times the error of one rounding. */
const FUNCTION_ROUNDINGS = 4;

/**
 * It replaces each term with its result's bound, and can fill `sizes`. It returns the bounds of the line's
 * statistics.
 */
type BoundLine = (x: Float64Array, sizes: Float64Array) => number[];

interface Setting extends SumCall {
  length: number;
  unit: number;
  /** This is the relative error of a rounding to 16 bits inside the kernel, or 0 if it makes none. */
  innerUnit: number;
  innerLeast: number;
}

const sumOf = (x: Float64Array, termOf: (value: number) => number): number =>
  x.reduce((sum, value) => sum + termOf(value), 0);

function boundSoftmax({ call, plan, inputCast, length, unit, innerUnit }: Setting): BoundLine {
  const functionError = FUNCTION_ROUNDINGS * unit;
  const growth = growError(length - 1, unit);
  const least = powerOfTwo(formatOf(plan.accumulator).minExponent);
  return (x) => {
    const largest = findLargest(x);
    const total = sumOf(x, (value) => Math.exp(value - largest));
    const logarithm = Math.log(total);
    const weigh = (sizeOf: (value: number) => number): number =>
      sumOf(x, (value) => (value === -Infinity ? 0 : Math.exp(value - largest) * sizeOf(value))) / total;
    const meanDistance = weigh((value) => largest - value);
    const castError = (value: number): number => (inputCast ? Math.abs(inputCast.round(value) - value) : 0);
    const meanCastError = inputCast ? weigh(castError) : 0;
    for (let i = 0; i < length; i++) {
      const distance = largest - x[i];
      if (call.operator === 'log_softmax') {
        const own =
          unit * (2 * distance + meanDistance + logarithm) + functionError * (1 + Math.max(1, logarithm));
        x[i] = own + growth + castError(x[i]) + Math.expm1(2 * meanCastError);
        continue;
      }
      const relative =
        Math.max(unit, innerUnit) * (distance + meanDistance) + growth + 3 * functionError + unit;
      x[i] =
        (distance === Infinity ? 0 : Math.exp(relative - distance) - Math.exp(-distance)) / total + least;
    }
    return [];
  };
}

function boundRmsNorm({ call, length, unit, innerUnit, innerLeast }: Setting): BoundLine {
  const gamma = readWeights(call, 1, length, 1);
  const epsilon = epsilonOf(call);
  return (x) => {
    const squares = sumOf(x, (value) => value * value);
    const radicand = squares / length + epsilon;
    const rstd = squares <= FLOAT32.max ? 1 / Math.sqrt(radicand) : Number.NaN;
    const underflow = FLOAT32.ulpAt(0) / radicand;
    const relative =
      growError(length + 4, unit) / 2 +
      2 * FUNCTION_ROUNDINGS * unit +
      (underflow < 0.5 ? underflow : Number.NaN);
    for (let i = 0; i < length; i++)
      x[i] = Math.abs(gamma[i]) * (Math.abs(x[i]) * rstd * (relative + 2 * unit + innerUnit) + innerLeast);
    return [relative * rstd];
  };
}

function boundLayerNorm({ call, product, length, unit, innerUnit, innerLeast }: Setting): BoundLine {
  const weight = readWeights(call, 1, length, 1);
  const bias = readWeights(call, 2, length, 0);
  const epsilon = epsilonOf(call);
  const functionError = FUNCTION_ROUNDINGS * unit;
  return (x, sizes) => {
    const mean = sumOf(x, (value) => value) / length;
    const meanSize = sumOf(x, Math.abs) / length;
    const squares = sumOf(x, (value) => (value - mean) ** 2);
    const variance = squares / length + epsilon;
    const isInRange = 4 * squares <= FLOAT32.max && variance > 2 * length * FLOAT32.ulpAt(0);
    const deviation = isInRange ? Math.sqrt(variance) : Number.NaN;
    const meanBound =
      growError(length + 1, unit) * (1 + innerUnit) * meanSize +
      innerUnit * Math.abs(mean) +
      innerLeast +
      length * FLOAT32.ulpAt(0);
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
    for (let i = 0; i < length; i++) {
      const scaled = Math.abs(x[i] - mean) / deviation;
      const size = Math.abs(weight[i]);
      sizes[i] = (size * (Math.abs(x[i]) + meanSize)) / deviation + Math.abs(bias[i]);
      x[i] = size * (shift * (1 + relative) + scaled * (relative + 4 * unit)) + unit * Math.abs(bias[i]);
    }
    return [meanBound, relative / deviation];
  };
}

/** Bounds one output of a softmax or a norm. */
export async function boundLines(sum: SumCall, output: number, pace: Pace): Promise<Bounds> {
  const { call, rules, plan } = sum;
  const lines = linesOf(rules, call);
  const inner = formatOf(plan.resultDtype);
  const setting: Setting = {
    ...sum,
    length: lines.length,
    unit: roundingErrorOf(formatOf(plan.accumulator)),
    innerUnit: plan.flaw ? roundingErrorOf(inner) : 0,
    innerLeast: plan.flaw ? inner.ulpAt(0) / 2 : 0,
  };
  const boundNorm = call.operator === 'rms_norm' ? boundRmsNorm : boundLayerNorm;
  const boundLine = (rules.kind === 'softmax' ? boundSoftmax : boundNorm)(setting);
  const bounds = new Float64Array(lines.count * (output === 0 ? lines.length : 1));
  const sizes = call.operator === 'layer_norm' && output === 0 ? new Float64Array(bounds.length) : undefined;
  const lineSizes = new Float64Array(lines.length);
  const read = createLineReader(firstInput(call), lines);
  await forEachLine(lines, pace, (line) => {
    const terms = read(line);
    const ofStatistics = boundLine(terms, lineSizes);
    if (output > 0) bounds[line] = ofStatistics[output - 1];
    else lines.write(bounds, line, terms);
    if (sizes) lines.write(sizes, line, lineSizes);
  });
  return { sizes, boundAt: (element) => bounds[element] };
}
