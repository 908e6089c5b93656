import { add, div, exp, f16, f32, LN2, ln, mul, sub } from '../float32.ts';
import type { KernelModel } from './model.ts';

export const exponential: KernelModel = { trust: 'source', note: 'kernel.exp', compute: exp };

export const exp2: KernelModel = { trust: 'source', note: 'kernel.exp2', compute: (x) => exp(mul(x, LN2)) };

export const expm1ByDifference: KernelModel = {
  trust: 'source',
  note: 'kernel.byDifference',
  compute: (x) => sub(exp(x), 1),
};

const [C0, C1, C2] = [-4.00263845157291e-4, 4.163021669203088e-3, 0.04166634504074566].map(f32);

export const expm1ByRatio: KernelModel = {
  trust: 'source',
  note: 'kernel.expm1ByRatio',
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
  note: 'kernel.instruction',
  compute: ln,
  inFloat16: (x) => f16(Math.log(x)),
};

const scaledLog = (factor: number): KernelModel => ({
  trust: 'source',
  note: 'kernel.scaledLog',
  compute: (x) => mul(ln(x), f32(factor)),
  inFloat16: (x) => f16(f16(Math.log(x)) * f16(factor)),
});
export const log2 = scaledLog(Math.LOG2E);
export const log10 = scaledLog(Math.LOG10E);

export const log1p: KernelModel = {
  trust: 'published',
  note: 'kernel.byLog1p',
  compute(x) {
    const u = add(x, 1);
    return u === 1 || u === Infinity ? x : mul(ln(u), div(x, sub(u, 1)));
  },
};
