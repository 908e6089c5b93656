import { InputError, type Phrase } from '../messages/phrase.ts';
import { allocate } from '../numbers/codec.ts';
import { bytesOf, type Dtype, isComplex, isInteger } from '../numbers/dtypes.ts';
import type { Value } from '../numbers/value.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';
import { checkLimits, sizeOf } from '../tensor/shape.ts';
import { ValueStore } from '../tensor/store.ts';
import type { Tensor } from '../tensor/tensor.ts';
import { parseView } from '../tensor/view.ts';
import type { TensorSpec } from './experiment.ts';
import { editedBits, editedValue, type Values } from './values.ts';

const BLOCK = 8192;

export interface BuiltInput {
  tensor: Tensor;
  /** The warnings report values that the dtype could not hold. */
  warnings: Phrase[];
}

/** Returns a function that gives the value that the user asked for at each storage index, including edits. */
export function typedValues(
  values: Values,
  { edits }: Pick<TensorSpec, 'edits'>,
  dtype: Dtype,
): (index: number) => Value {
  const roundToInteger = (value: Value): Value => (typeof value === 'number' ? Math.round(value) + 0 : value);
  const source =
    values.generated && isInteger(dtype) ? (index: number) => roundToInteger(values.at(index)) : values.at;
  if (Object.keys(edits).length === 0) return source;
  return (index) => (index in edits ? editedValue(edits[index]) : source(index));
}

/** Returns a dtype that holds the values as they were given for a tensor of `dtype`, before it rounds them. */
export function givenDtype({ stored }: Values, { edits }: Pick<TensorSpec, 'edits'>, dtype: Dtype): Dtype {
  // An integer dtype refuses what it cannot hold.
  if (isInteger(dtype)) return dtype;
  const isFileAlike = stored && !isInteger(stored.dtype) && isComplex(stored.dtype) === isComplex(dtype);
  if (isFileAlike && Object.keys(edits).length === 0) return stored.dtype;
  return isComplex(dtype) ? 'complex128' : 'float64';
}

/** Rounds the values once to `dtype`, and applies the view to them. */
export async function buildInput(
  values: Values,
  spec: Pick<TensorSpec, 'edits' | 'view'>,
  dtype: Dtype,
  options?: PaceOptions,
): Promise<BuiltInput> {
  checkLimits(values.shape, dtype);
  const layout = parseView(spec.view, values.shape);
  const count = sizeOf(values.shape);
  const fileBytes = values.stored?.dtype === dtype ? values.stored.bytes : undefined;
  // Nothing writes to an input, so a file's bytes need no copy.
  if (fileBytes && Object.keys(spec.edits).length === 0)
    return { tensor: { dtype, bytes: fileBytes, ...layout }, warnings: [] };
  const elements = allocate(dtype, count);
  const store = new ValueStore(elements);
  const typed = typedValues(values, spec, dtype);

  if (fileBytes) elements.bytes.set(fileBytes);
  else await forEachBlock(count, BLOCK, (first, length) => store.write(first, length, typed), options);

  for (const [key, edit] of Object.entries(spec.edits)) {
    const index = Number(key);
    if (index >= count) throw new InputError('tensor.outside', { last: index, stored: count });
    if (typeof edit !== 'string' && edit.dtype === dtype)
      elements.bytes.set(editedBits(edit).bytes, index * bytesOf(dtype));
    else if (fileBytes) store.write(index, 1, typed);
  }
  return { tensor: { ...elements, ...layout }, warnings: store.notes() };
}

/** Builds the tensor from which the true answers of a tensor of `dtype` are computed. */
export async function buildGiven(
  values: Values,
  spec: Pick<TensorSpec, 'edits' | 'view'>,
  dtype: Dtype,
  options?: PaceOptions,
): Promise<Tensor> {
  return (await buildInput(values, spec, givenDtype(values, spec, dtype), options)).tensor;
}
