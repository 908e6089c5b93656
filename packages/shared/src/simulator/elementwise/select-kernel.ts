import type { CastScalar } from '../../catalog/elementwise/casts.ts';
import type { ElementwiseId } from '../../catalog/elementwise/operators.ts';
import type { HostPlan } from '../../catalog/elementwise/rules.ts';
import type { OlderProductId, ProductId } from '../../catalog/products.ts';
import { type Dtype, formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { FLOAT16, FLOAT32 } from '../../numbers/ieee.ts';
import type { Value } from '../../numbers/value.ts';
import * as regbase from '../regbase/elementwise.ts';
import * as activations from './kernels/activations.ts';
import * as arithmetic from './kernels/arithmetic.ts';
import { ATAN2_IN_FLOAT64, ATAN2_WITH_CASES, ATAN2_WITHOUT_CASES } from './kernels/atan2.ts';
import { createComplexKernel } from './kernels/complex.ts';
import { createIntegerKernel } from './kernels/integers.ts';
import { type Operation, operationOf } from './kernels/operations.ts';
import {
  POWER_BY_MASKS,
  POWER_IN_FLOAT64,
  POWER_SHORTCUTS,
  POWER_WITH_CASES,
  SQUARE,
} from './kernels/power.ts';
import { COPY, type Kernel } from './stage.ts';

/** A launch is a call as the host hands it to a kernel. */
export interface Launch extends HostPlan {
  operator: ElementwiseId;
  product: ProductId;
  scalars: ReadonlyMap<string, CastScalar>;
  /** This is GeluV2's attribute. */
  approximate?: number;
  /** The second operand is a scalar, or a tensor of one element. */
  isOtherSingle: boolean;
}

type OlderLaunch = Launch & { product: OlderProductId };

// Every choice names each product, so a new product cannot inherit a kernel without a compiler error.

/** Most kernels choose their algorithm by whether the chip has the vcopy instruction. */
const HAS_VCOPY: Record<OlderProductId, boolean> = {
  '910': false,
  '310p': false,
  '310b': true,
  a2: true,
  a3: true,
};
const HAS_POWER_SHORTCUTS: Record<OlderProductId, boolean> = {
  '910': false,
  '310p': true,
  '310b': false,
  a2: true,
  a3: true,
};

/** Returns a scalar's value in the form that the kernels of its dtype take. */
export function valueOfScalar({ used, dtype }: CastScalar): Value {
  if (isComplex(dtype)) return { re: Number(used), im: 0 };
  return dtype === 'int64' ? used : Number(used);
}

const numberOf = ({ scalars }: Launch, name: string): number => Number(scalars.get(name)?.used);

/** The host chooses a shortcut by the exponent as it is given. */
const givenExponent = ({ scalars }: Launch): number => Number(scalars.get('exponent')?.given);

function selectPower(launch: OlderLaunch): Kernel {
  const { kernelDtype, product } = launch;
  if (kernelDtype === 'float64') return POWER_IN_FLOAT64;
  const shortcut = HAS_POWER_SHORTCUTS[product] && POWER_SHORTCUTS.get(givenExponent(launch));
  return shortcut || (HAS_VCOPY[product] ? POWER_WITH_CASES : POWER_BY_MASKS);
}

function selectAtan2({ kernelDtype, product }: OlderLaunch): Kernel {
  if (kernelDtype === 'float64') return ATAN2_IN_FLOAT64;
  return HAS_VCOPY[product] ? ATAN2_WITH_CASES : ATAN2_WITHOUT_CASES;
}

/** The 310P has the newer Gelu and Silu in float16 only. */
const dividesOnce = ({ kernelDtype, product }: OlderLaunch): boolean =>
  HAS_VCOPY[product] || (product === '310p' && kernelDtype === 'float16');

function selectGeluV2({ approximate, product }: OlderLaunch): Kernel {
  if (approximate === 1)
    return HAS_VCOPY[product] ? activations.GELU_BY_DIVISION : activations.GELU_BY_MAGNITUDE;
  return HAS_VCOPY[product] ? activations.GELU_BY_FIT : activations.GELU_BY_CLAMPED_FIT;
}

const OLDER_KERNELS: Record<Operation, (launch: OlderLaunch) => Kernel> = {
  add: () => arithmetic.SUM,
  sub: () => arithmetic.DIFFERENCE,
  mul: () => arithmetic.PRODUCT,
  div: ({ scalarDtype }) => (scalarDtype ? arithmetic.QUOTIENT_BY_FLOAT32 : arithmetic.QUOTIENT),
  maximum: () => arithmetic.MAXIMUM,
  minimum: () => arithmetic.MINIMUM,
  neg: () => arithmetic.NEGATION,
  abs: () => arithmetic.MAGNITUDE,
  relu: () => arithmetic.RELU,
  square: () => SQUARE,
  pow: selectPower,
  atan2: selectAtan2,
  gelu: (launch) => (dividesOnce(launch) ? activations.GELU_BY_DIVISION : activations.GELU_BY_MAGNITUDE),
  gelu_v2: selectGeluV2,
  silu: (launch) => (dividesOnce(launch) ? activations.SILU_BY_DIVISION : activations.SILU_BY_MAGNITUDE),
  softplus: (launch) => activations.createSoftplus(numberOf(launch, 'beta'), numberOf(launch, 'threshold')),
};

function selectRegbaseGeluV2({ approximate, kernelDtype }: Launch): Kernel {
  if (approximate === 1) return regbase.GELU;
  return kernelDtype === 'float32' ? regbase.GELU_BY_ERF : regbase.GELU_BY_ERF_IN_16_BITS;
}

/** The other operations are single instructions, as on A2. */
const REGBASE_KERNELS: Partial<Record<Operation, (launch: Launch) => Kernel>> = {
  div: ({ byReciprocal }) => (byReciprocal ? regbase.PRODUCT_WITH_RECIPROCAL : regbase.QUOTIENT),
  pow: ({ isOtherSingle }) => (isOtherSingle ? regbase.POWER_OF_ONE_EXPONENT : regbase.POWER),
  atan2: () => regbase.ATAN2,
  gelu: () => regbase.GELU,
  gelu_v2: selectRegbaseGeluV2,
  silu: () => regbase.SILU,
  softplus: (launch) =>
    regbase.createSoftplus(numberOf(launch, 'beta'), numberOf(launch, 'threshold'), launch.kernelDtype),
};

function selectFloatKernel(operation: Operation, launch: Launch): Kernel {
  const { product, kernelDtype } = launch;
  if (product !== '950') return OLDER_KERNELS[operation]({ ...launch, product });
  const own = kernelDtype === 'float64' ? undefined : REGBASE_KERNELS[operation];
  return own ? own(launch) : OLDER_KERNELS[operation]({ ...launch, product: 'a2' });
}

function selectByDtype(operation: Operation, launch: Launch): Kernel {
  const { kernelDtype, product } = launch;
  if (isInteger(kernelDtype)) return createIntegerKernel(operation, kernelDtype, product);
  if (isComplex(kernelDtype)) return createComplexKernel(operation, kernelDtype);
  const kernel = selectFloatKernel(operation, launch);
  return kernelDtype === 'float64' ? { ...kernel, trust: 'idealised' } : kernel;
}

/** Runs Mul, rounds its result to the dtype, and then runs Add or Sub. */
function createTwoSteps(product: Kernel, sum: Kernel, alpha: Value, dtype: Dtype): Kernel {
  const { round } = formatOf(dtype);
  function scale(b: Value): Value {
    const scaled = product.compute(b, alpha);
    return typeof scaled === 'number' ? round(scaled) : scaled;
  }
  const kernel: Kernel = { compute: (a, b) => sum.compute(a, scale(b)), trust: sum.trust };
  if (!product.doubt) return kernel;
  return { ...kernel, doubt: (a, b) => product.doubt?.(b, alpha) ?? sum.doubt?.(a, scale(b)) };
}

/** Sub passes -alpha to Axpy. `create` chooses between the plain kernel and the fused one. */
export function selectAxpy(launch: Launch, create = arithmetic.createAxpy): Kernel {
  const sign = operationOf(launch.operator) === 'sub' ? -1 : 1;
  const isInFloat16 = launch.kernelDtype === 'float16' && launch.alphaRoute !== 'fused';
  return create(sign * numberOf(launch, 'alpha'), isInFloat16 ? FLOAT16 : FLOAT32);
}

export function selectKernel(launch: Launch): Kernel {
  const operation = operationOf(launch.operator, givenExponent(launch));
  if (!operation) return COPY;
  if (launch.alphaRoute === 'axpy') return selectAxpy(launch);
  if (launch.alphaRoute === 'fused') return selectAxpy(launch, arithmetic.createFusedAxpy);
  const kernel = selectByDtype(operation, launch);
  const alpha = launch.scalars.get('alpha');
  if (!launch.alphaRoute || !alpha) return kernel;
  return createTwoSteps(selectByDtype('mul', launch), kernel, valueOfScalar(alpha), launch.kernelDtype);
}
