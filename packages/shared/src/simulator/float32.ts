import { roundToMultiple } from '../numbers/float-format.ts';
import { FLOAT16 } from '../numbers/ieee.ts';

// The AI Core's arithmetic as modelled: each step rounded to float32, nothing fused, subnormals kept.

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

/** Gives a result that was worked out for |x| the sign of x. */
export const applySign = (x: number, y: number): number => (x >= 0 ? y : -y);

const HUGE = 2 ** 31 * 2 ** 31;

/** Not quite ±1 below 2^-100, so the tiniest inputs shrink, and NaN from 2^66 on. */
export const signByDivision = (x: number): number => div(mul(x, HUGE), add(Math.abs(mul(x, HUGE)), 1 / HUGE));

/** To nearest even and back through an int32, which saturates and has no NaN or -0. */
export function roundThroughInt32(a: number): number {
  const clamped = Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, a));
  return f32(roundToMultiple(clamped, 1) | 0);
}

/** c[0] + s (c[1] + s (...)), from the highest power down. */
export function horner(coefficients: readonly number[], s: number): number {
  let sum = coefficients[coefficients.length - 1];
  for (let i = coefficients.length - 2; i >= 0; i--) sum = add(mul(sum, s), coefficients[i]);
  return sum;
}
