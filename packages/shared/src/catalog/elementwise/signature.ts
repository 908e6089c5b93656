import type { Dtype } from '../../numbers/dtypes.ts';
import { readAttribute } from '../attributes.ts';
import { type Arguments, firstInput, presentInputs, resolveOutDtype, type TensorType } from '../call.ts';
import { type DeviceProduct, isRegbase } from '../products.ts';
import type { ElementwiseRules, HostPlan, Signature } from './rules.ts';

const dtypeOfScalar = (value: number | bigint): Dtype => (typeof value === 'bigint' ? 'int64' : 'float64');

/** Returns the scalar that takes the place of a second tensor, in a map of scalars by name. */
export const scalarOperandOf = <Scalar>(scalars: ReadonlyMap<string, Scalar>): Scalar | undefined =>
  scalars.get('other') ?? scalars.get('exponent');

export function signatureOf(rules: ElementwiseRules, call: Arguments<TensorType>): Signature {
  const scalars = new Map<string, number | bigint>();
  for (const parameter of rules.parameters) {
    if (!('default' in parameter)) continue;
    const { value } = readAttribute(parameter, call.attributes);
    if (typeof value === 'number' || typeof value === 'bigint') scalars.set(parameter.name, value);
  }
  const self = firstInput(call).dtype;
  const scalar = scalarOperandOf(scalars);
  const other = scalar === undefined ? (call.inputs[1]?.dtype ?? self) : dtypeOfScalar(scalar);
  const operands = { self, other, scalars };
  const outDtype = resolveOutDtype(call, rules.usualDtype(operands));
  return { ...operands, outDtype, inplace: call.inplace, tensors: presentInputs(call) };
}

/** Returns the rules as the product's host code has them. */
export const rulesOn = (rules: ElementwiseRules, product: DeviceProduct): ElementwiseRules =>
  isRegbase(product) ? { ...rules, ...rules.regbase } : rules;

export const resultDtypeOf = ({ kernelDtype, resultDtype }: HostPlan): Dtype => resultDtype ?? kernelDtype;
