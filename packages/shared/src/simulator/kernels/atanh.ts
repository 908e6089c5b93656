import { add, applySign, div, ln, mul, sub } from '../float32.ts';
import { bothSigns, clampedDivisor, type KernelModel } from './model.ts';

export const atanhByQuotient: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.atanhByQuotient', inputs: bothSigns(0, 0.5) }],
  compute: (x) => mul(0.5, ln(div(add(1, x), sub(1, x)))),
};

export const atanhByLog1p: KernelModel = {
  trust: 'source',
  compute(x) {
    const a = Math.abs(x);
    const t = div(a, sub(1, a));
    const u = add(mul(2, t), 1);
    return applySign(x, u === 1 ? a : div(mul(ln(u), t), clampedDivisor(u)));
  },
};
