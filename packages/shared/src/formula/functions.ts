import { listAttributes, listInputs } from '../catalog/operator.ts';
import {
  isAccumulating,
  OPERATOR_IDS,
  OPERATORS,
  type OperatorId,
  operatorNamed,
} from '../catalog/operators.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { SELF, SUM_PARAMETERS, value } from './sum-functions.ts';

/** These functions have no operator of their own. They become calls of others. */
const COMPOSED = ['square', 'clamp', 'clamp_min', 'clamp_max', 'linear'] as const;
export type FunctionId = OperatorId | (typeof COMPOSED)[number];

const ALIASES = new Map<string, FunctionId>(
  Object.entries({
    arcsin: 'asin',
    arccos: 'acos',
    arctan: 'atan',
    arctan2: 'atan2',
    arcsinh: 'asinh',
    arccosh: 'acosh',
    arctanh: 'atanh',
    absolute: 'abs',
    fabs: 'abs',
    negative: 'neg',
    subtract: 'sub',
    multiply: 'mul',
    divide: 'div',
    true_divide: 'div',
    power: 'pow',
    expit: 'sigmoid',
    ln: 'log',
    max: 'maximum',
    min: 'minimum',
    clip: 'clamp',
    to: 'cast',
    type: 'cast',
    astype: 'cast',
    type_as: 'cast',
    mm: 'matmul',
    bmm: 'matmul',
    npu_rms_norm: 'rms_norm',
  } as const),
);

/** Each of these methods is a cast to one dtype. */
export const CAST_METHODS = new Map<string, Dtype>(
  Object.entries({
    half: 'float16',
    bfloat16: 'bfloat16',
    float: 'float32',
    double: 'float64',
    cfloat: 'complex64',
    cdouble: 'complex128',
    char: 'int8',
    short: 'int16',
    int: 'int32',
    long: 'int64',
    byte: 'uint8',
    bool: 'bool',
  } as const),
);

export const MODULES = new Set([
  ...['torch', 'F', 'torch.nn.functional', 'nn.functional', 'torch.special', 'torch_npu'],
  ...['np', 'numpy', 'math', 'scipy.special'],
]);

/** `e` alone is a tensor, like every other letter. */
export function constantNamed(name: string): number | undefined {
  const [, module, bare] = /^(?:(math|torch|np|numpy)\.)?(\w+|π)$/.exec(name) ?? [];
  if (bare === 'pi' || bare === 'π') return Math.PI;
  if (bare === 'inf') return Infinity;
  if (bare === 'nan') return Number.NaN;
  return module && bare === 'e' ? Math.E : undefined;
}

/** These functions combine many elements, and have no operator in the catalog. */
export const REDUCTIONS = new Set([
  'prod',
  'var',
  'std',
  'norm',
  'amax',
  'amin',
  'logsumexp',
  'einsum',
  'dot',
]);

/** The list has the usual spelling of every function first, and then the others. */
export const FUNCTION_NAMES = [...OPERATOR_IDS, ...COMPOSED, ...ALIASES.keys(), ...CAST_METHODS.keys()];

/** An aclnn name such as `aclnnExp` is a function too. */
export function functionNamed(name: string): FunctionId | undefined {
  if (CAST_METHODS.has(name)) return 'cast';
  const named = name.startsWith('aclnn') ? operatorNamed(name) : undefined;
  if (named && !named.inplace) return named.operator;
  return ALIASES.get(name) ?? [...OPERATOR_IDS, ...COMPOSED].find((id) => id === name);
}

export interface FunctionParameter {
  /** The first name is the catalog's, and the last is PyTorch's. */
  names: readonly string[];
  /** A value is a tensor or a number, and an attribute is a number. Axes are a list of integers, and a flag is a bool. */
  kind: 'value' | 'attribute' | 'axes' | 'flag' | 'dtype';
  isRequired: boolean;
  choices?: Readonly<Record<string, string>>;
}

function listOperatorParameters(id: OperatorId): FunctionParameter[] {
  const namesOf = ({ name, torchName }: { name: string; torchName?: string }) =>
    torchName ? [name, torchName] : [name];
  const inputs = listInputs(OPERATORS[id]).map((input) => value(true, ...namesOf(input)));
  const attributes = listAttributes(OPERATORS[id]).map(
    (attribute): FunctionParameter => ({
      names: namesOf(attribute),
      kind: 'attribute',
      isRequired: 'isExample' in attribute,
      choices: 'choices' in attribute ? attribute.choices : undefined,
    }),
  );
  // PyTorch calls every first tensor `input`.
  return [value(true, ...new Set([inputs[0].names[0], 'input'])), ...inputs.slice(1), ...attributes];
}

export function listFunctionParameters(id: FunctionId): FunctionParameter[] {
  if (id === 'linear' || isAccumulating(id)) return SUM_PARAMETERS[id];
  switch (id) {
    case 'square':
      return [SELF];
    case 'clamp':
      return [SELF, value(false, 'a_min', 'min'), value(false, 'a_max', 'max')];
    case 'clamp_min':
      return [SELF, value(true, 'min')];
    case 'clamp_max':
      return [SELF, value(true, 'max')];
    case 'cast':
      return [SELF, { names: ['dtype'], kind: 'dtype', isRequired: true }];
    case 'gelu':
      return [SELF, ...listOperatorParameters('gelu_v2').slice(1)];
    default:
      return listOperatorParameters(id);
  }
}

/** Returns how the function is called, such as `softplus(input, beta=…, threshold=…)`. */
export function printUsage(name: string, parameters: readonly FunctionParameter[]): string {
  const printed = parameters.map(({ names, isRequired }) => `${names.at(-1)}${isRequired ? '' : '=…'}`);
  return `${name}(${printed.join(', ')})`;
}
