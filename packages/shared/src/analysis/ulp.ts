import type { FloatFormat } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';

/** The ULP of `format` at a true value, given as a double and the residual of `Precise`. */
export function ulpAt(format: FloatFormat, nearest: number, residual: number): number {
  // A true value just inside a power of two belongs to the binade below it.
  const isNearerZero = residual !== 0 && residual > 0 !== nearest > 0;
  return format.ulpAt(isNearerZero ? nearest * (1 - Number.EPSILON / 2) : nearest);
}

/** The ULP at a complex value's modulus. */
export function ulpAtModulus(format: FloatFormat, re: number, im: number): number {
  return format.ulpAt(Math.min(Math.hypot(re, im), Number.MAX_VALUE));
}

/** How far `value` lies above the true value, in steps of `ulp`. */
export function ulpDistance(value: number, nearest: number, residual: number, ulp: number): number {
  const coarse = (value - nearest) / ulp;
  return residual === 0 ? coarse : coarse - residual * (FLOAT64.ulpAt(nearest) / ulp);
}
