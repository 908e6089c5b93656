import { UNARY_IDS } from '../../catalog/operators.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import { splitApiName } from '../read/dump-call.ts';

// Each rule says how one of PyTorch's or MindSpore's functions is written as a formula.

/** This error means that the call has an argument whose effect is not known here. */
export class UnknownArgument extends Error {}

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

export interface Rule {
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

/** Without a dim, PyTorch and MindSpore agree on the axis only up to rank 2. */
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

export function findRule(name: string): { rule: Rule; inplace: boolean } | undefined {
  const { prefix = '', api = '' } = splitApiName(name) ?? {};
  const operator = /^__(\w+)__$/.exec(api)?.[1];
  const changesFirst = operator ? /^i(add|sub|mul|pow|truediv)$/.exec(operator) : /^(\w+)_$/.exec(api);
  // `__float__` and `__int__` give a Python number, and are no casts.
  const found = RULES.get(changesFirst?.[1] ?? operator ?? api);
  if (!found || !PREFIXES.has(prefix) || (operator && found === CAST)) return undefined;
  return { rule: found, inplace: changesFirst !== null };
}
