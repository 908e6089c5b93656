import type { Dtype } from '../numbers/dtypes.ts';
import { type Attributes, type AttributeValue, isDerived, readAttribute } from './attributes.ts';
import type { Arguments, TensorType } from './call.ts';
import { listAttributes, listInputs, listOutputs, listParameters, type OperatorBase } from './operator.ts';
import type { DeviceProduct } from './products.ts';

/** A tensor's `index` is its position among the call's inputs, or among the operator's outputs. */
export type Argument = { name: string } & (
  | { kind: 'input' | 'output'; index: number }
  | { kind: 'outDtype'; dtype: Dtype }
  | AttributeValue
);

/** Returns every attribute as aclnn gets it on the product, also those that the call leaves out. */
export function completeAttributes(
  operator: OperatorBase,
  call: Arguments<TensorType>,
  product: DeviceProduct,
): Attributes {
  const entries = listAttributes(operator).map((parameter) => {
    const derive = 'derive' in parameter && isDerived(parameter, call.attributes) && parameter.derive;
    const { name } = parameter;
    return [name, derive ? derive(call, product) : (call.attributes[name] ?? parameter.default)];
  });
  return Object.fromEntries(entries);
}

/** Lists phase one's arguments in the order of the C prototype, for koffi and for the code exports. */
export function listArguments(
  operator: OperatorBase,
  call: Arguments<TensorType>,
  product: DeviceProduct,
): Argument[] {
  const attributes = completeAttributes(operator, call, product);
  return listParameters(operator, call.inplace).map((parameter) => {
    const { name, kind } = parameter;
    if (kind === 'input') return { name, kind, index: listInputs(operator).indexOf(parameter) };
    if (kind === 'output') return { name, kind, index: listOutputs(operator).indexOf(parameter) };
    if (kind === 'outDtype') return { name, kind, dtype: operator.infer(call).outputs[0].dtype };
    return { name, ...readAttribute(parameter, attributes) };
  });
}
