import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { roundAwayToMultiple, withSignOf } from '../../numbers/float-format.ts';
import { isSpecialAngle } from '../elementwise/kernels/atan2.ts';
import type { Kernel } from '../elementwise/stage.ts';
import { add, f32, mul, sub } from '../float32.ts';
import { erfByRatio } from '../kernels/activation.ts';
import { log1p } from '../kernels/exponential.ts';
import { ATAN_TAYLOR, EIGHTH_PI, QUARTER_PI, TAN_EIGHTH } from '../kernels/inverse-trig.ts';
import { EXP_OVERFLOWS } from '../kernels/model.ts';
import { erf } from './activation.ts';
import { div, exp, fma, fusedHorner, sqrt } from './instructions.ts';
import { power } from './power.ts';

// These follow op_kernel/arch35 of each operator, in hicann/ops-math and hicann/ops-nn.

export const QUOTIENT: Kernel = { compute: div };

/** The host takes the scalar's reciprocal in float64. */
export const PRODUCT_WITH_RECIPROCAL: Kernel = {
  compute: (x: number, scalar: number) => x * f32(1 / scalar),
};

export const POWER: Kernel = { compute: power };

const SHORTCUTS = new Map<number, (x: number) => number>([
  [1, (x) => x],
  [0.5, sqrt],
  [-0.5, (x) => div(1, sqrt(x))],
  [2, (x) => mul(x, x)],
  [3, (x) => mul(mul(x, x), x)],
  [-1, (x) => div(1, x)],
  [-2, (x) => div(1, mul(x, x))],
]);

export const hasShortcut = (exponent: number): boolean => SHORTCUTS.has(exponent);

/** The kernel looks for a shortcut where the exponent is a scalar or a tensor of one element. */
export const POWER_OF_ONE_EXPONENT: Kernel = {
  compute: (x: number, y: number) => SHORTCUTS.get(y)?.(x) ?? power(x, y),
};

const atanSeries = (t: number): number => mul(fusedHorner(ATAN_TAYLOR, mul(t, t)), t);

/** Each series is too large where it does not converge, so the smaller result is the right one. */
function atanBySeries(t: number): number {
  const d = Math.abs(div(sub(t, TAN_EIGHTH), add(mul(t, TAN_EIGHTH), 1)));
  return Math.min(add(atanSeries(d), EIGHTH_PI), atanSeries(t));
}

export const ATAN2: Kernel = {
  compute(y: number, x: number) {
    if (isSpecialAngle(y, x) || x === 0) return f32(Math.atan2(y, x));
    const q = div(y, x);
    const a = Math.min(Math.abs(q), 1e7);
    const size = Math.min(
      atanBySeries(a),
      add(atanBySeries(Math.abs(div(sub(a, 1), add(a, 1)))), QUARTER_PI),
    );
    return x < 0 ? add(withSignOf(size, q), withSignOf(f32(Math.PI), y)) : withSignOf(size, q);
  },
};

const ONE_OVER_CUBIC = f32(1 / 0.044715);
const GELU_SCALE = f32(-1.595769121 * 0.044715);

const geluExponent = (x: number): number => mul(fma(x, ONE_OVER_CUBIC, mul(mul(x, x), x)), GELU_SCALE);

export const GELU: Kernel = {
  compute: (x: number) => div(x, add(exp(geluExponent(x)), 1)),
  needsInfinity: (x) => geluExponent(x) >= EXP_OVERFLOWS,
};

const createGeluByErf = (computeErf: (x: number) => number): Kernel => ({
  compute: (x: number) => mul(add(computeErf(mul(x, f32(Math.SQRT1_2))), 1), mul(x, 0.5)),
});

export const GELU_BY_ERF = createGeluByErf(erf.compute);
export const GELU_BY_ERF_IN_16_BITS = createGeluByErf(erfByRatio.compute);

export const SILU: Kernel = {
  compute: (x: number) => div(x, add(exp(-x), 1)),
  needsInfinity: (x) => -x >= EXP_OVERFLOWS,
};

/** The kernel rounds a 16-bit result with ties away from zero. */
export function createSoftplus(beta: number, threshold: number, dtype: Dtype): Kernel {
  const scale = Math.abs(beta) <= 2 ** -23 ? Infinity : div(1, beta);
  const { ulpAt } = formatOf(dtype);
  return {
    compute(x: number) {
      const z = mul(x, beta);
      const y = z > threshold ? x : mul(log1p.compute(exp(z)), scale);
      return Number.isFinite(y) ? roundAwayToMultiple(y, ulpAt(y)) : y;
    },
  };
}
