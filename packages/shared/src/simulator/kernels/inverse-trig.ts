import { add, clamp, div, f32, horner, mul, signByDivision, sqrt, sub } from '../float32.ts';
import { bothSigns, type KernelModel, type KernelNote } from './model.ts';

const ASIN_TAYLOR = [1, 1 / 6, 3 / 40, 5 / 112, 35 / 1152, 63 / 2816, 231 / 13312, 143 / 10240].map(f32);
export const BOUNDARY = f32(Math.SQRT1_2);
export const HALF_PI = f32(Math.PI / 2);

const SHRINKS_TINY_INPUTS: KernelNote = { key: 'kernel.tiny', inputs: bothSigns(0, 2 ** -100) };

export const asinSeries = (t: number, square: number): number => mul(horner(ASIN_TAYLOR, square), t);

export const asin: KernelModel = {
  trust: 'published',
  notes: [{ key: 'kernel.asin', inputs: bothSigns(0.45, 0.92) }, SHRINKS_TINY_INPUTS],
  compute(x) {
    const sign = signByDivision(x);
    const a = mul(x, sign);
    const q = sub(1, mul(a, a));
    const inner = asinSeries(a, mul(a, a));
    const outer = sub(HALF_PI, asinSeries(sqrt(q), q));
    // The kernel blends both branches, so a NaN in either survives.
    const isInner = a < BOUNDARY ? 1 : 0;
    return mul(add(inner * isInner, outer * (1 - isInner)), sign);
  },
};

export const acos: KernelModel = {
  trust: 'source',
  notes: [
    { key: 'kernel.acos', inputs: bothSigns(0.45, 0.92) },
    { key: 'kernel.acosNearOne', inputs: [{ from: 0.95, to: 1 }] },
  ],
  compute: (x) => sub(HALF_PI, asin.compute(x)),
};

export const ATAN_TAYLOR = [1, -1 / 3, 1 / 5, -1 / 7, 1 / 9, -1 / 11, 1 / 13].map(f32);
const SHORT_ATAN_TAYLOR = ATAN_TAYLOR.slice(0, 5);
export const TAN_EIGHTH = f32(Math.SQRT2 - 1);
export const EIGHTH_PI = f32(Math.PI / 8);
export const QUARTER_PI = f32(Math.PI / 4);
const ATAN_LIMIT = 16394;

/** Each series is too large where it does not converge, so the smaller result is the right one. */
function atanBySeries(t: number): number {
  const d = Math.abs(div(sub(t, TAN_EIGHTH), add(mul(t, TAN_EIGHTH), 1)));
  return Math.min(
    add(mul(horner(ATAN_TAYLOR, mul(d, d)), d), EIGHTH_PI),
    mul(horner(SHORT_ATAN_TAYLOR, mul(t, t)), t),
  );
}

/** The kernels of Atan and Atan2 share these steps, and clamp x to different limits before them. */
export function atanOfClamped(x: number): number {
  const a = Math.abs(x);
  return mul(
    Math.min(atanBySeries(a), add(atanBySeries(Math.abs(div(sub(a, 1), add(a, 1)))), QUARTER_PI)),
    signByDivision(x),
  );
}

export const atan: KernelModel = {
  trust: 'published',
  notes: [
    { key: 'kernel.atan', inputs: bothSigns(0.25, 4) },
    { key: 'kernel.atanClamp', inputs: bothSigns(ATAN_LIMIT) },
    SHRINKS_TINY_INPUTS,
  ],
  compute: (x) => atanOfClamped(clamp(x, ATAN_LIMIT)),
};
