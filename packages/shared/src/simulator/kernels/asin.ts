import { add, div, f32, horner, mul, sqrt, sub } from '../float32.ts';
import type { KernelModel } from './model.ts';

const TAYLOR = [1, 1 / 6, 3 / 40, 5 / 112, 35 / 1152, 63 / 2816, 231 / 13312, 143 / 10240].map(f32);
const BOUNDARY = f32(Math.SQRT1_2);
const HALF_PI = f32(Math.PI / 2);
const HUGE = 2 ** 31 * 2 ** 31;

const series = (t: number, square: number): number => mul(horner(TAYLOR, square), t);

export const asin: KernelModel = {
  trust: 'published',
  note: 'kernel.asin',
  compute(x) {
    // Not quite ±1 below 2^-100, so the tiniest inputs shrink.
    const sign = div(mul(x, HUGE), add(Math.abs(mul(x, HUGE)), 1 / HUGE));
    const a = mul(x, sign);
    const q = sub(1, mul(a, a));
    const inner = series(a, mul(a, a));
    const outer = sub(HALF_PI, series(sqrt(q), q));
    // The kernel blends both branches, so a NaN in either survives.
    const isInner = a < BOUNDARY ? 1 : 0;
    return mul(add(inner * isInner, outer * (1 - isInner)), sign);
  },
};
