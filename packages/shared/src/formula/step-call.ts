import { parseScalar } from '../catalog/attributes.ts';
import type { Call, TensorType } from '../catalog/call.ts';
import { allocate } from '../numbers/codec.ts';
import { type Dtype, isInteger } from '../numbers/dtypes.ts';
import { ValueStore } from '../tensor/store.ts';
import { type Dense, type Tensor, toTensor } from '../tensor/tensor.ts';
import { type FormulaCall, type FormulaStep, findCastDtype } from './formula.ts';

/** As in PyTorch, a literal takes the dtype of the tensor beside it, unless that cannot hold its kind of number. */
function constantDtype(value: number | bigint, beside: Dtype): Dtype {
  if (typeof value === 'number') return isInteger(beside) ? 'float32' : beside;
  return beside === 'bool' ? 'int64' : beside;
}

/** Stores a constant operand as a tensor of rank 0. Throws if an integer dtype cannot hold it. */
export function storeConstant(text: string, beside: Dtype): Tensor & Dense {
  const value = parseScalar(text);
  const elements = allocate(constantDtype(value, beside), 1);
  new ValueStore(elements).write(0, 1, () => value);
  return toTensor({ ...elements, shape: [] });
}

/** Returns the aclnn call of one step. `earlier` holds the outputs of the steps before it. */
export function createStepCall<T extends TensorType>(
  { inputs }: Pick<FormulaCall<T>, 'inputs'>,
  step: FormulaStep,
  earlier: readonly T[],
): Call<T | Tensor> {
  const { operator, operands, attributes } = step;
  const tensors = operands.map((operand) => {
    if ('constant' in operand) return null;
    return 'input' in operand ? inputs[operand.input] : earlier[operand.step];
  });
  const beside = tensors.find((tensor) => tensor !== null)?.dtype ?? 'float32';
  const all = operands.map((operand, index) =>
    'constant' in operand ? storeConstant(operand.constant, beside) : tensors[index],
  );
  return { operator, inputs: all, attributes, outDtype: findCastDtype(step, inputs), inplace: false };
}
