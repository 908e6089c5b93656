import { add, div, exp, f16, f32, LN2, ln, mul, sub } from '../float32.ts';
import { bothSigns, CANCELS_NEAR_ZERO, EXP_OVERFLOWS, type KernelModel } from './model.ts';

export const exponential: KernelModel = { trust: 'source', caveat: 'kernel.exp', compute: exp };

export const exp2: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.exp2', inputs: bothSigns(1), aboveUlp: 2 }],
  compute: (x) => exp(mul(x, LN2)),
};

/**
 * The older Pow multiplies its result by masks of 1 and 0 for the sign of the base. That changes no finite
 * result, and what it does after an overflow is not known.
 */
export const exp2WithMasks: KernelModel = {
  ...exp2,
  innerOverflows: [{ from: 128, to: Infinity }],
  compute: (x) => mul(exp2.compute(x), 1),
};

export const expm1ByDifference: KernelModel = {
  trust: 'source',
  notes: [CANCELS_NEAR_ZERO],
  innerOverflows: [{ from: EXP_OVERFLOWS, to: Infinity }],
  compute: (x) => sub(exp(x), 1),
};

const [C0, C1, C2] = [-4.00263845157291e-4, 4.163021669203088e-3, 0.04166634504074566].map(f32);

export const expm1ByRatio: KernelModel = {
  trust: 'source',
  notes: [{ key: 'kernel.expm1ByRatio', inputs: bothSigns(0.06, 0.48) }],
  compute(x) {
    if (!(Math.abs(x) < f32(0.48))) return sub(exp(x), 1);
    const s = mul(x, x);
    const v = mul(s, C0);
    // Horner's rule would multiply by s here. The kernel multiplies by v.
    const w = mul(v, add(v, C1));
    const h = mul(add(mul(s, sub(w, C2)), 0.5), x);
    return div(mul(h, -2), sub(h, 1));
  },
};

export const log: KernelModel = {
  trust: 'published',
  caveat: 'kernel.instruction',
  compute: ln,
  inFloat16: (x) => f16(Math.log(x)),
};

const scaledLog = (factor: number): KernelModel => ({
  trust: 'source',
  notes: [
    { key: 'kernel.scaledLog', inputs: bothSigns(0), aboveUlp: 0 },
    { key: 'kernel.scaledLog', inputs: bothSigns(0), inFloat16: true, aboveUlp: 0 },
  ],
  compute: (x) => mul(ln(x), f32(factor)),
  inFloat16: (x) => f16(f16(Math.log(x)) * f16(factor)),
});
export const log2 = scaledLog(Math.LOG2E);
export const log10 = scaledLog(Math.LOG10E);

export const log1p: KernelModel = {
  trust: 'published',
  compute(x) {
    const u = add(x, 1);
    return u === 1 || u === Infinity ? x : mul(ln(u), div(x, sub(u, 1)));
  },
};
