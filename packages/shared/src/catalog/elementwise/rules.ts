import type { FirstKey, Params } from '../../messages/phrase.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { TensorType } from '../call.ts';
import type { Description } from '../description.ts';
import type { OperatorBase, OperatorNames, Parameter, Refusal } from '../operator.ts';
import type { ProductId } from '../products.ts';

// The rules follow the host code of hicann/ops-math and hicann/ops-nn (<operator>/op_api), not the API pages.

/** The operands are what the host looks at when it chooses dtypes. */
export interface Operands {
  self: Dtype;
  /** This is the dtype of the second tensor or of the scalar that takes its place, and otherwise that of self. */
  other: Dtype;
  /** The map has each attribute by name. A number is a float64, and a bigint an int64. */
  scalars: ReadonlyMap<string, number | bigint>;
}

export interface Signature extends Operands {
  outDtype: Dtype;
  inplace: boolean;
  /** Only the 950's host looks at the shapes and strides of the tensors. */
  tensors: readonly TensorType[];
}

/** A plan says how the host computes a call. */
export interface HostPlan {
  /** The host casts each tensor to this dtype. */
  kernelDtype: Dtype;
  /** The kernel's result goes to this dtype before the cast to the output. The default is `kernelDtype`. */
  resultDtype?: Dtype;
  /** The host rounds `other`, `exponent`, `beta` and `threshold` to this dtype. The default is `kernelDtype`. */
  scalarDtype?: Dtype;
  /**
   * An alpha other than 1 takes one Axpy, which is a + alpha · b, or a Mul and then an Add or a Sub. The 950's
   * Axpy is `fused`, and works in float32.
   */
  alphaRoute?: 'axpy' | 'fused' | 'twoSteps';
  /** The kernel multiplies by the scalar's reciprocal, in the place of a division. */
  byReciprocal?: true;
}

/**
 * The output must be one of the input dtypes (`listed`), or the default one (`usual`). Or `canCast` must allow
 * the cast to it from the kernel's result (`fromResult`), the promoted operands (`fromOperands`) or self.
 */
export type OutputCheck = 'listed' | 'usual' | 'fromResult' | 'fromOperands' | 'fromSelf';

/** A fault is a check that fails, or whose outcome is unknown. `params` adds to those that every message gets. */
export interface Fault {
  about: Refusal['about'] | 'packing';
  key: FirstKey;
  params?: Params;
  /** The default is `PARAM_INVALID`. */
  status?: number | null;
}

export interface ElementwiseRules
  extends Description,
    Pick<OperatorBase, 'names' | 'parameters' | 'documentedOn' | 'inplaceDocumentedOn'> {
  /** Each tensor can have these dtypes, if the product has them. */
  inputs: readonly Dtype[];
  /** Only the products with bfloat16 take this dtype. */
  newerInput?: Dtype;
  refusesTwoBools?: true;
  outputChecks: readonly OutputCheck[];
  /** The host usually refuses a rank above 8. It can instead flatten the tensor, or leave the check out. */
  highRank?: 'flattened' | 'unchecked' | 'uncheckedInPlace';
  /** The kernel computes float16 without widening it to float32. */
  staysInFloat16?: true;
  /** Returns the dtype of the output that torch_npu would allocate. */
  usualDtype(operands: Operands): Dtype;
  plan(signature: Signature): HostPlan;
  /** The 950's host code has these rules in the place of the others. */
  regbase?: Partial<Pick<ElementwiseRules, 'plan' | 'outputChecks'>>;
  /** Makes the operator's own checks, after those of the dtypes. */
  check?(signature: Signature, plan: HostPlan, product: ProductId): Fault | undefined;
  /** Each erratum says what Huawei's API page gets wrong or leaves out, and when that matters. */
  errata?: readonly { note: FirstKey; when?: (signature: Signature) => boolean }[];
}

export const NOT_310P: readonly ProductId[] = ['910', '310b', 'a2', 'a3', '950'];

export const SELF: Parameter = { name: 'self', kind: 'input', torchName: 'input' };
export const OUT: Parameter = { name: 'out', kind: 'output' };

interface NameOptions {
  header?: string;
  torch?: string;
  library?: OperatorNames['library'];
  inplace?: boolean;
}

/** `Add` gives aclnnAdd, aclnnInplaceAdd, aclnn_add.h and torch.add, unless the options say otherwise. */
export function elementwiseNames(stem: string, options: NameOptions = {}): OperatorNames {
  const { header = stem.toLowerCase(), torch = header, library = 'math', inplace = true } = options;
  return {
    symbol: `aclnn${stem}`,
    inplaceSymbol: inplace ? `aclnnInplace${stem}` : undefined,
    header: `aclnn_${header}.h`,
    library,
    torch: `torch.${torch}`,
  };
}

/** Most operators of one tensor compute in its dtype, and return that. */
export const IN_OWN_DTYPE: Pick<ElementwiseRules, 'usualDtype' | 'plan'> = {
  usualDtype: ({ self }) => self,
  plan: ({ self }) => ({ kernelDtype: self }),
};
