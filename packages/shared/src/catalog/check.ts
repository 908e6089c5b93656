import { type Phrase, phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { usualShape } from './accumulating/usual-shapes.ts';
import type { Attributes } from './attributes.ts';
import type { Call, TensorType } from './call.ts';
import { isDocumented, listAttributes, listInputs, type Prediction } from './operator.ts';
import { OPERATORS, type OperatorId } from './operators.ts';
import type { Origin } from './origin.ts';
import type { DeviceProduct } from './products.ts';

/** A choice is the part of a call that a user can set without a tensor. */
export interface CallChoice extends Pick<Call, 'operator' | 'outDtype' | 'inplace' | 'deterministic'> {
  /** Every input has this dtype, unless `inputDtypes` gives it another. */
  dtype: Dtype;
  /** The list is in the order of the operator's inputs. */
  inputDtypes?: readonly Dtype[];
  attributes?: Attributes;
}

/** A signature is a choice whose output dtype is decided. */
export interface CallSignature extends CallChoice {
  outDtype: Dtype;
}

/** A sample has lines of this length, which every product takes. */
const SAMPLE_LENGTH = 16;

/** A sample stands for tensors of any shape, so it leaves out the attributes that suit only some. */
export function withoutAxes(operator: OperatorId, attributes: Attributes): Attributes {
  const axes = listAttributes(OPERATORS[operator]).filter((parameter) => 'isAxis' in parameter);
  return Object.fromEntries(
    Object.entries(attributes).filter(([key]) => axes.every(({ name }) => name !== key)),
  );
}

/**
 * Gives the call on small tensors, which is enough to find its output dtype and what aclnn says to its dtypes. Their
 * lengths are even, as 4-bit values need.
 */
function createSampleCall(choice: CallChoice, rank = 1): Call<TensorType> {
  const { operator, dtype, inputDtypes = [], attributes = {}, outDtype, inplace } = choice;
  const rules = OPERATORS[operator];
  const inputs = listInputs(rules).map((_, index) => ({
    dtype: inputDtypes[index] ?? dtype,
    shape:
      rules.family === 'accumulating'
        ? usualShape(rules, index, 1, SAMPLE_LENGTH)
        : Array<number>(rank).fill(2),
  }));
  return { operator, inputs, attributes: withoutAxes(operator, attributes), outDtype, inplace };
}

/** Predicts what aclnn will answer. A real device may answer differently. */
export function predictCall(call: Call<TensorType>, product: DeviceProduct): Prediction {
  if (product === 'unknown')
    return { outcome: 'unknown', reason: phrase('prediction.unknownChip'), about: 'chip' };
  return OPERATORS[call.operator].predict(call, product);
}

export function predictChoice(choice: CallChoice, product: DeviceProduct, rank = 1): Prediction {
  return predictCall(createSampleCall(choice, rank), product);
}

/** Says whether Huawei's documents leave the operator out for the product. */
export const isUndocumented = (operator: OperatorId, product: DeviceProduct, inplace = false): boolean =>
  product !== 'unknown' && !isDocumented(OPERATORS[operator], product, inplace);

/** Marks a simulated origin. Stored formats need not keep the mark, since whoever reads them can call this. */
export function markUndocumented(origin: Origin, operator: OperatorId, inplace = false): Origin {
  const isMarked = origin.kind === 'simulated' && isUndocumented(operator, origin.product, inplace);
  return isMarked ? { ...origin, undocumented: true } : origin;
}

/** Returns the first output's dtype. In place, that is the input's dtype, whatever the choice asks for. */
export function outDtypeOf(choice: CallChoice): Dtype {
  return OPERATORS[choice.operator].infer(createSampleCall(choice)).outputs[0].dtype;
}

/** Lists what Huawei's API page gets wrong or leaves out about such a call. */
export function errataFor(choice: CallChoice, product: DeviceProduct = 'unknown'): Phrase[] {
  return OPERATORS[choice.operator].listErrata(createSampleCall(choice), product);
}
