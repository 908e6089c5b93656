import { type FloatFormat, roundToMultiple, roundToOdd } from '../numbers/float-format.ts';
import { FLOAT16 } from '../numbers/ieee.ts';

// These functions model the AI Core's arithmetic. Each step is rounded to float32, no steps are fused, and
// subnormals are kept.

export const f32 = Math.fround;
export const add = (a: number, b: number): number => f32(a + b);
export const sub = (a: number, b: number): number => f32(a - b);
export const mul = (a: number, b: number): number => f32(a * b);
export const div = (a: number, b: number): number => f32(a / b);
export const sqrt = (a: number): number => f32(Math.sqrt(a));
export const ln = (a: number): number => f32(Math.log(a));
export const exp = (a: number): number => f32(Math.exp(a));
export const clamp = (a: number, limit: number): number => Math.max(-limit, Math.min(limit, a));
export const f16 = FLOAT16.round;
export const LN2 = f32(Math.LN2);

/** Saturation is as documented: Inf becomes the largest number, and NaN becomes 0. */
export function saturate(value: number, { max }: FloatFormat): number {
  return Number.isNaN(value) ? 0 : Math.max(-max, Math.min(max, value));
}

/** Applies the sign of `x` to a result `y` that was computed for |x|. */
export const applySign = (x: number, y: number): number => (x >= 0 ? y : -y);

const HUGE = 2 ** 31 * 2 ** 31;

/**
 * The result is less than 1 in size below |x| = 2^-100, so the smallest inputs shrink. It is NaN from 2^66
 * on.
 */
export const signByDivision = (x: number): number => div(mul(x, HUGE), add(Math.abs(mul(x, HUGE)), 1 / HUGE));

/** Rounds to nearest even by a cast to int32 and back. The cast saturates, and int32 has no NaN or -0. */
export function roundThroughInt32(a: number): number {
  const clamped = Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, a));
  return f32(roundToMultiple(clamped, 1) | 0);
}

/** Evaluates c[0] + s (c[1] + s (...)), from the highest power down. */
export function horner(coefficients: readonly number[], s: number): number {
  let sum = coefficients[coefficients.length - 1];
  for (let i = coefficients.length - 2; i >= 0; i--) sum = add(mul(sum, s), coefficients[i]);
  return sum;
}

/** Returns a double that rounds to a narrow format as the exact a + b does. */
export function sumToOdd(a: number, b: number): number {
  const sum = a + b;
  const fromB = sum - a;
  return roundToOdd(sum, a - (sum - fromB) + (b - fromB));
}
