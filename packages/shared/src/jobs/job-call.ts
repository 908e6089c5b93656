import { firstInput, mapInputs, type TensorType } from '../catalog/call.ts';
import { listInputs } from '../catalog/operator.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { inputDtypeOf } from '../experiment/experiment.ts';
import { type Extents, findWrittenShape, fitShapes } from '../formula/fit-shapes.ts';
import {
  type AnyCall,
  accumulates,
  asFormulaCall,
  createFormulaCall,
  FORMULA,
  type FormulaCall,
  nameCall,
} from '../formula/formula.ts';
import { inferResults } from '../formula/infer.ts';
import { parseFormula } from '../formula/parse.ts';
import { InputError } from '../messages/phrase.ts';
import { sizeOf } from '../tensor/shape.ts';
import { type AnySignature, type FormulaSignature, findScalarForm } from './signature.ts';

// This file imports the parser, so the page's first paint must not import it.

type TypedFormula = Pick<FormulaSignature, 'formula' | 'dtype' | 'dtypes' | 'deterministic'>;

function describeFormulaCall(typed: TypedFormula, count: number): FormulaCall<TensorType> {
  const formula = parseFormula(typed.formula);
  const inputs = formula.inputs.map((name) => ({ dtype: inputDtypeOf(typed, name), shape: [count] }));
  return createFormulaCall(formula, inputs);
}

function describeVectorCall(signature: AnySignature, count: number): AnyCall<TensorType> {
  const setting = signature.deterministic && { deterministic: true };
  if (signature.operator === FORMULA) return { ...describeFormulaCall(signature, count), ...setting };
  const { operator, dtype, inputDtypes = [], attributes = {}, outDtype, inplace } = signature;
  const inputs = listInputs(OPERATORS[operator]).map((_, index) => ({
    dtype: inputDtypes[index] ?? dtype,
    shape: [count],
  }));
  return { operator, inputs, attributes, outDtype, inplace, ...setting };
}

function fitInputs<Given extends AnyCall<TensorType>>(call: Given, extents: Extents) {
  const shapes = fitShapes(asFormulaCall(call).formula, [], extents);
  return mapInputs(call, ({ dtype }, input) => ({ dtype, shape: shapes[input] }));
}

/** Returns the call that a signature stands for, with inputs for sums of these extents. */
export const describeSumCall = (signature: AnySignature, extents: Extents): AnyCall<TensorType> =>
  fitInputs(describeVectorCall(signature, 1), extents);

/** A model's rows are about this long. */
const LONGEST_ROW = 4096;

/** Returns the call that a signature stands for, with about `count` elements in each input. Without sums, each is a vector. */
export function describeCall(signature: AnySignature, count = 1): AnyCall<TensorType> {
  const call = describeVectorCall(signature, count);
  if (!accumulates(call)) return call;
  const { steps } = asFormulaCall(call).formula;
  const written = steps.map(findWrittenShape).find(Boolean);
  const isSquare = steps.some(({ operator }) => operator === 'matmul');
  const usual = isSquare ? Math.floor(Math.sqrt(count)) : Math.min(count, LONGEST_ROW);
  const length = written ? Math.max(1, sizeOf(written)) : usual;
  return fitInputs(call, { rows: Math.max(1, Math.floor(count / length)), length });
}

/** Throws an `InputError` for a signature that stands for no call. */
export function checkSignature(signature: AnySignature): AnyCall<TensorType> {
  const call = describeCall(signature);
  const { dtype, outDtype } = signature;
  const first = firstInput(call).dtype;
  if (first !== dtype) throw new InputError('job.dtype', { first, dtype });
  const [result] = inferResults(call);
  if (result.dtype !== outDtype) throw new InputError('job.outDtype', { dtype: result.dtype, outDtype });
  return call;
}

/** Throws an `InputError` unless the signature stands for a call with one tensor. */
export function checkSweepable(signature: AnySignature): void {
  const call = checkSignature(signature);
  if (accumulates(call)) throw new InputError('sweep.sums', { name: nameCall(call) });
  const tensors = call.inputs.length;
  if (tensors === 1) return;
  if (call.operator === FORMULA)
    throw new InputError('sweep.formulaTensors', { tensors, names: call.formula.inputs.join(', ') });
  const scalarForm = findScalarForm(call.operator);
  const params = { name: nameCall(call), tensors };
  throw scalarForm
    ? new InputError('sweep.tensorsOrScalar', { ...params, scalarForm })
    : new InputError('sweep.tensors', params);
}

/** Finds the dtypes of a formula's first input and of its result. Throws an `InputError` for a mistake in it. */
export function signFormula(typed: TypedFormula): FormulaSignature {
  const call = describeFormulaCall(typed, 1);
  const { dtype } = firstInput(call);
  const others = call.formula.inputs
    .map((name) => [name, inputDtypeOf(typed, name)] as const)
    .filter(([, own]) => own !== dtype);
  return {
    operator: FORMULA,
    dtype,
    outDtype: inferResults(accumulates(call) ? fitInputs(call, { rows: 1, length: 1 }) : call)[0].dtype,
    inplace: false,
    formula: typed.formula,
    ...(typed.deterministic && { deterministic: true }),
    ...(others.length > 0 && { dtypes: Object.fromEntries(others) }),
  };
}
