import { distance } from 'fastest-levenshtein';
import { excerpt } from '../messages/phrase.ts';
import { type Dtype, dtypeNamed } from '../numbers/dtypes.ts';
import { FormulaError } from './error.ts';
import {
  CAST_METHODS,
  FUNCTION_NAMES,
  type FunctionId,
  type FunctionParameter,
  functionNamed,
  listFunctionParameters,
  MODULES,
  printUsage,
  REDUCTIONS,
} from './functions.ts';
import { TORCH_RMS_NORM } from './sum-functions.ts';
import type { Argument, CallExpression, Expression, Name } from './syntax.ts';

export interface BoundArgument {
  parameter: FunctionParameter;
  value: Expression;
}

export interface BoundCall {
  id: FunctionId;
  /** The arguments are in the order in which they are written. A method's owner is the first. */
  bound: BoundArgument[];
  parameters: FunctionParameter[];
  /** The module is what stands before the function's name, such as `torch`. */
  module: string | null;
}

const sortLetters = (word: string): string => [...word].sort().join('');

export function suggestFunction(name: string): string | undefined {
  const wanted = name.toLowerCase();
  // Swapped letters are the most common slip, and the edit distance counts them as two.
  const measure = (known: string) =>
    distance(known, wanted) / (sortLetters(known) === sortLetters(wanted) ? 4 : 1);
  const nearest = FUNCTION_NAMES.reduce((best, known) => (measure(known) < measure(best) ? known : best));
  return measure(nearest) <= Math.min(2, Math.floor(wanted.length / 3)) ? nearest : undefined;
}

function findFunction(callee: Name): FunctionId {
  const id = functionNamed(callee.name);
  if (id) return id;
  const text = excerpt(callee.name);
  if (REDUCTIONS.has(callee.name)) throw new FormulaError('formula.notYet', callee, { text });
  if (callee.name === 'tensor') throw new FormulaError('formula.tensorLiteral', callee);
  if (text.length === 1) throw new FormulaError('formula.tensorCalled', callee, { text });
  const suggestion = suggestFunction(callee.name);
  if (suggestion) throw new FormulaError('formula.misspeltFunction', callee, { text, suggestion });
  throw new FormulaError('formula.unknownFunction', callee, { text });
}

/** `max(x, 0)` is Python's, and compares. In `torch.max(x, 0)` and `x.max(0)`, the 0 is an axis. */
function isReduction({ owner, callee }: CallExpression, given: readonly Argument[]): boolean {
  if (callee.name !== 'max' && callee.name !== 'min') return false;
  if (given.length === 1 || given.some(({ keyword }) => /^(dim|axis|keepdims?)$/.test(keyword?.name ?? '')))
    return true;
  const second = given[1]?.value;
  const magnitude = second?.kind === 'minus' ? second.operand : second;
  return owner !== null && magnitude?.kind === 'number' && /^\d+$/.test(magnitude.text);
}

const moduleOf = ({ owner }: CallExpression): string | null =>
  owner?.kind === 'name' && MODULES.has(owner.name) ? owner.name : null;

/** A method's owner is its first argument. */
export const listGivenArguments = (call: CallExpression): Argument[] =>
  call.owner && !moduleOf(call) ? [{ keyword: null, value: call.owner }, ...call.arguments] : call.arguments;

function hasShapeArgument(given: readonly Argument[]): boolean {
  const [, second] = given;
  const isShape = second && !second.keyword && ['list', 'lastAxis', 'number'].includes(second.value.kind);
  return isShape || given.some(({ keyword }) => keyword?.name === 'normalized_shape');
}

/** Finds the function, and gives each argument its parameter, as Python does. */
export function bindCall(call: CallExpression): BoundCall {
  const { callee } = call;
  const id = findFunction(callee);
  const given = listGivenArguments(call);
  if (isReduction(call, given))
    throw new FormulaError('formula.reduction', callee, { text: callee.name, id });

  const all = id === 'rms_norm' && hasShapeArgument(given) ? TORCH_RMS_NORM : listFunctionParameters(id);
  const parameters = all.slice(0, CAST_METHODS.has(callee.name) ? 1 : undefined);
  const usage = printUsage(callee.name, parameters);
  const bound: BoundArgument[] = [];
  for (const [index, { keyword, value }] of given.entries()) {
    const text = excerpt(keyword?.name ?? '');
    const parameter = keyword
      ? parameters.find(({ names }) => names.includes(keyword.name))
      : parameters[index];
    if (!parameter)
      throw new FormulaError(keyword ? 'formula.keyword' : 'formula.extraArgument', keyword ?? value, {
        text,
        usage,
      });
    if (!keyword && given[index - 1]?.keyword) throw new FormulaError('formula.argumentOrder', value);
    if (bound.some((one) => one.parameter === parameter))
      throw new FormulaError('formula.repeatedArgument', keyword ?? value, { text, usage });
    bound.push({ parameter, value });
  }
  const present = bound.filter(({ value }) => value.kind !== 'name' || value.name !== 'None');
  const isAbsent = (parameter: FunctionParameter) => present.every((one) => one.parameter !== parameter);
  const missing =
    id === 'clamp' && present.length === 1
      ? parameters.find(isAbsent)
      : parameters.find((parameter) => parameter.isRequired && isAbsent(parameter));
  if (missing) {
    const span = { from: callee.from, to: call.to };
    throw new FormulaError('formula.missingArgument', span, { text: missing.names.at(-1) ?? '', usage });
  }
  return { id, bound: present, parameters, module: moduleOf(call) };
}

/** As dtypes, Python's own `float` and `int` have 64 bits, and `torch.float` and `torch.int` have 32. */
const PYTHON_TYPES = new Map<string, Dtype>([
  ['float', 'float64'],
  ['int', 'int64'],
  ['torch.int', 'int32'],
]);

export function readDtype(value: Expression): Dtype | undefined {
  if (value.kind === 'string') return dtypeNamed(value.text);
  return value.kind === 'name' ? (PYTHON_TYPES.get(value.name) ?? dtypeNamed(value.name)) : undefined;
}
