import type { Dtype } from '../../numbers/dtypes.ts';
import { type Argument, type DumpCall, type DumpTensor, isScalar, isTensor } from '../read/dump-call.ts';
import { findRule, type Rule, UnknownArgument } from './call-rules.ts';

// A dumped call is written as a formula, so that the formulas' rules decide which aclnn calls it makes. The text
// holds only the rules' templates and numbers, and nothing that a dump could choose.

const SYNONYMS = new Map(
  Object.entries({
    self: 'input',
    x: 'input',
    y: 'other',
    axis: 'dim',
    keep_dims: 'keepdim',
    keepdims: 'keepdim',
    epsilon: 'eps',
  }),
);
/** A formula calls a tensor by the first of these names that is free. */
const TENSOR_NAMES = new Map(Object.entries({ weight: 'w', gamma: 'w', bias: 'b' }));

function bindArguments({ args, keywords }: DumpCall, { parameters }: Rule): Map<string, Argument> {
  if (args.length > parameters.length) throw new UnknownArgument();
  const bound = new Map(args.map((value, index) => [parameters[index], value]));
  for (const [keyword, value] of keywords) {
    const name = SYNONYMS.get(keyword) ?? keyword;
    if (!parameters.includes(name) && name !== 'out') throw new UnknownArgument();
    bound.set(name, value);
  }
  return bound;
}

/** A float keeps its point, since `3` and `3.0` give an integer tensor different dtypes. */
function printNumber(value: unknown, type: string): string {
  if (typeof value === 'boolean') return String(+value);
  if (typeof value !== 'number') throw new UnknownArgument();
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  if (/int/i.test(type) && !Number.isSafeInteger(value)) throw new UnknownArgument();
  const text = Object.is(value, -0) ? '-0' : String(value);
  return /int|Size/i.test(type) || /[.e]/.test(text) ? text : `${text}.0`;
}

function printConstant(argument: Argument): string {
  const printTuple = (items: string[]): string => `(${items.join(', ')}${items.length === 1 ? ',' : ''})`;
  if (Array.isArray(argument)) return printTuple(argument.map(printConstant));
  if (!isScalar(argument)) throw new UnknownArgument();
  const { value, type } = argument;
  return Array.isArray(value)
    ? printTuple(value.map((item) => printNumber(item, type)))
    : printNumber(value, type);
}

export interface CallFormula {
  text: string;
  /** The keys are the tensors' names in the text. */
  tensors: ReadonlyMap<string, DumpTensor>;
  inplace: boolean;
}

export interface FormulaOptions {
  output: { dtype: Dtype; rank: number };
  /** These tensors are cast to the output's dtype first, as autocast and `dtype=` do. */
  needsCast?(tensor: DumpTensor): boolean;
}

export const isKnownCall = ({ name }: Pick<DumpCall, 'name'>): boolean => findRule(name) !== undefined;

/** Returns undefined if the call or one of its arguments is not known. */
export function writeCallFormula(
  call: DumpCall,
  { output, needsCast }: FormulaOptions,
): CallFormula | undefined {
  const found = findRule(call.name);
  if (!found) return undefined;
  const tensors = new Map<string, DumpTensor>();
  function nameTensor(tensor: DumpTensor, parameter: string): string {
    const name = [TENSOR_NAMES.get(parameter), 'x', 'y', 'z'].find((one) => one && !tensors.has(one)) ?? 'v';
    tensors.set(name, tensor);
    return needsCast?.(tensor) ? `${name}.to(${output.dtype})` : name;
  }
  try {
    const bound = bindArguments(call, found.rule);
    const has = (name: string): boolean => {
      const argument = bound.get(name) ?? [];
      return !Array.isArray(argument) || argument.length > 0;
    };
    function value(name: string, fallback?: string): string {
      const argument = bound.get(name) ?? null;
      if (isTensor(argument)) return nameTensor(argument, name);
      return !has(name) && fallback !== undefined ? fallback : printConstant(argument);
    }
    const input = bound.get('input');
    const text = found.rule.write({
      value,
      has,
      keywords: (...names) =>
        names
          .filter(has)
          .map((name) => `, ${name}=${value(name)}`)
          .join(''),
      word: (name) => [bound.get(name)].find(isScalar)?.value,
      ranks: { input: (isTensor(input) && input.shape?.length) || 0, output: output.rank },
      dtype: output.dtype,
    });
    return { text, tensors, inplace: found.inplace };
  } catch (error) {
    if (error instanceof UnknownArgument) return undefined;
    throw error;
  }
}
