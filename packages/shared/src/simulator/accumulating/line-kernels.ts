import { epsilonOf } from '../../catalog/accumulating/norms.ts';
import type { AccumulatingId } from '../../catalog/accumulating/operators.ts';
import type { Call } from '../../catalog/call.ts';
import { wrapInteger } from '../../catalog/elementwise/casts.ts';
import { isRegbase, type ProductId } from '../../catalog/products.ts';
import { partsAt } from '../../numbers/codec.ts';
import { type Dtype, formatOf, isInteger } from '../../numbers/dtypes.ts';
import { BFLOAT16, roundTiesAway } from '../../numbers/ieee.ts';
import { findLargest, once, type Pass } from '../../tensor/line-passes.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { add, div, exp, f16, f32, ln, mul, sqrt, sub } from '../float32.ts';
import { ORDERS } from './orders.ts';
import type { SumPlan } from './plan.ts';

/** A line kernel's passes turn the terms in `x` into their results, and put the line's single values in `singles`. */
export type LineKernel = (setting: KernelSetting) => Pass[];

export interface KernelSetting {
  call: Call<Dense>;
  plan: SumPlan;
  product: ProductId;
  x: Float64Array;
  singles: Float64Array;
}

/** Returns the function that sums what has been written into `terms`. */
function createAdder({ plan, x: { length } }: KernelSetting): { terms: Float32Array; sum(): number } {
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

const createScan: LineKernel = ({ plan, x }) => {
  const addTerm = additionIn(plan.accumulator);
  return [
    (first, end) => {
      for (let i = Math.max(first, 1); i < end; i++) x[i] = addTerm(x[i - 1], x[i]);
    },
  ];
};

/**
 * Sklansky's network doubles the length of the finished runs at each level: it adds the last sum of each lower
 * half to all of the upper half. Each result is then the sum of its terms in the order `tree`.
 */
const createPrefixNetwork: LineKernel = ({ x }) =>
  Array.from({ length: Math.ceil(Math.log2(Math.max(1, x.length))) }, (_, level): Pass => {
    const half = 2 ** level;
    return (first, end) => {
      for (let i = first; i < end; i++) if (i & half) x[i] = add(x[(i & -half) - 1], x[i]);
    };
  });

const createReduction: LineKernel = (setting) => {
  const { call, plan, product, x, singles } = setting;
  const { length } = x;
  const { accumulator } = plan;
  const isMean = call.operator === 'mean';
  if (accumulator !== 'float32') {
    const wrap = (sum: number): number =>
      isInteger(accumulator) && accumulator !== 'bool' ? Number(wrapInteger(BigInt(sum), accumulator)) : sum;
    return [
      ...createScan(setting),
      once(() => {
        singles[0] = wrap(x.at(-1) ?? 0) / (isMean ? length : 1);
      }),
    ];
  }
  const { terms, sum } = createAdder(setting);
  // Mean scales each term before it sums. On the 950, it scales the sum.
  const scale = isMean ? f32(1 / length) : 1;
  const termScale = isRegbase(product) ? 1 : scale;
  return [
    (first, end) => {
      for (let i = first; i < end; i++) terms[i] = x[i] * termScale;
    },
    once(() => {
      singles[0] = length > 1 ? mul(sum(), scale / termScale) : (x[0] ?? (isMean ? Number.NaN : 0));
    }),
  ];
};

const createFloat64Softmax: LineKernel = ({ call, x }) => {
  let largest = 0;
  let total = 0;
  return [
    (first, end) => {
      largest = findLargest(x, first, end, first === 0 ? -Infinity : largest);
    },
    (first, end) => {
      if (first === 0) total = 0;
      for (let i = first; i < end; i++) total += Math.exp(x[i] - largest);
    },
    (first, end) => {
      const logarithm = Math.log(total);
      for (let i = first; i < end; i++)
        x[i] = call.operator === 'softmax' ? Math.exp(x[i] - largest) / total : x[i] - largest - logarithm;
    },
  ];
};

const createSoftmax: LineKernel = (setting) => {
  const { call, plan, product, x } = setting;
  if (plan.accumulator === 'float64') return createFloat64Softmax(setting);
  const { terms, sum } = createAdder(setting);
  const roundDifference = plan.flaw === 'float16Difference' ? f16 : f32;
  const takesLogarithm = call.operator === 'log_softmax';
  let largest = 0;
  let total = 0;
  return [
    (first, end) => {
      largest = findLargest(x, first, end, first === 0 ? -Infinity : largest);
    },
    (first, end) => {
      for (let i = first; i < end; i++) {
        const difference = roundDifference(x[i] - largest);
        terms[i] = exp(difference);
        x[i] = takesLogarithm ? difference : terms[i];
      }
    },
    (first, end) => {
      if (first === 0) total = sum();
      const logarithm = ln(total);
      const reciprocal = div(1, total);
      if (takesLogarithm) for (let i = first; i < end; i++) x[i] = sub(x[i], logarithm);
      else if (product === '310p') for (let i = first; i < end; i++) x[i] = mul(x[i], reciprocal);
      else for (let i = first; i < end; i++) x[i] = div(x[i], total);
    },
  ];
};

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

const createRmsNorm: LineKernel = (setting) => {
  const { call, plan, x, singles } = setting;
  const { length } = x;
  const { terms, sum } = createAdder(setting);
  const gamma = readWeights(call, 1, length, 1);
  const epsilon = f32(epsilonOf(call));
  const roundScaled = plan.flaw === 'roundsTwice' ? f16 : f32;
  return [
    (first, end) => {
      for (let i = first; i < end; i++) terms[i] = x[i] * x[i];
    },
    (first, end) => {
      if (first === 0) singles[0] = div(1, sqrt(add(mul(sum(), f32(1 / length)), epsilon)));
      const rstd = singles[0];
      for (let i = first; i < end; i++) x[i] = mul(roundScaled(mul(x[i], rstd)), gamma[i]);
    },
  ];
};

const createLayerNorm: LineKernel = (setting) => {
  const { call, plan, product, x, singles } = setting;
  const { length } = x;
  if (length === 0) return [once(() => singles.set([0, Number.NaN]))];
  const { terms, sum } = createAdder(setting);
  const weight = readWeights(call, 1, length, 1);
  const bias = readWeights(call, 2, length, 0);
  const epsilon = f32(epsilonOf(call));
  const scale = f32(1 / length);
  const roundStatistic = plan.flaw === 'roundedStatistics' ? formatOf(plan.resultDtype).round : f32;
  const invertRoot = (variance: number): number =>
    product === '910' ? exp(mul(-0.5, ln(variance))) : div(1, sqrt(variance));
  return [
    (first, end) => {
      for (let i = first; i < end; i++) terms[i] = x[i] * scale;
    },
    (first, end) => {
      if (first === 0) singles[0] = roundStatistic(sum());
      const mean = singles[0];
      for (let i = first; i < end; i++) {
        x[i] = sub(x[i], mean);
        terms[i] = mul(x[i], x[i]) * scale;
      }
    },
    (first, end) => {
      if (first === 0) singles[1] = roundStatistic(invertRoot(add(sum(), epsilon)));
      const rstd = singles[1];
      for (let i = first; i < end; i++) x[i] = add(mul(mul(x[i], rstd), weight[i]), bias[i]);
      if (plan.roundsTiesAway)
        for (let i = first; i < end; i++) x[i] = roundTiesAway(x[i], BFLOAT16.mantissaBits);
    },
  ];
};

export const LINE_KERNELS: Record<Exclude<AccumulatingId, 'matmul'>, LineKernel> = {
  sum: createReduction,
  mean: createReduction,
  cumsum: (setting) => (setting.plan.order === 'tree' ? createPrefixNetwork : createScan)(setting),
  softmax: createSoftmax,
  log_softmax: createSoftmax,
  rms_norm: createRmsNorm,
  layer_norm: createLayerNorm,
};
