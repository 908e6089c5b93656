import type { FloatFormat } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';

/** Returns the ULP of `format` at a true value, which is given as the two fields of a `Precise`. */
export function ulpAt(format: FloatFormat, nearest: number, residual: number): number {
  // A true value whose magnitude is just below a power of two has the smaller ULP of the numbers below it.
  const isNearerZero = residual !== 0 && residual > 0 !== nearest > 0;
  return format.ulpAt(isNearerZero ? nearest * (1 - Number.EPSILON / 2) : nearest);
}

export function ulpAtModulus(format: FloatFormat, re: number, im: number): number {
  return format.ulpAt(Math.min(Math.hypot(re, im), Number.MAX_VALUE));
}

/** Returns how far `value` lies above the true value, in units of `ulp`. */
export function ulpDistance(value: number, nearest: number, residual: number, ulp: number): number {
  const coarse = (value - nearest) / ulp;
  return residual === 0 ? coarse : coarse - residual * (FLOAT64.ulpAt(nearest) / ulp);
}
