import { epsilonOf } from '../../catalog/accumulating/norms.ts';
import type { AccumulatingId } from '../../catalog/accumulating/operators.ts';
import type { Call } from '../../catalog/call.ts';
import { wrapInteger } from '../../catalog/elementwise/casts.ts';
import type { ProductId } from '../../catalog/products.ts';
import { partsAt } from '../../numbers/codec.ts';
import { type Dtype, formatOf, isInteger } from '../../numbers/dtypes.ts';
import { BFLOAT16 } from '../../numbers/ieee.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { add, div, exp, f16, f32, ln, mul, sqrt, sub } from '../float32.ts';
import { ORDERS } from './orders.ts';
import { roundTiesAway, type SumPlan } from './plan.ts';

/** A line kernel turns a line's terms into its results, in place. It returns the line's single values. */
export type LineKernel = (x: Float64Array) => number[];

export interface KernelSetting {
  call: Call<Dense>;
  plan: SumPlan;
  product: ProductId;
  length: number;
}

/** Returns the function that sums what has been written into `terms`. */
function createAdder({ plan, length }: KernelSetting): { terms: Float32Array; sum(): number } {
  const terms = new Float32Array(length);
  const order = ORDERS[plan.order];
  const { block = length } = plan;
  function sum(): number {
    let total = order(terms.subarray(0, block));
    for (let first = block; first < length; first += block)
      total = add(total, order(terms.subarray(first, first + block)));
    return total;
  }
  return { terms, sum };
}

/** Returns one addition in the accumulator. An integer of up to 32 bits wraps again when it is stored. */
function additionIn(accumulator: Dtype): (sum: number, term: number) => number {
  if (accumulator === 'bool') return (sum, term) => Number(sum !== 0 || term !== 0);
  if (isInteger(accumulator)) return (sum, term) => (sum + term) | 0;
  const { round } = formatOf(accumulator);
  return (sum, term) => round(sum + term);
}

function createScan({ plan }: KernelSetting): LineKernel {
  const addTerm = additionIn(plan.accumulator);
  return (x) => {
    for (let i = 1; i < x.length; i++) x[i] = addTerm(x[i - 1], x[i]);
    return [];
  };
}

function createReduction(setting: KernelSetting): LineKernel {
  const { call, plan, length } = setting;
  const { accumulator } = plan;
  const isMean = call.operator === 'mean';
  if (accumulator !== 'float32') {
    const scan = createScan(setting);
    const wrap = (sum: number): number =>
      isInteger(accumulator) && accumulator !== 'bool' ? Number(wrapInteger(BigInt(sum), accumulator)) : sum;
    return (x) => {
      scan(x);
      return [wrap(x.at(-1) ?? 0) / (isMean ? length : 1)];
    };
  }
  const { terms, sum } = createAdder(setting);
  // Mean scales each term before it sums.
  const scale = isMean ? f32(1 / length) : 1;
  return (x) => {
    if (length <= 1) return [x[0] ?? (isMean ? Number.NaN : 0)];
    for (let i = 0; i < length; i++) terms[i] = x[i] * scale;
    return [sum()];
  };
}

/** A NaN makes the whole line NaN, whether or not it counts as the largest. */
export function findLargest(x: Float64Array): number {
  let largest = -Infinity;
  for (let i = 0; i < x.length; i++) if (x[i] > largest) largest = x[i];
  return largest;
}

function createFloat64Softmax({ call }: KernelSetting): LineKernel {
  return (x) => {
    const largest = findLargest(x);
    const sum = x.reduce((total, term) => total + Math.exp(term - largest), 0);
    for (let i = 0; i < x.length; i++)
      x[i] = call.operator === 'softmax' ? Math.exp(x[i] - largest) / sum : x[i] - largest - Math.log(sum);
    return [];
  };
}

function createSoftmax(setting: KernelSetting): LineKernel {
  const { call, plan, product, length } = setting;
  if (plan.accumulator === 'float64') return createFloat64Softmax(setting);
  const { terms, sum } = createAdder(setting);
  const roundDifference = plan.flaw === 'float16Difference' ? f16 : f32;
  const takesLogarithm = call.operator === 'log_softmax';
  return (x) => {
    const largest = findLargest(x);
    for (let i = 0; i < length; i++) {
      const difference = roundDifference(x[i] - largest);
      terms[i] = exp(difference);
      x[i] = takesLogarithm ? difference : terms[i];
    }
    const total = sum();
    const logarithm = ln(total);
    const reciprocal = div(1, total);
    if (takesLogarithm) for (let i = 0; i < length; i++) x[i] = sub(x[i], logarithm);
    else if (product === '310p') for (let i = 0; i < length; i++) x[i] = mul(x[i], reciprocal);
    else for (let i = 0; i < length; i++) x[i] = div(x[i], total);
    return [];
  };
}

/** A weight or a bias that is left out has `otherwise` for each term. */
export function readWeights(
  call: Call<Dense>,
  input: number,
  length: number,
  otherwise: number,
): Float64Array {
  const tensor = call.inputs[input];
  return tensor ? partsAt(tensor, 0, length) : new Float64Array(length).fill(otherwise);
}

function createRmsNorm(setting: KernelSetting): LineKernel {
  const { call, plan, length } = setting;
  const { terms, sum } = createAdder(setting);
  const gamma = readWeights(call, 1, length, 1);
  const epsilon = f32(epsilonOf(call));
  const roundScaled = plan.flaw === 'roundsTwice' ? f16 : f32;
  return (x) => {
    for (let i = 0; i < length; i++) terms[i] = x[i] * x[i];
    const rstd = div(1, sqrt(add(mul(sum(), f32(1 / length)), epsilon)));
    for (let i = 0; i < length; i++) x[i] = mul(roundScaled(mul(x[i], rstd)), gamma[i]);
    return [rstd];
  };
}

function createLayerNorm(setting: KernelSetting): LineKernel {
  const { call, plan, product, length } = setting;
  const { terms, sum } = createAdder(setting);
  const weight = readWeights(call, 1, length, 1);
  const bias = readWeights(call, 2, length, 0);
  const epsilon = f32(epsilonOf(call));
  const scale = f32(1 / length);
  const roundStatistic = plan.flaw === 'roundedStatistics' ? formatOf(plan.resultDtype).round : f32;
  return (x) => {
    if (length === 0) return [0, Number.NaN];
    for (let i = 0; i < length; i++) terms[i] = x[i] * scale;
    const mean = roundStatistic(sum());
    for (let i = 0; i < length; i++) {
      x[i] = sub(x[i], mean);
      terms[i] = mul(x[i], x[i]) * scale;
    }
    const variance = add(sum(), epsilon);
    const rstd = roundStatistic(product === '910' ? exp(mul(-0.5, ln(variance))) : div(1, sqrt(variance)));
    for (let i = 0; i < length; i++) x[i] = add(mul(mul(x[i], rstd), weight[i]), bias[i]);
    if (plan.roundsTiesAway)
      for (let i = 0; i < length; i++) x[i] = roundTiesAway(x[i], BFLOAT16.mantissaBits);
    return [mean, rstd];
  };
}

export const LINE_KERNELS: Record<
  Exclude<AccumulatingId, 'matmul'>,
  (setting: KernelSetting) => LineKernel
> = {
  sum: createReduction,
  mean: createReduction,
  cumsum: createScan,
  softmax: createSoftmax,
  log_softmax: createSoftmax,
  rms_norm: createRmsNorm,
  layer_norm: createLayerNorm,
};
