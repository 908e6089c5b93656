import { parseScalar } from '../catalog/attributes.ts';
import type { Call, TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { InputError } from '../messages/phrase.ts';
import { allocate } from '../numbers/codec.ts';
import { type Dtype, isInteger } from '../numbers/dtypes.ts';
import { checkLimits, printShape, type Shape, sizeOf } from '../tensor/shape.ts';
import { ValueStore } from '../tensor/store.ts';
import { type Dense, type Tensor, toDense, toTensor } from '../tensor/tensor.ts';
import { swapLastAxes, transposeLayout } from '../tensor/transpose.ts';
import { type FormulaCall, type FormulaStep, findCastDtype, type Operand, type Swap } from './formula.ts';

/** As in PyTorch, a literal takes the dtype of the tensor beside it, unless that cannot hold its kind of number. */
function constantDtype(value: number | bigint, beside: Dtype): Dtype {
  if (typeof value === 'number') return isInteger(beside) ? 'float32' : beside;
  return beside === 'bool' ? 'int64' : beside;
}

/** Stores a constant operand as a tensor, of rank 0 by default. Throws if an integer dtype cannot hold it. */
function storeConstant(text: string, beside: Dtype, shape: Shape = []): Tensor & Dense {
  const value = parseScalar(text);
  checkLimits(shape, beside);
  const elements = allocate(constantDtype(value, beside), sizeOf(shape));
  new ValueStore(elements).write(0, sizeOf(shape), () => value);
  return toTensor({ ...elements, shape });
}

/** A view stays a view of the same storage. A dense tensor stays dense, so it is copied. */
function transpose<T extends TensorType>(tensor: T, swap: Swap): T {
  const { shape } = tensor;
  const axes = swap.map((axis) => (axis < 0 ? axis + shape.length : axis)).sort((a, b) => a - b);
  if (shape.length > 1 && (axes[0] !== shape.length - 2 || axes[1] !== shape.length - 1))
    throw new InputError('formula.otherAxes', { shape: printShape(shape) });
  if ('strides' in tensor) return { ...tensor, ...transposeLayout(tensor as T & Tensor) };
  if (!('bytes' in tensor)) return { ...tensor, shape: swapLastAxes(shape) };
  const view = toTensor(tensor as T & Dense);
  return { ...tensor, ...toDense({ ...view, ...transposeLayout(view) }) };
}

/** Returns the aclnn call of one step. `earlier` holds the outputs of the steps before it. */
export function createStepCall<T extends TensorType>(
  { inputs, deterministic }: Pick<FormulaCall<T>, 'inputs' | 'deterministic'>,
  step: FormulaStep,
  earlier: readonly T[],
): Call<T | Tensor> {
  const { operator, operands, attributes, swaps } = step;
  const tensors = operands.map((operand, index) => {
    const tensor = pickOperand(operand, inputs, earlier);
    const swap = swaps?.[index];
    return tensor && swap ? transpose(tensor, swap) : (tensor ?? null);
  });
  const beside = tensors.find((tensor) => tensor !== null) ?? { dtype: 'float32', shape: [] };
  const all = operands.map((operand, index) => {
    if (!('constant' in operand)) return tensors[index];
    // RmsNorm takes no number for its gamma, but a tensor as long as the axis that it normalises.
    const shape = operator === 'rms_norm' ? (step.gammaShape ?? beside.shape.slice(-1)) : [];
    return storeConstant(operand.constant, beside.dtype, shape);
  });
  const call = { operator, inputs: all, attributes, outDtype: findCastDtype(step, inputs), inplace: false };
  return deterministic ? { ...call, deterministic } : call;
}

/** Returns what belongs to the operand, if it is an input or a step. */
export function pickOperand<Input, Step>(
  operand: Operand,
  inputs: readonly Input[],
  steps: readonly Step[],
): Input | Step | undefined {
  if ('input' in operand) return inputs[operand.input];
  return 'step' in operand ? steps[operand.step] : undefined;
}

/** A typed step is its call without any elements, and the type of its first output. */
export interface TypedStep {
  call: Call<TensorType>;
  output: TensorType;
}

/** Unlike `inferSteps`, this checks no limits. */
export function listTypedSteps(call: FormulaCall<TensorType>): TypedStep[] {
  const inputs = call.inputs.map((input) => input && { dtype: input.dtype, shape: input.shape });
  const outputs: TensorType[] = [];
  return call.formula.steps.map((step) => {
    const stepCall = createStepCall({ ...call, inputs }, step, outputs);
    const [output] = OPERATORS[step.operator].infer(stepCall).outputs;
    outputs.push(output);
    return { call: stepCall, output };
  });
}
