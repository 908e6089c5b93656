import type { OperatorId } from '../catalog/operators.ts';
import { PRODUCTS, type ProductId } from '../catalog/products.ts';
import {
  erfByRatio,
  erfByTable,
  erfcByRatio,
  erfcBySubtraction,
  sigmoid,
  sigmoidClamped,
} from './kernels/activation.ts';
import { acos, asin, atan } from './kernels/arcs.ts';
import { atanhByLog1p, atanhByQuotient } from './kernels/atanh.ts';
import * as exponential from './kernels/exponential.ts';
import * as hyperbolic from './kernels/hyperbolic.ts';
import type { KernelModel } from './kernels/model.ts';
import { reciprocal, rsqrt, squareRoot } from './kernels/power.ts';
import { tan } from './kernels/tan.ts';
import { COSINES, SINES } from './kernels/waves.ts';

type Chooser = (product: ProductId) => KernelModel;

/** Most kernels choose their algorithm by whether the chip has vcopy. */
const byVcopy =
  (older: KernelModel, newer: KernelModel): Chooser =>
  (product) =>
    PRODUCTS[product].vcopy ? newer : older;

const KERNELS: Record<OperatorId, KernelModel | Chooser> = {
  asin,
  acos,
  atan,
  sin: (product) => SINES[product],
  cos: (product) => COSINES[product],
  tan,
  sinh: byVcopy(hyperbolic.sinhByDifference, hyperbolic.sinhBySeries),
  cosh: byVcopy(hyperbolic.coshBySum, hyperbolic.coshByHalves),
  tanh: byVcopy(hyperbolic.tanhByDifference, hyperbolic.tanhBySeries),
  asinh: byVcopy(hyperbolic.asinhByFormula, hyperbolic.asinhByLog1p),
  acosh: byVcopy(hyperbolic.acoshByFormula, hyperbolic.acoshByLog1p),
  atanh: byVcopy(atanhByQuotient, atanhByLog1p),
  exp: exponential.exponential,
  exp2: exponential.exp2,
  expm1: byVcopy(exponential.expm1ByDifference, exponential.expm1ByRatio),
  log: exponential.log,
  log2: exponential.log2,
  log10: exponential.log10,
  log1p: exponential.log1p,
  sqrt: squareRoot,
  rsqrt,
  reciprocal,
  sigmoid: (product) => (product === '910' ? sigmoidClamped : sigmoid),
  erf: byVcopy(erfByTable, erfByRatio),
  erfc: (product) => (product === '910' ? erfcBySubtraction : erfcByRatio),
};

export function kernelOf(operator: OperatorId, product: ProductId): KernelModel {
  const kernel = KERNELS[operator];
  return typeof kernel === 'function' ? kernel(product) : kernel;
}
