import type { Dtype } from '../numbers/dtypes.ts';
import { type AttributeValue, readAttribute } from './attributes.ts';
import type { Arguments, TensorType } from './call.ts';
import { listInputs, listOutputs, listParameters, type OperatorBase } from './operator.ts';

/** A tensor's `index` is its position among the call's inputs, or among the operator's outputs. */
export type Argument = { name: string } & (
  | { kind: 'input' | 'output'; index: number }
  | { kind: 'outDtype'; dtype: Dtype }
  | AttributeValue
);

/** Lists phase one's arguments in the order of the C prototype, for koffi and for the code exports. */
export function listArguments(operator: OperatorBase, call: Arguments<TensorType>): Argument[] {
  return listParameters(operator, call.inplace).map((parameter) => {
    const { name, kind } = parameter;
    if (kind === 'input') return { name, kind, index: listInputs(operator).indexOf(parameter) };
    if (kind === 'output') return { name, kind, index: listOutputs(operator).indexOf(parameter) };
    if (kind === 'outDtype') return { name, kind, dtype: operator.infer(call).outputs[0].dtype };
    return { name, ...readAttribute(parameter, call.attributes) };
  });
}
