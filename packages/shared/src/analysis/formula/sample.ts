import { mapInputs } from '../../catalog/call.ts';
import { FORMULA, type FormulaCall } from '../../formula/formula.ts';
import { allocate } from '../../numbers/codec.ts';
import { broadcastIndex } from '../../tensor/broadcast.ts';
import { createCopier, type Dense } from '../../tensor/tensor.ts';
import type { Assessment } from '../assessment.ts';

/** A sample is a formula's run, cut down to some elements of its result. Each tensor has one value for each. */
export interface Sample {
  call: FormulaCall<Dense>;
  given: FormulaCall<Dense>;
  steps: Dense[];
}

export function takeSample(
  { call, given, outputs }: Assessment,
  steps: readonly Dense[],
  elements: readonly number[],
): Sample {
  if (call.operator !== FORMULA || given.operator !== FORMULA)
    throw new TypeError('Only a formula has steps.');
  const { shape } = outputs[0].output;
  function gather(tensor: Dense): Dense {
    const gathered = { ...allocate(tensor.dtype, elements.length), shape: [elements.length] };
    const copy = createCopier(tensor, gathered);
    for (const [i, element] of elements.entries()) copy(broadcastIndex(tensor.shape, shape, element), i);
    return gathered;
  }
  return { call: mapInputs(call, gather), given: mapInputs(given, gather), steps: steps.map(gather) };
}
