import { excerpt, InputError } from '../messages/phrase.ts';
import { type Dtype, isInteger } from '../numbers/dtypes.ts';
import { checkLimits, printShape, type Shape, sameShape } from '../tensor/shape.ts';
import type { Tensor } from '../tensor/tensor.ts';
import { type Attributes, checkAttribute } from './attributes.ts';
import { listAttributes, listInputs, type OperatorBase, selectSymbol } from './operator.ts';
import type { OperatorId } from './operators.ts';

export interface TensorType {
  dtype: Dtype;
  shape: Shape;
}

export interface Arguments<T extends TensorType = Tensor> {
  /** The list has one entry for each input parameter, in order. Null leaves an optional input out. */
  inputs: readonly (T | null)[];
  attributes: Attributes;
  /** `outDtype` is the dtype of the first output. Null asks for the operator's default. */
  outDtype: Dtype | null;
  /** In place, the first output is written to the first input. */
  inplace: boolean;
  /** CANN is asked to give the same bits in every run, which can be slower. */
  deterministic?: boolean;
}

export interface Call<T extends TensorType = Tensor> extends Arguments<T> {
  operator: OperatorId;
}

/** No operator's first input is optional. */
export function firstInput<T extends TensorType>({ inputs }: Pick<Arguments<T>, 'inputs'>): T {
  const [input] = inputs;
  if (!input) throw new InputError('call.noInput');
  return input;
}

/** This is a call, or a formula's call, with inputs of another type. */
type WithInputs<Given, To> = Given extends unknown
  ? Omit<Given, 'inputs'> & { inputs: readonly (To | null)[] }
  : never;

export function mapInputs<Given extends Arguments<TensorType>, To extends TensorType>(
  call: Given,
  convert: (input: NonNullable<Given['inputs'][number]>, index: number) => To,
): WithInputs<Given, To> {
  const inputs = call.inputs.map((input, index) => (input ? convert(input, index) : null));
  return { ...call, inputs } as unknown as WithInputs<Given, To>;
}

export function presentInputs<T extends TensorType>({ inputs }: Arguments<T>): T[] {
  return inputs.filter((input) => input !== null);
}

/** Replaces the inputs that are present with `tensors`, in order. */
export function replaceInputs<T extends TensorType>(call: Call<TensorType>, tensors: readonly T[]): Call<T> {
  let next = 0;
  return mapInputs(call, () => tensors[next++]);
}

/** A function with fractional results gives float32 for integers, as it does in PyTorch. */
export const defaultOutDtype = (dtype: Dtype): Dtype => (isInteger(dtype) ? 'float32' : dtype);

/** Returns the first output's dtype. `usual` is the operator's default for these inputs. */
export function resolveOutDtype(call: Arguments<TensorType>, usual: Dtype): Dtype {
  return call.inplace ? firstInput(call).dtype : (call.outDtype ?? usual);
}

/** In place, the output is the first input, so it cannot have another dtype. */
export function checkInplaceDtype(dtype: Dtype, call: Pick<Arguments, 'outDtype' | 'inplace'>): void {
  const { outDtype, inplace } = call;
  if (inplace && outDtype !== null && outDtype !== dtype) {
    throw new InputError('call.inplaceOutput', { dtype, outDtype });
  }
}

function checkArguments(operator: OperatorBase, call: Arguments<TensorType>): void {
  const symbol = selectSymbol(operator.names, call.inplace);
  const inputs = listInputs(operator);
  if (call.inputs.length !== inputs.length) {
    const names = inputs.map(({ name }) => name).join(', ');
    throw new InputError('call.inputCount', { symbol, names, given: call.inputs.length });
  }
  const missing = inputs.find(({ optional }, index) => !optional && !call.inputs[index]);
  if (missing) throw new InputError('call.missingInput', { symbol, name: missing.name });

  const attributes = listAttributes(operator);
  const unknown = Object.keys(call.attributes).find((key) => attributes.every(({ name }) => name !== key));
  if (unknown !== undefined)
    throw new InputError('call.unknownAttribute', { symbol, name: excerpt(unknown) });
  for (const parameter of attributes) checkAttribute(parameter, call.attributes);
  checkInplaceDtype(firstInput(call).dtype, call);
}

/**
 * Throws an `InputError` for a call that fits no prototype, or whose outputs are past the limits. Call it
 * before allocating anything for a call that came from outside.
 */
export function inferOutputs(operator: OperatorBase, call: Arguments<TensorType>): TensorType[] {
  checkArguments(operator, call);
  const { outputs } = operator.infer(call);
  for (const { shape, dtype } of outputs) checkLimits(shape, dtype);
  const { shape } = firstInput(call);
  if (call.inplace && !sameShape(outputs[0].shape, shape)) {
    throw new InputError('call.inplaceShape', {
      shape: printShape(shape),
      outShape: printShape(outputs[0].shape),
    });
  }
  return outputs;
}
