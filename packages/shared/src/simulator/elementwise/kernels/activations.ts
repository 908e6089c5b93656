import { add, div, exp, f32, horner, mul, sub } from '../../float32.ts';
import { log1p } from '../../kernels/exponential.ts';
import { EXP_OVERFLOWS } from '../../kernels/model.ts';
import type { Kernel } from '../stage.ts';

// These follow gelu.py, gelu_v2.py, swish.py and softplus_v2.py of CANN 8.1.RC1.

const CUBIC = f32(0.044715);
/** This is 2 √(2/π), since (1 + tanh u) / 2 is the sigmoid of 2u. */
const SLOPE = f32(1.5957691);

const cubicOf = (x: number): number => add(x, mul(mul(mul(x, x), x), CUBIC));

/** Returns x times the sigmoid of -p. */
const divideBySigmoid = (x: number, p: number): number => div(x, add(exp(p), 1));

const expOverflows = (p: number): boolean => !(p > -Infinity && p < EXP_OVERFLOWS);

export const GELU_BY_DIVISION: Kernel = {
  compute: (x: number) => divideBySigmoid(x, mul(cubicOf(x), -SLOPE)),
  needsInfinity: (x) => expOverflows(mul(cubicOf(x), -SLOPE)),
};

/** The older form takes no exponential of a positive number. */
export const GELU_BY_MAGNITUDE: Kernel = {
  compute(x: number) {
    const u = mul(cubicOf(x), SLOPE);
    return mul(divideBySigmoid(x, -Math.abs(u)), exp(Math.min(u, 0)));
  },
  needsInfinity: (x) => !Number.isFinite(mul(cubicOf(x), SLOPE)),
};

const ERF_FIT = [
  -1.595769883, -7.266616915e-2, 6.518995814e-5, 1.10612384e-4, -7.929488134e-6, 2.64526617e-7,
  -3.512339572e-9,
].map(f32);

function fittedExponent(x: number): number {
  const t = Math.min(x, 5.75);
  return mul(horner(ERF_FIT, mul(t, t)), t);
}

/** The erf form never calls erf. It fits a sigmoid to Φ, and the older products first raise x to `lowest`. */
function createGeluByFit(lowest: number): Kernel {
  return {
    compute(given: number) {
      const x = Math.max(given, lowest);
      return divideBySigmoid(x, fittedExponent(x));
    },
    needsInfinity: (x) => expOverflows(fittedExponent(Math.max(x, lowest))),
  };
}

export const GELU_BY_FIT = createGeluByFit(-Infinity);
export const GELU_BY_CLAMPED_FIT = createGeluByFit(-13.25);

export const SILU_BY_DIVISION: Kernel = {
  compute: (x: number) => divideBySigmoid(x, -x),
  needsInfinity: (x) => expOverflows(-x),
};

export const SILU_BY_MAGNITUDE: Kernel = {
  compute: (x: number) => divideBySigmoid(mul(x, exp(mul(sub(x, Math.abs(x)), 0.5))), -Math.abs(x)),
  needsInfinity: (x) => sub(x, Math.abs(x)) === -Infinity,
};

export function createSoftplus(beta: number, threshold: number): Kernel {
  const scale = div(1, beta);
  const hasFiniteScalars = [beta, scale].every(Number.isFinite) && !Number.isNaN(threshold);
  return {
    compute(x: number) {
      const z = mul(x, beta);
      return z > threshold ? x : mul(log1p.compute(exp(z)), scale);
    },
    needsInfinity(x) {
      const z = mul(x, beta);
      return !hasFiniteScalars || !Number.isFinite(z) || (z <= threshold && expOverflows(z));
    },
  };
}
