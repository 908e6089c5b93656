import { mapInputs } from '../../catalog/call.ts';
import { readStored } from '../../formats/stored-tensor.ts';
import type { AnyCall } from '../../formula/formula.ts';
import { inferResults } from '../../formula/infer.ts';
import { inputError } from '../../messages/any-phrase.ts';
import { allocate, countOf, partsAt, writeParts } from '../../numbers/codec.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { printShape, type Shape, sameShape } from '../../tensor/shape.ts';
import { type Dense, type Tensor, toTensor } from '../../tensor/tensor.ts';
import type { Dump } from '../read/dump.ts';
import { applyWindow, chooseWindows, type Window } from './call-window.ts';
import type { KnownCall, TypedTensor } from './known-call.ts';

/** A call with a larger tensor is judged in windows of this size, which bounds the memory. */
export const JUDGED_ELEMENTS = 2 ** 22;
const BLOCK = 2 ** 16;

/** A read call has the elements of one window of the output, and those of the inputs that it needs. */
export interface ReadCall {
  call: AnyCall<Tensor>;
  window: Window;
  /** This is the shape of the whole output. */
  whole: Shape;
  readOutput(): Promise<Dense>;
}

function narrow(dense: Dense, dtype: Dtype): Dense {
  if (dense.dtype === dtype) return dense;
  const count = countOf(dense);
  const narrowed = { ...allocate(dtype, count), shape: dense.shape };
  for (let first = 0; first < count; first += BLOCK)
    writeParts(narrowed, first, partsAt(dense, first, Math.min(BLOCK, count - first)));
  return narrowed;
}

async function readWindow(dump: Dump, tensor: TypedTensor, window: Window): Promise<Dense> {
  const { stored, dtype } = await dump.openTensor(tensor);
  if (dtype !== tensor.dtype || !sameShape(stored.shape, tensor.shape))
    throw inputError('dump.otherType', {
      name: stored.storage.name,
      found: `${dtype} ${printShape(stored.shape)}`,
      recorded: `${tensor.dtype} ${printShape(tensor.shape)}`,
    });
  return narrow(await readStored(stored, applyWindow(stored, window)), dtype);
}

/** `most` limits each tensor's elements, as far as the call can be cut. The window holds the element `focus`. */
export async function readCall(
  dump: Dump,
  { call, output }: KnownCall,
  most: number,
  focus = 0,
): Promise<ReadCall> {
  const windows = chooseWindows(call, output.shape, most, focus);
  inferResults(mapInputs(call, ({ dtype }, index) => ({ dtype, shape: windows.inputs[index]?.shape ?? [] })));
  const inputs: (Tensor | null)[] = [];
  for (const [index, input] of call.inputs.entries()) {
    const window = windows.inputs[index];
    inputs.push(input && window && toTensor(await readWindow(dump, input, window)));
  }
  return {
    call: { ...call, inputs },
    window: windows.output,
    whole: output.shape,
    readOutput: () => readWindow(dump, output, windows.output),
  };
}
