import type { UnaryId } from '../catalog/operators.ts';
import type { OlderProductId, ProductId } from '../catalog/products.ts';
import {
  erfByRatio,
  erfByTable,
  erfcByRatio,
  erfcBySubtraction,
  sigmoid,
  sigmoidClamped,
} from './kernels/activation.ts';
import { atanhByLog1p, atanhByQuotient } from './kernels/atanh.ts';
import * as exponential from './kernels/exponential.ts';
import * as hyperbolic from './kernels/hyperbolic.ts';
import { acos, asin, atan } from './kernels/inverse-trig.ts';
import type { KernelModel } from './kernels/model.ts';
import { reciprocal, rsqrt, squareRoot } from './kernels/power.ts';
import { COS_KERNELS, SIN_KERNELS } from './kernels/sin-cos.ts';
import { tan } from './kernels/tan.ts';
import { REGBASE_KERNELS } from './regbase/unary.ts';

type ByProduct = Record<OlderProductId, KernelModel>;

// Every choice names each product, so a new product cannot inherit a kernel without a compiler error.

function sameKernel(kernel: KernelModel): ByProduct {
  return { '910': kernel, '310p': kernel, '310b': kernel, a2: kernel, a3: kernel };
}

/** Most kernels choose their algorithm by whether the chip has the vcopy instruction. */
function byVcopy(without: KernelModel, withVcopy: KernelModel): ByProduct {
  return { '910': without, '310p': without, '310b': withVcopy, a2: withVcopy, a3: withVcopy };
}

const KERNELS: Record<UnaryId, ByProduct> = {
  asin: sameKernel(asin),
  acos: sameKernel(acos),
  atan: sameKernel(atan),
  sin: SIN_KERNELS,
  cos: COS_KERNELS,
  tan: sameKernel(tan),
  sinh: byVcopy(hyperbolic.sinhByDifference, hyperbolic.sinhBySeries),
  cosh: byVcopy(hyperbolic.coshBySum, hyperbolic.coshByHalves),
  tanh: byVcopy(hyperbolic.tanhByDifference, hyperbolic.tanhBySeries),
  asinh: byVcopy(hyperbolic.asinhByFormula, hyperbolic.asinhByLog1p),
  acosh: byVcopy(hyperbolic.acoshByFormula, hyperbolic.acoshByLog1p),
  atanh: byVcopy(atanhByQuotient, atanhByLog1p),
  exp: sameKernel(exponential.exponential),
  exp2: byVcopy(exponential.exp2WithMasks, exponential.exp2),
  expm1: byVcopy(exponential.expm1ByDifference, exponential.expm1ByRatio),
  log: sameKernel(exponential.log),
  log2: sameKernel(exponential.log2),
  log10: sameKernel(exponential.log10),
  log1p: sameKernel(exponential.log1p),
  sqrt: sameKernel(squareRoot),
  rsqrt: sameKernel(rsqrt),
  reciprocal: sameKernel(reciprocal),
  sigmoid: { ...sameKernel(sigmoid), '910': sigmoidClamped },
  erf: byVcopy(erfByTable, erfByRatio),
  erfc: { ...sameKernel(erfcByRatio), '910': erfcBySubtraction },
};

export function kernelOf(operator: UnaryId, product: ProductId): KernelModel {
  return product === '950' ? REGBASE_KERNELS[operator] : KERNELS[operator][product];
}
