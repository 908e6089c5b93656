import { powerOfTwo, withSignOf } from '../../numbers/float-format.ts';
import { add, applySign, f32, horner, LN2, mul, sub } from '../float32.ts';
import { atanhByQuotient } from '../kernels/atanh.ts';
import { asinhByLog1p, TANH } from '../kernels/hyperbolic.ts';
import { bothSigns, type KernelModel } from '../kernels/model.ts';
import { div, exp, fma, ln, sqrt } from './instructions.ts';

// These follow math/<operator>/op_kernel/arch35 of hicann/ops-math.

const INFINITE_FROM = 90;
const SINH = [0.16666667, 0.008333347, 1.984127e-4, 2.7557319e-6].map(f32);

export const sinh: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.halvesByLn2', inputs: bothSigns(4) }],
  compute(x) {
    const a = Math.abs(x);
    const s = mul(x, x);
    if (a < 1) return add(x, mul(horner(SINH, s), mul(s, x)));
    const half = exp(sub(a, LN2));
    return withSignOf(a >= INFINITE_FROM ? Infinity : sub(half, div(0.25, half)), x);
  },
};

export const LOG2_E = f32(Math.LOG2E);
/** float32's ln 2 is this much too large. */
const LN2_EXCESS = f32(1.9046542e-9);

export const cosh: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    if (!(a < INFINITE_FROM)) return a * Infinity;
    const n = Math.min(Math.trunc(mul(a, LOG2_E)), 126);
    const quarter = mul(exp(fma(n, LN2_EXCESS, fma(n, -LN2, a))), powerOfTwo(n - 2));
    return add(mul(quarter, 2), mul(div(1, quarter), 0.125));
  },
};

const TANH_IS_ONE_FROM = 9.010913848876953;

export const tanh: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    if (a >= TANH_IS_ONE_FROM) return Math.sign(x);
    if (!(a < f32(0.6))) return withSignOf(add(mul(div(1, add(exp(mul(2, a)), 1)), -2), 1), x);
    const s = mul(x, x);
    const highest = add(mul(s, TANH[4]), TANH[3]);
    return fma(mul(fma(fma(highest, s, TANH[2]), s, TANH[1]), s), x, x);
  },
};

export const asinh: KernelModel = {
  trust: 'source',
  caveat: 'kernel.asinhReleases',
  compute(x) {
    const a = Math.abs(x);
    if (!(a >= 10)) return asinhByLog1p.compute(x);
    const b = div(1, a);
    const logarithm = ln(add(add(a, div(a, add(sqrt(add(mul(b, b), 1)), b))), 1));
    return applySign(x, a < 2 ** 28 ? logarithm : Math.min(logarithm, add(add(ln(a), LN2), mul(b, b))));
  },
  earlier: asinhByLog1p.compute,
};

const ATANH = [1 / 3, 1 / 5, 1 / 7].map(f32);

export const atanh: KernelModel = {
  trust: 'source',
  caveat: 'kernel.atanhReleases',
  compute(x) {
    const s = mul(x, x);
    return Math.abs(x) < 0.125 ? add(x, mul(mul(x, s), horner(ATANH, s))) : atanhByQuotient.compute(x);
  },
  earlier: atanhByQuotient.compute,
};
