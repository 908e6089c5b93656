import { type Phrase, phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Call, TensorType } from './call.ts';
import { listInputs, type Prediction } from './operator.ts';
import { OPERATORS } from './operators.ts';
import type { DeviceProduct } from './products.ts';

/** A user can choose this much before there is a tensor. Every required input has `dtype`. */
export interface CallChoice extends Pick<Call, 'operator' | 'outDtype' | 'inplace'> {
  dtype: Dtype;
}

/** A signature is a choice whose output dtype is settled. */
export interface CallSignature extends CallChoice {
  outDtype: Dtype;
}

function createSampleCall({ operator, dtype, outDtype, inplace }: CallChoice, rank = 1): Call<TensorType> {
  const input = { dtype, shape: Array<number>(rank).fill(1) };
  const inputs = listInputs(OPERATORS[operator]).map(({ optional }) => (optional ? null : input));
  return { operator, inputs, attributes: {}, outDtype, inplace };
}

/** This says what aclnn is expected to answer. The device has the last word. */
export function predictCall(call: Call<TensorType>, product: DeviceProduct): Prediction {
  if (product === 'unknown') return { outcome: 'unknown', reason: phrase('prediction.unknownChip') };
  return OPERATORS[call.operator].predict(call, product);
}

export function predictChoice(choice: CallChoice, product: DeviceProduct, rank = 1): Prediction {
  return predictCall(createSampleCall(choice, rank), product);
}

/** In place, this returns the input's dtype whatever the choice asks for. */
export function outDtypeOf(choice: CallChoice): Dtype {
  return OPERATORS[choice.operator].infer(createSampleCall(choice)).outputs[0].dtype;
}

/** This lists what Huawei's API page gets wrong or leaves out about such a call. */
export function errataFor(choice: CallChoice): Phrase[] {
  return OPERATORS[choice.operator].listErrata(createSampleCall(choice));
}
