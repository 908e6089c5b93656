import type { UnaryId } from '../../catalog/operators.ts';
import { log1p } from '../kernels/exponential.ts';
import { acoshByLog1p } from '../kernels/hyperbolic.ts';
import type { KernelModel } from '../kernels/model.ts';
import { erf, erfc, sigmoid } from './activation.ts';
import * as exponential from './exponential.ts';
import { asinh, atanh, cosh, sinh, tanh } from './hyperbolic.ts';
import { acos, asin, atan, cos, sin, tan } from './trigonometric.ts';

const { exp2, expm1, log, log2, log10, reciprocal, rsqrt } = exponential;

/** The 950's kernels are those of the newest source. It shares only acosh and log1p with A2. */
export const REGBASE_KERNELS: Record<UnaryId, KernelModel> = {
  ...{ asin, acos, atan, sin, cos, tan },
  ...{ sinh, cosh, tanh, asinh, acosh: acoshByLog1p, atanh },
  ...{ exp: exponential.exponential, exp2, expm1, log, log2, log10 },
  log1p: { ...log1p, trust: 'source' },
  ...{ sqrt: exponential.squareRoot, rsqrt, reciprocal, sigmoid, erf, erfc },
};
