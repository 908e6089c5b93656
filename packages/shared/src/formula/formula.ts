import type { Attributes } from '../catalog/attributes.ts';
import { type Arguments, type Call, firstInput, type TensorType } from '../catalog/call.ts';
import type { CallChoice } from '../catalog/check.ts';
import { isAccumulating, type OperatorId, symbolOf } from '../catalog/operators.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Shape } from '../tensor/shape.ts';
import type { Tensor } from '../tensor/tensor.ts';

/** A span is a part of a formula's text, in UTF-16 units. It ends before `to`. */
export interface Span {
  from: number;
  to: number;
}

/**
 * `input` indexes the formula's inputs, and `step` its earlier steps. A constant is a literal where aclnn takes
 * only a tensor, as in `1 - x`. It is written like a scalar, and the reference counts it as its float64 or int64.
 * An optional tensor can be omitted.
 */
export type Operand = { input: number } | { step: number } | { constant: string } | { omitted: true };

/** A transpose swaps these two axes. */
export type Swap = readonly [number, number];

/** A step is one aclnn call of a formula. */
export interface FormulaStep {
  operator: OperatorId;
  operands: readonly Operand[];
  attributes: Attributes;
  /** A matrix product takes these of its operands as transposed views, so no call copies them. */
  swaps?: readonly (Swap | null)[];
  /** An RMSNorm without a weight gets ones of this shape. The default is the last axis. */
  gammaShape?: Shape;
  /** Only a cast, and a sum with `dtype=`, names its output's dtype. */
  outDtype: Dtype | null;
  /** A cast such as `.to(x.dtype)` takes the dtype of the input of this index. Use `findCastDtype` to read both. */
  dtypeOf?: number;
  /** The text is the step with all its operands, as it was typed: `1 + exp(x)`. */
  text: string;
  /** The label leaves out the operands that are steps themselves: `1 + …`. */
  label: string;
  span: Span;
  /** A line such as `t = exp(x)` gives its last step a name. */
  name?: string;
}

/** A formula is plain data, so it can cross to a worker. It has at least one step, and the last gives the result. */
export interface Formula {
  text: string;
  /** These are the names of the tensors, in the order of their first use. */
  inputs: readonly string[];
  steps: readonly FormulaStep[];
}

export function findCastDtype(
  { outDtype, dtypeOf }: Pick<FormulaStep, 'outDtype' | 'dtypeOf'>,
  inputs: readonly (TensorType | null)[],
): Dtype | null {
  return dtypeOf === undefined ? outDtype : (inputs[dtypeOf]?.dtype ?? null);
}

/** This stands in an operator's place wherever a formula is called. */
export const FORMULA = 'formula';

/**
 * A formula is called like an operator, so the same analysis, plots and exports serve both. It has no
 * attributes and no in-place form, and its last step decides the output's dtype.
 */
export interface FormulaCall<T extends TensorType = Tensor> extends Arguments<T> {
  operator: typeof FORMULA;
  formula: Formula;
}

export type AnyCall<T extends TensorType = Tensor> = Call<T> | FormulaCall<T>;

/** `inputs` are in the order of the formula's names. */
export function createFormulaCall<T extends TensorType>(
  formula: Formula,
  inputs: readonly T[],
): FormulaCall<T> {
  return { operator: FORMULA, formula, inputs, attributes: {}, outDtype: null, inplace: false };
}

/** Gives a single operator's call as a formula of one step, whose inputs are called x, y and z. */
export function asFormulaCall<T extends TensorType>(call: AnyCall<T>): FormulaCall<T> {
  if (call.operator === FORMULA) return call;
  const { operator, inputs, attributes, deterministic } = call;
  const step: FormulaStep = {
    operator,
    operands: inputs.map((tensor, input) => (tensor ? { input } : { omitted: true })),
    attributes,
    outDtype: call.inplace ? firstInput(call).dtype : call.outDtype,
    text: operator,
    label: operator,
    span: { from: 0, to: operator.length },
  };
  const names = inputs.map((_, index) => 'xyz'[index] ?? `x${index + 1}`);
  return {
    ...createFormulaCall({ text: operator, inputs: names, steps: [step] }, []),
    inputs,
    deterministic,
  };
}

/** Says whether the formula was written as one function. `linear` and `clamp` are one, but have two steps. */
export const isOneFunction = ({ steps }: Formula): boolean =>
  steps.every(({ span }) => span.from === steps[0].span.from && span.to === steps[0].span.to);

/** Says whether a result rests on a sum of many terms. */
export const accumulates = (call: AnyCall<TensorType>): boolean =>
  call.operator === FORMULA
    ? call.formula.steps.some(({ operator }) => isAccumulating(operator))
    : isAccumulating(call.operator);

/** A formula's choice holds the text alone, so that code without the parser can pass it on. */
export interface FormulaChoice extends Pick<CallChoice, 'dtype' | 'deterministic'> {
  operator: typeof FORMULA;
  formula: string;
}

export type AnyChoice = CallChoice | FormulaChoice;

/** A pasted function brings lines that compute nothing. A header with a default value is not one of them. */
export const IDLE_LINES =
  /^[ \t]*(import \w[\w., ]*|from [\w.]+ import [\w., *]+|def \w+\([^=()]*\)( *->[\w. ]+)? *:)/gm;

/** Names a formula by the lines that compute. A line that is broken inside brackets goes on without a semicolon. */
export function printOnOneLine(text: string): string {
  const lines = text
    .replace(/#.*/g, '')
    .replace(IDLE_LINES, '')
    .split('\n')
    .map((line) => line.trim());
  let joined = '';
  let openBrackets = 0;
  for (const line of lines.filter(Boolean)) {
    if (joined) joined += openBrackets > 0 ? ' ' : '; ';
    joined += line;
    openBrackets += line.split('(').length - line.split(')').length;
  }
  return joined;
}

/** Returns the aclnn function's name, or the formula on one line. */
export function nameCall(call: AnyCall<TensorType> | AnyChoice): string {
  if (call.operator !== FORMULA) return symbolOf(call.operator, call.inplace);
  return printOnOneLine(typeof call.formula === 'string' ? call.formula : call.formula.text);
}
