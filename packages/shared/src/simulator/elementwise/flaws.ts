import erfc from '@stdlib/math-base-special-erfc';
import { isRegbase } from '../../catalog/products.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { isNegative } from '../../numbers/float-format.ts';
import { EXP_OVERFLOWS, ROUNDING_ULP } from '../kernels/model.ts';
import * as regbase from '../regbase/elementwise.ts';
import { flush } from '../regbase/instructions.ts';
import {
  GELU_BY_CLAMPED_FIT,
  GELU_BY_DIVISION,
  GELU_BY_FIT,
  GELU_BY_MAGNITUDE,
  SILU_BY_DIVISION,
} from './kernels/activations.ts';
import { ATAN2_WITH_CASES, ATAN2_WITHOUT_CASES } from './kernels/atan2.ts';
import { POWER_BY_MASKS, POWER_IN_FLOAT64, POWER_SHORTCUTS, POWER_WITH_CASES } from './kernels/power.ts';
import type { Pipeline } from './pipeline.ts';
import type { Kernel } from './stage.ts';

/** These are the flaws of a kernel that computes in float32. */
export interface Flaws {
  /** Returns in float64 what the kernel is meant to compute. */
  exact(a: number, b: number): number;
  /** Names the cause of an error of this many ULP of float32, unless mere roundings can explain it. */
  name(a: number, b: number, ulps: number): MessageKey | undefined;
}

export const geluByErf = (x: number): number => (x / 2) * erfc(-x * Math.SQRT1_2);

const geluByTanh = (x: number): number =>
  x / (1 + Math.exp(-Math.sqrt(8 / Math.PI) * (x + 0.044715 * x ** 3)));

const power = (x: number, y: number): number => POWER_IN_FLOAT64.compute(x, y) as number;

const POWER_FLAWS: Flaws = {
  exact: power,
  name(x, y) {
    if (x === 0) return y < 0 ? 'surprise.powOfZero' : undefined;
    return x < 0 && !Number.isInteger(y) ? 'surprise.powOfNegative' : 'surprise.powByLog';
  },
};

const ATAN2_FLAWS: Flaws = {
  exact: Math.atan2,
  name(y, x, ulps) {
    if (y === 0) return x <= 0 || isNegative(y) ? 'surprise.atan2OfZero' : undefined;
    if (ulps <= ROUNDING_ULP) return undefined;
    const ratio = Math.abs(y / x);
    if (ratio < 2 ** -100) return 'surprise.atan2Tiny';
    return ratio >= 0.25 && ratio <= 4 ? 'surprise.atan2' : undefined;
  },
};

/** These kernels divide x by 1 plus an exponential. `inTail` is for an error before that overflows. */
function createSigmoidFlaws(kernel: Kernel, exact: (x: number) => number, inTail?: MessageKey): Flaws {
  return {
    exact: (x) => (x === -Infinity ? -0 : exact(x)),
    name(x, _, ulps) {
      if (x === -Infinity) return 'surprise.infinityOverInfinity';
      if (x > -1 || ulps <= ROUNDING_ULP) return undefined;
      const isFitted = inTail === 'surprise.geluFit';
      return !isFitted && kernel.needsInfinity?.(x, 0) ? 'surprise.divisorOverflows' : inTail;
    },
  };
}

function createSoftplusFlaws({ launch: { scalars } }: Pipeline): Flaws {
  const beta = Number(scalars.get('beta')?.used);
  const threshold = Number(scalars.get('threshold')?.used);
  const logOfSum = (z: number): number => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));
  return {
    exact: (x) => (beta * x > threshold ? x : logOfSum(beta * x) / beta),
    name: (x) => (beta * x >= EXP_OVERFLOWS ? 'surprise.softplusOverflows' : undefined),
  };
}

const silu = (x: number): number => x / (1 + Math.exp(-x));

const CANCELS_IN_TAIL: Flaws = {
  exact: (x) => (x === -Infinity ? -0 : geluByErf(x)),
  name: (x, _, ulps) => (x < -1 && ulps > ROUNDING_ULP ? 'surprise.geluCancels' : undefined),
};

/** The 950's exp, ln, square root and division know no subnormal numbers. */
const withFlushing = ({ exact, name }: Flaws): Flaws => ({
  exact,
  name(a, b, ulps) {
    const meetsSubnormal = [a, b, Math.fround(exact(a, b))].some(
      (value) => flush(value) !== value && Number.isFinite(value),
    );
    return meetsSubnormal && ulps > 1 ? 'kernel.flushes' : name(a, b, ulps);
  },
});

const FLAWS = new Map<Kernel, Flaws>([
  [POWER_WITH_CASES, POWER_FLAWS],
  [POWER_BY_MASKS, POWER_FLAWS],
  ...[...POWER_SHORTCUTS.values()].map((kernel): [Kernel, Flaws] => [
    kernel,
    { exact: power, name: () => 'surprise.powShortcut' },
  ]),
  [ATAN2_WITH_CASES, ATAN2_FLAWS],
  [ATAN2_WITHOUT_CASES, ATAN2_FLAWS],
  [GELU_BY_DIVISION, createSigmoidFlaws(GELU_BY_DIVISION, geluByTanh, 'surprise.geluExponent')],
  [GELU_BY_MAGNITUDE, createSigmoidFlaws(GELU_BY_MAGNITUDE, geluByTanh, 'surprise.geluExponent')],
  [GELU_BY_FIT, createSigmoidFlaws(GELU_BY_FIT, geluByErf, 'surprise.geluFit')],
  [GELU_BY_CLAMPED_FIT, createSigmoidFlaws(GELU_BY_CLAMPED_FIT, geluByErf, 'surprise.geluFit')],
  [SILU_BY_DIVISION, createSigmoidFlaws(SILU_BY_DIVISION, silu)],
  [regbase.QUOTIENT, withFlushing({ exact: (a, b) => a / b, name: () => undefined })],
  [regbase.PRODUCT_WITH_RECIPROCAL, { exact: (a, b) => a / b, name: () => 'surprise.byReciprocal' }],
  [regbase.POWER, withFlushing({ exact: power, name: () => undefined })],
  [
    regbase.POWER_OF_ONE_EXPONENT,
    withFlushing({
      exact: power,
      name: (_, y) => (regbase.hasShortcut(y) ? 'surprise.powShortcut' : undefined),
    }),
  ],
  [regbase.ATAN2, withFlushing({ exact: Math.atan2, name: () => undefined })],
  [regbase.GELU, withFlushing(createSigmoidFlaws(regbase.GELU, geluByTanh, 'surprise.geluExponent'))],
  [regbase.GELU_BY_ERF, CANCELS_IN_TAIL],
  [regbase.GELU_BY_ERF_IN_16_BITS, CANCELS_IN_TAIL],
  [regbase.SILU, withFlushing(createSigmoidFlaws(regbase.SILU, silu))],
]);

export function flawsOf(pipeline: Pipeline): Flaws | undefined {
  const { operator, product } = pipeline.launch;
  if (operator !== 'softplus') return FLAWS.get(pipeline.kernel);
  const flaws = createSoftplusFlaws(pipeline);
  return isRegbase(product) ? withFlushing(flaws) : flaws;
}
