export interface BitField {
  /** A `prefix` gives the widths of the fields after it. */
  name: 'sign' | 'prefix' | 'exponent' | 'mantissa' | 'value';
  width: number;
}

export type SignedWords = Int8Array | Int16Array | Int32Array;

/** Callers ask the format, because not every format has IEEE's fields, an Inf, or bits in order of size. */
export interface FloatFormat {
  /** A number has this many bits. */
  width: number;
  /** No number of the format has more mantissa bits than this. */
  mantissaBits: number;
  /** `minExponent` is the exponent of the smallest normal number. */
  minExponent: number;
  max: number;
  hasInfinity: boolean;
  hasNan: boolean;
  /** The pair is the lowest and the highest ordinal. +0 has the ordinal 0, and the NaNs lie at both ends. */
  ordinals: readonly [bigint, bigint];
  /** Rounds to nearest in one step. Ties go to even, except in HiFloat8 and HF32, where they go away from zero. */
  round(value: number): number;
  /** Says whether `value` rounds past `max`. It then becomes Inf, or else NaN, or else `max` itself. */
  overflows(value: number): boolean;
  /** Returns the spacing of the format's numbers around `value`. */
  ulpAt(value: number): number;
  /** Rounds `value` and returns its bits. */
  encode(value: number): bigint;
  decode(bits: bigint): number;
  ordinalOf(bits: bigint): bigint;
  atOrdinal(ordinal: bigint): bigint;
  /** Applies `atOrdinal` to each word, in place. It supports formats of up to 32 bits. */
  convertOrdinals(words: SignedWords): void;
  /** The fields start at the most significant bit. Their widths can depend on the bits. */
  fieldsOf(bits: bigint): readonly BitField[];
}

const double = new Float64Array(1);
const doubleWords = new Uint32Array(double.buffer);
const doubleBits = new BigInt64Array(double.buffer);

// The table is built by doubling, because `2 ** n` is not exact in every engine.
const POWERS = new Float64Array(2098);
POWERS[0] = Number.MIN_VALUE;
for (let i = 1; i < POWERS.length; i++) POWERS[i] = POWERS[i - 1] * 2;

export function powerOfTwo(exponent: number): number {
  if (exponent > 1023) return Infinity;
  return exponent < -1074 ? 0 : POWERS[exponent + 1074];
}

/** Returns floor(log2 |value|) for a normal number, and -1023 for zero and subnormals. */
export function exponentOf(value: number): number {
  double[0] = value;
  return ((doubleWords[1] >>> 20) & 0x7ff) - 1023;
}

/** Returns the spacing around `value` of numbers that have `mantissaBits` bits of mantissa. */
export function spacingAt(value: number, minExponent: number, mantissaBits: number): number {
  return POWERS[Math.max(exponentOf(value), minExponent) - mantissaBits + 1074];
}

/**
 * Of the two doubles around an inexact value, returns the one with an odd mantissa. Rounding that double to a
 * narrower format gives the same as rounding the value itself. `side` has the sign of value - nearest.
 */
export function roundToOdd(nearest: number, side: number): number {
  if (side === 0 || nearest === 0 || !Number.isFinite(nearest)) return nearest;
  double[0] = nearest;
  if ((doubleWords[0] & 1) === 0) doubleBits[0] += side > 0 === nearest > 0 ? 1n : -1n;
  return double[0];
}

export function integerToOdd(integer: bigint): number {
  const nearest = Number(integer);
  return Number.isFinite(nearest) ? roundToOdd(nearest, Number(integer - BigInt(nearest))) : nearest;
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function withSignOf(magnitude: number, sign: number): number {
  return isNegative(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
}

/** Rounds to a whole number of steps, with ties away from zero. `step` is a power of two. */
export const roundAwayToMultiple = (value: number, step: number): number =>
  withSignOf(Math.round(Math.abs(value) / step) * step, value);

/** Adding and removing 1.5 * 2^52 steps makes the processor round to a whole number of steps. */
export function roundToMultiple(value: number, step: number): number {
  const shift = 6755399441055744 * step;
  return value + shift - shift;
}
