import * as plain from '../float32.ts';

// These functions model the 950's arithmetic. It fuses a multiply and an add where a kernel asks for that. Its exp,
// ln, square root and division take subnormal numbers as 0, and give 0 for them. They are documented to be within
// 1 ULP, and are rounded correctly here.

export const SMALLEST_NORMAL = 2 ** -126;

export const flush = (a: number): number => (Math.abs(a) < SMALLEST_NORMAL ? a * 0 : a);

export const exp = (a: number): number => flush(plain.exp(a));
export const ln = (a: number): number => plain.ln(flush(a));
export const sqrt = (a: number): number => plain.sqrt(flush(a));
export const div = (a: number, b: number): number => flush(plain.div(flush(a), flush(b)));

const double = new Float64Array(1);
const doubleWords = new Uint32Array(double.buffer);

/** Rounds a · b + c once. A double holds the product exactly, and rounding its sum again matters only at a tie. */
export function fma(a: number, b: number, c: number): number {
  double[0] = a * b + c;
  const mayBeTie = (doubleWords[0] & 0x0fffffff) === 0;
  return plain.f32(mayBeTie ? plain.sumToOdd(a * b, c) : double[0]);
}

/** Evaluates c[0] + s (c[1] + s (...)), from the highest power down, with each step fused. */
export function fusedHorner(coefficients: readonly number[], s: number): number {
  let sum = coefficients[coefficients.length - 1];
  for (let i = coefficients.length - 2; i >= 0; i--) sum = fma(sum, s, coefficients[i]);
  return sum;
}

export const roundHalfAway = (a: number): number => Math.sign(a) * Math.round(Math.abs(a));
