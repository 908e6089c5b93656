import type { FirstKey } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { Complex } from '../../numbers/value.ts';
import { type Description, linearRange } from '../description.ts';
import type { OperatorNames } from '../operator.ts';
import type { DeviceProduct, ProductId } from '../products.ts';

// The rules follow the host code of hicann/ops-math and hicann/ops-nn (<operator>/op_api), not the API pages.

/** A unary operator's rules depend only on these properties of a call. */
export interface Signature {
  dtype: Dtype;
  outDtype: Dtype;
  inplace: boolean;
  /** Without a product, the rules are those of Atlas A2. */
  product?: DeviceProduct;
}

/** A cut is an open interval of an axis, across which the complex function is discontinuous. */
export interface Cut {
  axis: 're' | 'im';
  from: number;
  to: number;
}

/** The rules define an operator with one input and one output of the same shape. */
export interface UnaryRules extends Description {
  names: OperatorNames;
  derivative: string;
  /** Products with bfloat16 take these dtypes. The in-place form takes the same, except the integers. */
  inputs: readonly Dtype[];
  /**
   * The output dtypes are a list, any that the compute dtype can be cast to (`castable`), or only the default
   * one (`same`).
   */
  outputs: readonly Dtype[] | 'castable' | 'same';
  /** The host refuses a bfloat16 output on products without bfloat16. Most operators do not check this. */
  checksBfloat16Output?: true;
  /** These products have no bfloat16, and yet the host's check of the input lets it through. */
  passesBfloat16On?: readonly ProductId[];
  /** The host casts bfloat16 to float32 before the kernel, except on the 950. */
  widensBfloat16?: true;
  /**
   * The host usually casts integers to float32. It can instead cast them straight to the output dtype,
   * pass them uncast to the AI CPU, or take int64 through float64.
   */
  integers?: 'toOutput' | 'uncast' | 'int64AsFloat64';
  documentedOn: readonly ProductId[];
  /** Huawei promises accuracy on the AI Core up to this |x|. */
  accurateUpTo?: Partial<Record<ProductId, number>>;
  cuts?: readonly Cut[];
  /** The function is infinite at its poles. With a `period`, they repeat along it both ways. */
  poles?: { at: readonly Complex[]; period?: Complex };
  /** Each erratum says where Huawei's API page differs from the source, and when that matters. */
  errata?: readonly { note: FirstKey; when?: (call: Signature) => boolean }[];
}

/** The unary operators' names follow one pattern: `Asin` gives aclnnAsin, aclnn_asin.h and torch.asin. */
export function unaryNames(stem: string, library: OperatorNames['library'] = 'math'): OperatorNames {
  return {
    symbol: `aclnn${stem}`,
    inplaceSymbol: `aclnnInplace${stem}`,
    header: `aclnn_${stem.toLowerCase()}.h`,
    library,
    torch: `torch.${stem.toLowerCase()}`,
  };
}

// These lists are written out, so that no operator claims a new dtype or product by accident.

export const NARROW_FLOATS = ['float16', 'bfloat16', 'float32'] as const;
export const REALS = [...NARROW_FLOATS, 'float64'] as const;
export const FLOATS = [...REALS, 'complex64', 'complex128'] as const;
export const USUAL_INTEGERS = ['int8', 'int16', 'int32', 'int64', 'uint8', 'bool'] as const;
export const FEW_INTEGERS = ['int64', 'bool'] as const;
export const NO_COMPLEX = [...REALS, ...USUAL_INTEGERS] as const;
export const FLOATS_AND_INTEGERS = [...FLOATS, ...USUAL_INTEGERS] as const;

export const FROM_A2_ON: readonly ProductId[] = ['a2', 'a3', '950'];
export const TRAINING_PRODUCTS: readonly ProductId[] = ['910', ...FROM_A2_ON];
export const NOT_310B: readonly ProductId[] = ['310p', ...TRAINING_PRODUCTS];
export const FIRST_SIX_PRODUCTS: readonly ProductId[] = ['310b', ...NOT_310B];

export const without950 = (products: readonly ProductId[]): ProductId[] =>
  products.filter((product) => product !== '950');

export const NEAR_ONE = linearRange('range.nearOne', '0.99', '1.001');

export const NEGATIVE_AXIS: readonly Cut[] = [{ axis: 're', from: -Infinity, to: 0 }];
export const cutsOutsideUnitInterval = (axis: Cut['axis']): Cut[] => [
  { axis, from: -Infinity, to: -1 },
  { axis, from: 1, to: Infinity },
];
export const polesAt = (...realParts: number[]): UnaryRules['poles'] => ({
  at: realParts.map((re) => ({ re, im: 0 })),
});
