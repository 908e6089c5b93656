import type { OperatorId } from '../catalog/operators.ts';
import { buildInput } from '../experiment/build.ts';
import { defaultRange, scatterRange } from '../experiment/defaults.ts';
import { specOf, type TensorSpec } from '../experiment/experiment.ts';
import { valuesOf } from '../experiment/values.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Tensor } from '../tensor/tensor.ts';

/** Returns a vector over an input's usual range. */
export function usualVector(operator: OperatorId, dtype: Dtype, input: number, count: number): TensorSpec {
  const range = defaultRange(operator, dtype, input);
  return input === 0 ? specOf(range, [count]) : scatterRange(range, input, [count]);
}

export async function buildVector(spec: TensorSpec, dtype: Dtype): Promise<Tensor> {
  return (await buildInput(valuesOf(spec), spec, dtype)).tensor;
}
