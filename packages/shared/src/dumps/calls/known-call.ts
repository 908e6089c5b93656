import type { TensorType } from '../../catalog/call.ts';
import { isAccumulating, OPERATORS } from '../../catalog/operators.ts';
import { type AnyCall, createFormulaCall, type FormulaCall } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { listTypedSteps } from '../../formula/step-call.ts';
import { InputError } from '../../messages/phrase.ts';
import { bytesOf, type Dtype, isInteger } from '../../numbers/dtypes.ts';
import { type Shape, sameShape } from '../../tensor/shape.ts';
import { type DumpCall, type DumpTensor, isTensor, listOutputValues } from '../read/dump-call.ts';
import { type CallFormula, writeCallFormula } from './call-formula.ts';

export type TypedTensor = DumpTensor & TensorType;

/** A known call is a dumped one in the catalog's terms. Its inputs are still in their files. */
export interface KnownCall {
  call: AnyCall<TypedTensor>;
  /** Only the first output is judged. */
  output: TypedTensor;
}

export const isPlainSum = ({ operator }: { operator: string }): boolean =>
  ['sum', 'mean', 'cumsum'].includes(operator);

const isTyped = (tensor: DumpTensor | undefined): tensor is TypedTensor =>
  tensor?.dtype !== undefined && tensor.shape !== undefined;

function parseCall({ text, tensors }: CallFormula): FormulaCall<TypedTensor> | undefined {
  const formula = parseFormula(text);
  const inputs = formula.inputs.map((name) => tensors.get(name));
  return inputs.every(isTyped) ? createFormulaCall(formula, inputs) : undefined;
}

const inferType = (call: FormulaCall<TensorType>): TensorType =>
  listTypedSteps(call)[call.formula.steps.length - 1].output;

/** A formula of one step, with no constant and no transpose, is a call of that step's operator. */
function asOperatorCall(call: FormulaCall<TypedTensor>, inplace: boolean, outDtype: Dtype) {
  const [step, ...later] = call.formula.steps;
  if (later.length > 0 || step.swaps?.some(Boolean) || step.operands.some((operand) => 'constant' in operand))
    return undefined;
  const { operator, attributes } = step;
  const inputs = step.operands.map((operand) => ('input' in operand ? call.inputs[operand.input] : null));
  const isInplace =
    inplace && OPERATORS[operator].names.inplaceSymbol !== undefined && inputs[0]?.dtype === outDtype;
  const isUsual = operator !== 'cast' && inferType(call).dtype === outDtype;
  return {
    operator,
    inputs,
    attributes,
    inplace: isInplace,
    outDtype: isInplace || isUsual ? null : outDtype,
  };
}

/** Says whether PyTorch cast the inputs first, and not the result afterwards. */
function castsInputs(call: FormulaCall<TensorType>, outDtype: Dtype): boolean {
  const { dtype } = inferType(call);
  const operators = call.formula.steps.map(({ operator }) => operator);
  if (dtype === outDtype || isPlainSum(call.formula.steps[0])) return false;
  const isNorm = operators[0] === 'layer_norm' || operators[0] === 'rms_norm';
  const isWidened = bytesOf(outDtype) > bytesOf(dtype) && !isInteger(outDtype);
  return isWidened || (operators.some(isAccumulating) && !isNorm) || operators.length > 1;
}

function findCall(dumped: DumpCall, dtype: Dtype, shape: Shape): AnyCall<TypedTensor> | undefined {
  const output = { dtype, rank: shape.length };
  const plain = writeCallFormula(dumped, { output });
  const first = plain && parseCall(plain);
  if (!first) return undefined;
  const needsCast = (tensor: DumpTensor): boolean => tensor.dtype !== dtype;
  const withCasts = castsInputs(first, dtype) && writeCallFormula(dumped, { output, needsCast });
  const call = withCasts ? parseCall(withCasts) : first;
  if (!call || !sameShape(inferType(call).shape, shape)) return undefined;
  return asOperatorCall(call, plain.inplace, dtype) ?? (inferType(call).dtype === dtype ? call : undefined);
}

/** Returns undefined unless the catalog has the call, with these arguments and for an output of this shape. */
export function findKnownCall(dumped: DumpCall): KnownCall | undefined {
  const output = listOutputValues(dumped).find(isTensor);
  if (!isTyped(output)) return undefined;
  try {
    const call = findCall(dumped, output.dtype, output.shape);
    return call && { call, output };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
