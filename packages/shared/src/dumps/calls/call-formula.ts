import { UNARY_IDS } from '../../catalog/operators.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import {
  type Argument,
  type DumpCall,
  type DumpTensor,
  isScalar,
  isTensor,
  splitApiName,
} from '../read/dump-call.ts';

// A dumped call is written as a formula, so that the formulas' rules decide which aclnn calls it makes. The text
// holds only these templates and numbers, and nothing that a dump could choose.

/** This error means that the call has an argument whose effect is not known here. */
class UnknownArgument extends Error {}

/** A writer prints the arguments by their names in PyTorch. */
interface Writer {
  /** Prints a tensor or a number. Without a fallback, the argument must be there. */
  value(name: string, fallback?: string): string;
  has(name: string): boolean;
  /** Prints `, name=…` for each of these arguments that was given. */
  keywords(...names: string[]): string;
  /** Returns a text or a bool as it is. */
  word(name: string): unknown;
  /** These are the first tensor's rank and the output's. */
  ranks: { input: number; output: number };
  dtype: Dtype;
}

interface Rule {
  /** The parameters are in PyTorch's order. One that `write` does not use has no effect on the values. */
  parameters: readonly string[];
  write(writer: Writer): string;
}

const rule = (parameters: string, write: Rule['write']): Rule => ({
  parameters: parameters.split(' '),
  write,
});
const unary = (name: string): Rule => rule('input inplace', ({ value }) => `${name}(${value('input')})`);
const binary = (name: string, other = 'other'): Rule =>
  rule(`input ${other}`, ({ value }) => `${name}(${value('input')}, ${value(other)})`);
const reversed = (sign: string): Rule =>
  rule('input other', ({ value }) =>
    `(${value('other')}) ${sign} ${value('input')}`.replace(/^\(([\w.]+)\)/, '$1'),
  );
const scaled = (name: string): Rule =>
  rule(
    'input other alpha',
    ({ value, keywords }) => `${name}(${value('input')}, ${value('other')}${keywords('alpha')})`,
  );

/** MindSpore orders the last two parameters in another way, and the output tells both. */
const reduction = (name: string): Rule =>
  rule('input dim keepdim dtype', ({ value, keywords, ranks }) => {
    const keeps = ranks.input > 0 && ranks.output === ranks.input;
    return `${name}(${value('input')}${keywords('dim')}${keeps ? ', keepdim=True' : ''})`;
  });

/** Without a dim, PyTorch guesses the axis from the rank, and MindSpore takes the last. */
const alongAxis = (name: string): Rule =>
  rule('input dim _stacklevel dtype', ({ value, ranks }) => {
    const fallback = ranks.input === 1 || ranks.input === 2 ? '-1' : undefined;
    return `${name}(${value('input')}, dim=${value('dim', name === 'cumsum' ? undefined : fallback)})`;
  });

const DIV = rule('input other rounding_mode', ({ value, has }) => {
  if (has('rounding_mode')) throw new UnknownArgument();
  return `div(${value('input')}, ${value('other')})`;
});

/** PyTorch's default is the erf form, although a formula's is the tanh form. */
const GELU = rule('input approximate', ({ value, word }) => {
  const isTanh = word('approximate') === 'tanh' || word('approximate') === true;
  return `gelu(${value('input')}, approximate='${isTanh ? 'tanh' : 'none'}')`;
});

const CAST = rule(
  'input dtype device other non_blocking copy memory_format',
  ({ value, dtype }) => `${value('input')}.to(${dtype})`,
);

const ADDMM = rule('input mat1 mat2 beta alpha', ({ value }) => {
  if (Number(value('beta', '1')) !== 1 || Number(value('alpha', '1')) !== 1) throw new UnknownArgument();
  return `${value('mat1')} @ ${value('mat2')} + ${value('input')}`;
});

const LINEAR = rule('input weight bias', ({ value, has }) => {
  const operands = ['input', 'weight', ...(has('bias') ? ['bias'] : [])];
  return `linear(${operands.map((name) => value(name)).join(', ')})`;
});

const LAYER_NORM = rule(
  'input normalized_shape weight bias eps cudnn_enable',
  ({ value, keywords }) =>
    `layer_norm(${value('input')}, ${value('normalized_shape')}${keywords('weight', 'bias', 'eps')})`,
);

const alike = (names: string, shared: Rule): [string, Rule][] =>
  names.split(' ').map((name) => [name, shared]);
const each = (names: readonly string[], make: (name: string) => Rule): [string, Rule][] =>
  names.map((name) => [name, make(name)]);

/** The keys are the names of msprobe's support_wrap_ops.yaml, without the marks of a Python operator or an in-place form. */
const RULES = new Map<string, Rule>([
  ...each([...UNARY_IDS, 'relu', 'silu', 'neg', 'abs', 'square', 'negative', 'absolute'], unary),
  ...each(['arcsin', 'arccos', 'arctan', 'arcsinh', 'arccosh', 'arctanh'], unary),
  ...each(['atan2', 'maximum', 'minimum'], (name) => binary(name)),
  ...each(['sum', 'mean'], reduction),
  ...each(['softmax', 'log_softmax', 'cumsum'], alongAxis),
  ...alike('add radd', scaled('add')),
  ...alike('sub subtract', scaled('sub')),
  ...alike('mul rmul multiply', binary('mul')),
  ...alike('div truediv true_divide divide', DIV),
  ...alike('gelu npu_gelu', GELU),
  ...alike('to half float double bfloat16 int long type_as astype npu_dtype_cast', CAST),
  ...alike('matmul', binary('matmul')),
  ...alike('mm bmm', binary('matmul', 'mat2')),
  ...alike('linear npu_linear dense', LINEAR),
  ...alike(
    'clamp clip',
    rule('input min max', ({ value, keywords }) => `clamp(${value('input')}${keywords('min', 'max')})`),
  ),
  ['clamp_min', binary('clamp_min', 'min')],
  ['clamp_max', binary('clamp_max', 'max')],
  ['npu_silu', unary('silu')],
  ['pow', binary('pow', 'exponent')],
  ['rsub', reversed('-')],
  ['rpow', reversed('**')],
  ['addmm', ADDMM],
  ['layer_norm', LAYER_NORM],
  [
    'softplus',
    rule(
      'input beta threshold',
      ({ value, keywords }) => `softplus(${value('input')}${keywords('beta', 'threshold')})`,
    ),
  ],
  [
    'npu_rms_norm',
    rule(
      'input gamma eps',
      ({ value, keywords }) => `rms_norm(${value('input')}, ${value('gamma')}${keywords('eps')})`,
    ),
  ],
]);

const PREFIXES = new Set(['Torch', 'Tensor', 'Functional', 'NPU', 'Mint', 'MintFunctional']);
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

function findRule(name: string): { rule: Rule; inplace: boolean } | undefined {
  const { prefix = '', api = '' } = splitApiName(name) ?? {};
  const operator = /^__(\w+)__$/.exec(api)?.[1];
  const changesFirst = operator ? /^i(add|sub|mul|pow|truediv)$/.exec(operator) : /^(\w+)_$/.exec(api);
  // `__float__` and `__int__` give a Python number, and are no casts.
  const found = RULES.get(changesFirst?.[1] ?? operator ?? api);
  if (!found || !PREFIXES.has(prefix) || (operator && found === CAST)) return undefined;
  return { rule: found, inplace: changesFirst !== null };
}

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
