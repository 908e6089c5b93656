import { add, div, f32, ln, mul, sub } from '../float32.ts';
import type { KernelModel } from './model.ts';

export const atanhByQuotient: KernelModel = {
  trust: 'published',
  note: 'kernel.atanhByQuotient',
  compute: (x) => mul(0.5, ln(div(add(1, x), sub(1, x)))),
};

const LARGEST_DIVISOR = f32(3.4028235e34);

export const atanhByLog1p: KernelModel = {
  trust: 'source',
  note: 'kernel.atanhByLog1p',
  compute(x) {
    const a = Math.abs(x);
    const t = div(a, sub(1, a));
    const u = add(mul(2, t), 1);
    const y = u === 1 ? a : div(mul(ln(u), t), Math.min(sub(u, 1), LARGEST_DIVISOR));
    return x >= 0 ? y : -y;
  },
};
