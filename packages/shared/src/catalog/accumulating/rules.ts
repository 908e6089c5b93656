import type { Phrase } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Arguments, TensorType } from '../call.ts';
import type { Description } from '../description.ts';
import type { OperatorBase, Prediction } from '../operator.ts';
import type { ProductId } from '../products.ts';

/** A checked call has passed the checks of its dtypes, shapes and rank that all these operators share. */
export interface CheckedCall extends Arguments<TensorType> {
  outDtype: Dtype;
  product: ProductId;
}

export interface AccumulatingRules
  extends Description,
    Pick<OperatorBase, 'names' | 'parameters' | 'documentedOn' | 'findHazard'> {
  /** A reduction has one result for each line of its input. A scan, a softmax and a norm have one for each term. */
  kind: 'reduction' | 'scan' | 'softmax' | 'norm' | 'matmul';
  /** A2, A3 and the 950 take these dtypes. The others take no bfloat16. */
  inputs: readonly Dtype[];
  outputs: readonly Dtype[];
  maxRank?: number;
  /** aclnn answers a shape that does not fit with this status, if that is not the usual one. */
  mismatchStatus?: number;
  /** Returns the dtype of the output that torch_npu would allocate. */
  usualDtype(inputs: readonly Dtype[]): Dtype;
  /** Makes the operator's own checks. It returns undefined if they pass. */
  check?(call: CheckedCall): Prediction | undefined;
  /** Says what a user would not expect of a call that is accepted. */
  remark?(call: Omit<CheckedCall, 'product'>): Phrase | undefined;
}
