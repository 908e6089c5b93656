import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import type { AccumulatingOperator } from '../../catalog/accumulating/operators.ts';
import { type Call, presentInputs, type TensorType } from '../../catalog/call.ts';
import { accumulatingOf, asAccumulating } from '../../catalog/operators.ts';
import type { DeviceProduct } from '../../catalog/products.ts';
import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32, roundTiesAway } from '../../numbers/ieee.ts';
import { planSums, type SumPlan } from '../../simulator/accumulating/plan.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { roundingErrorOf } from '../digits.ts';
import { isLossy } from '../elementwise/host.ts';
import type { Observation } from '../observation.ts';

/** A sum call is an observed call that accumulates, with what aclnn is expected to do with it. */
export interface SumCall {
  call: Call<Dense>;
  rules: AccumulatingOperator;
  plan: SumPlan;
  product: DeviceProduct;
  /** This is the format to which the host or the cube rounds the inputs, if that can change one of them. */
  inputCast?: InputCast;
}

export interface InputCast {
  name: string;
  round(value: number): number;
  /** The cast changes a value by at most this share of it, or by `least`. */
  error: number;
  least: number;
}

function findInputCast(call: Call<Dense>, { inputDtype, hf32Bits }: SumPlan): InputCast | undefined {
  const dtypes = presentInputs(call).map(({ dtype }) => dtype);
  if (hf32Bits && dtypes.includes('float32')) {
    const round = (value: number): number => roundTiesAway(value, hf32Bits);
    return {
      name: 'HF32',
      round,
      error: powerOfTwo(-hf32Bits - 1),
      least: powerOfTwo(FLOAT32.minExponent - hf32Bits),
    };
  }
  if (!inputDtype || !dtypes.some((dtype) => isLossy(dtype, inputDtype))) return undefined;
  const format = formatOf(inputDtype);
  return {
    name: inputDtype,
    round: format.round,
    error: roundingErrorOf(format),
    least: format.ulpAt(0) / 2,
  };
}

/** The output dtype is taken from the output itself, since an imported one can have any. */
export function findSumCall(
  { call: observed, origin: { product } }: Pick<Observation, 'call' | 'origin'>,
  outDtype: Dtype,
): SumCall {
  const call = { ...observed, operator: asAccumulating(observed.operator), outDtype };
  const plan = planSums(call, product);
  return { call, rules: accumulatingOf(call.operator), plan, product, inputCast: findInputCast(call, plan) };
}

export function countTerms({ call, rules }: { call: Call<TensorType>; rules: AccumulatingOperator }): number {
  return rules.kind === 'matmul' ? matricesOf(call).depth : linesOf(rules, call).length;
}
