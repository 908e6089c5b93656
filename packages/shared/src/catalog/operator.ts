import type { MessageKey } from '../messages/phrase.ts';
import { COMPLEX_FLOATS, type Dtype, INTEGERS, REAL_FLOATS } from '../numbers/dtypes.ts';
import type { Complex } from '../numbers/value.ts';
import type { ProductId } from './products.ts';

// The rules follow the host code of hicann/ops-math and hicann/ops-nn (<operator>/op_api), not the API pages.

export interface Signature {
  dtype: Dtype;
  outDtype: Dtype;
  inplace: boolean;
}

export interface Range {
  label: MessageKey;
  spacing: 'linspace' | 'logspace';
  from: string;
  to: string;
}

/** The open stretch of an axis across which the complex function jumps. */
export interface Cut {
  axis: 're' | 'im';
  from: number;
  to: number;
}

export const GROUPS = ['trigonometric', 'hyperbolic', 'exponential', 'power', 'activation'] as const;

export interface Operator {
  /** As in aclnnAsin and aclnnInplaceAsin. */
  name: string;
  group: (typeof GROUPS)[number];
  formula: string;
  /** Of the real function. Without one, it is every x. */
  domain?: string;
  derivative: string;
  /** For products with bfloat16. In place takes the same, less the integers. */
  inputs: readonly Dtype[];
  /** A list, whatever the compute dtype can be cast to, or only the default output dtype. */
  outputs: readonly Dtype[] | 'castable' | 'same';
  /** The host's check stops a bfloat16 output on products without bfloat16. Most let it through. */
  checksBfloat16Output?: true;
  /** The host casts bfloat16 to float32 before the kernel. */
  widensBfloat16?: true;
  /** Integers are cast to float32, unless they go straight to the output dtype, or uncast to the AI CPU, or int64 through float64. */
  integers?: 'toOutput' | 'uncast' | 'int64AsFloat64';
  documentedOn: readonly ProductId[];
  /** From CANN 8.5 on it is in libopapi_math.so, unless it is in this one. */
  library?: 'nn';
  /** Huawei promises accuracy on the AI Core up to this |x|. */
  accurateUpTo?: Partial<Record<ProductId, number>>;
  cuts?: readonly Cut[];
  /** Where the function is infinite. With a `period`, they repeat along it both ways. */
  poles?: { at: readonly Complex[]; period?: Complex };
  /** Where Huawei's API page says something else than the source, and when that matters. */
  errata?: readonly { note: MessageKey; when?: (call: Signature) => boolean }[];
  /** The first is what the page opens on. */
  ranges: readonly Range[];
  /** Real inputs worth a look, besides those of the dtype. */
  edges: readonly string[];
}

// What several operators have in common.

export const NO_COMPLEX = [...REAL_FLOATS, ...INTEGERS];
export const FLOATS = [...REAL_FLOATS, ...COMPLEX_FLOATS];
export const NARROW_FLOATS = ['float16', 'bfloat16', 'float32'] as const;
export const FEW_INTEGERS = ['int64', 'bool'] as const;

export const A2_AND_A3: readonly ProductId[] = ['a2', 'a3'];
export const TRAINING: readonly ProductId[] = ['910', ...A2_AND_A3];
export const NOT_310B: readonly ProductId[] = ['310p', ...TRAINING];

export const between = (label: MessageKey, from: string, to: string): Range => ({
  label,
  spacing: 'linspace',
  from,
  to,
});
export const decades = (label: MessageKey, from: string, to: string): Range => ({
  label,
  spacing: 'logspace',
  from,
  to,
});
export const NEAR_ZERO = decades('range.nearZero', '1e-10', '0.1');
export const NEAR_ONE = between('range.nearOne', '0.99', '1.001');

export const NEGATIVE_AXIS: readonly Cut[] = [{ axis: 're', from: -Infinity, to: 0 }];
export const beyondOne = (axis: Cut['axis']): Cut[] => [
  { axis, from: -Infinity, to: -1 },
  { axis, from: 1, to: Infinity },
];
export const polesAt = (...places: number[]): Operator['poles'] => ({
  at: places.map((re) => ({ re, im: 0 })),
});
