import {
  add,
  applySign,
  div,
  exp,
  f32,
  horner,
  LN2,
  ln,
  mul,
  signByDivision,
  sqrt,
  sub,
} from '../float32.ts';
import {
  bothSigns,
  CANCELS_NEAR_ZERO,
  clampedDivisor,
  EXP_OVERFLOWS,
  type KernelModel,
  SQUARE_OVERFLOWS,
} from './model.ts';

const HALF_EXP_OVERFLOWS = f32(89.415985);

export const sinhByDifference: KernelModel = {
  trust: 'source',
  notes: [CANCELS_NEAR_ZERO, { key: 'kernel.halvesByLn2', inputs: bothSigns(4) }],
  innerOverflows: bothSigns(HALF_EXP_OVERFLOWS),
  compute: (x) => sub(exp(sub(x, LN2)), exp(sub(-x, LN2))),
};

export const coshBySum: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.halvesByLn2', inputs: [{ from: 4, to: Infinity }] }],
  innerOverflows: [
    { from: -Infinity, to: -EXP_OVERFLOWS },
    { from: HALF_EXP_OVERFLOWS, to: Infinity },
  ],
  compute: (x) => add(mul(exp(-x), 0.5), exp(sub(x, LN2))),
};

/** Computes (e^a ± e^-a) / 2 as a product of two factors, so that neither overflows early. */
function combineExponentials(a: number, sign: number): number {
  const half = exp(mul(a, 0.5));
  return mul(mul(add(half, sign * exp(mul(a, -1.5))), 0.5), half);
}

export const coshByHalves: KernelModel = {
  trust: 'source',
  compute: (x) => combineExponentials(Math.abs(x), 1),
};

const SINH = [1, 0.16666668254541, 8.33308538698833e-3, 1.9984593356178138e-4].map(f32);

export const sinhBySeries: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    return applySign(x, a < f32(0.48) ? mul(horner(SINH, mul(a, a)), a) : combineExponentials(a, -1));
  },
};

export const tanhByDifference: KernelModel = {
  trust: 'published',
  notes: [CANCELS_NEAR_ZERO],
  innerOverflows: bothSigns(2 ** 127),
  compute(x) {
    const e = exp(mul(-2, Math.abs(x)));
    return div(sub(x, mul(e, x)), mul(add(e, 1), add(Math.abs(x), 2 ** -126)));
  },
};

export const TANH = [1, -0.333327681, 0.133152977, -0.0523039624, 0.0157396831].map(f32);

export const tanhBySeries: KernelModel = {
  trust: 'source',
  compute(x) {
    if (Math.abs(x) < f32(0.55)) return mul(horner(TANH, mul(x, x)), x);
    const e = exp(mul(2, Math.min(x, 20)));
    return div(sub(e, 1), add(e, 1));
  },
};

export const asinhByFormula: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.asinhByFormula', inputs: bothSigns(0, 0.5) }],
  innerOverflows: bothSigns(SQUARE_OVERFLOWS),
  compute: (x) => mul(ln(add(sqrt(add(mul(x, x), 1)), Math.abs(x))), signByDivision(x)),
};

export const acoshByFormula: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.acoshByFormula', inputs: [{ from: 1, to: 1.5 }] }],
  innerOverflows: [{ from: SQUARE_OVERFLOWS, to: Infinity }],
  compute: (x) => ln(add(sqrt(sub(mul(x, x), 1)), x)),
};

/** Computes ln(1 + r), corrected for the rounding of the sum. */
const lnOfOnePlus = (r: number): number => div(mul(ln(add(r, 1)), r), clampedDivisor(add(r, 1)));

export const asinhByLog1p: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    if (a < 2 ** -12) return applySign(x, a);
    const b = div(1, a);
    const r = add(a, div(a, add(sqrt(add(mul(b, b), 1)), b)));
    return applySign(x, Math.min(lnOfOnePlus(r), add(add(ln(a), LN2), mul(b, b))));
  },
};

export const acoshByLog1p: KernelModel = {
  trust: 'source',
  compute(x) {
    const t = sub(x, 1);
    return Math.min(lnOfOnePlus(add(t, sqrt(add(mul(t, t), add(t, t))))), add(ln(x), LN2));
  },
};
