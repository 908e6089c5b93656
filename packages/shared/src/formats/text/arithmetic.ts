import { powerOfTwo } from '../../numbers/float-format.ts';
import { fromInteger, type Value } from '../../numbers/value.ts';
import type { Real } from './literals.ts';

// This file uses only operations that every engine rounds alike, so a link gives the same bits everywhere.

/** A part that was never written is absent, not zero, so that `2-0j` and `-0+1j` keep their signs. */
export interface Term {
  re?: Real;
  im?: number;
}

const isExactInteger = (value: Real): boolean => typeof value === 'bigint' || Number.isSafeInteger(value);

/** Integers stay exact beyond 2^53, as long as float64's range holds them. */
function keepIntegersExact(a: Real, b: Real, rounded: number, exact: (a: bigint, b: bigint) => bigint): Real {
  const small = typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(rounded);
  if (small || !isExactInteger(a) || !isExactInteger(b) || !Number.isFinite(rounded)) return rounded;
  return fromInteger(exact(BigInt(a), BigInt(b)));
}

function scale({ re, im }: Term, by: (part: number) => number): Term {
  return { re: re === undefined ? re : by(Number(re)), im: im === undefined ? im : by(im) };
}

export function negate({ re, im }: Term): Term {
  return { re: re === undefined ? re : -re, im: im === undefined ? im : -im };
}

export function add(a: Term, b: Term): Term {
  const im = a.im === undefined || b.im === undefined ? (a.im ?? b.im) : a.im + b.im;
  if (a.re === undefined || b.re === undefined) return { re: a.re ?? b.re, im };
  return { re: keepIntegersExact(a.re, b.re, Number(a.re) + Number(b.re), (x, y) => x + y), im };
}

export function multiply(a: Term, b: Term): Term {
  if (a.im === undefined && b.im === undefined) {
    const x = a.re ?? 0;
    const y = b.re ?? 0;
    return { re: keepIntegersExact(x, y, Number(x) * Number(y), (p, q) => p * q) };
  }
  if (b.im === undefined) return scale(a, (part) => part * Number(b.re));
  if (a.im === undefined) return multiply(b, a);
  const x = Number(a.re ?? 0);
  const y = Number(b.re ?? 0);
  return { re: x * y - a.im * b.im, im: x * b.im + a.im * y };
}

export function divide(a: Term, b: Term): Term {
  const re = Number(b.re ?? 0);
  if (b.im === undefined) return scale(a, (part) => part / re);
  return divide(multiply(a, { re, im: -b.im }), { re: re * re + b.im * b.im });
}

/** The exponent must be an integer. */
export function power(base: Real, exponent: number): Real {
  if (exponent < 0 && base === 2) return powerOfTwo(exponent);
  if (exponent < 0 && base === 10) return Number(`1e${exponent}`);
  if (exponent < 0) return 1 / Number(power(base, -exponent));
  let result: Term = { re: 1 };
  for (let square: Term = { re: base }, rest = exponent; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2) result = multiply(result, square);
    square = multiply(square, square);
  }
  return result.re ?? 0;
}

export function toValue({ re = 0, im }: Term): Value {
  return im === undefined ? re : { re: Number(re), im };
}
