export interface FloatFormat {
  exponentBits: number;
  mantissaBits: number;
  /** The exponent of the smallest normal number. */
  minExponent: number;
  max: number;
  /** To nearest, ties to even, in one step. */
  round(value: number): number;
}

const double = new Float64Array(1);
const doubleWords = new Uint32Array(double.buffer);
const doubleBits = new BigInt64Array(double.buffer);

// Built by doubling, because `2 ** n` is not exact in every engine.
const POWERS = new Float64Array(2098);
POWERS[0] = Number.MIN_VALUE;
for (let i = 1; i < POWERS.length; i++) POWERS[i] = POWERS[i - 1] * 2;

export function powerOfTwo(exponent: number): number {
  if (exponent > 1023) return Infinity;
  return exponent < -1074 ? 0 : POWERS[exponent + 1074];
}

/** floor(log2 |value|) for a normal number; -1023 for zero and subnormals. */
export function exponentOf(value: number): number {
  double[0] = value;
  return ((doubleWords[1] >>> 20) & 0x7ff) - 1023;
}

/** The spacing of `format` around `value`. */
export function ulpOf(format: Pick<FloatFormat, 'minExponent' | 'mantissaBits'>, value: number): number {
  return POWERS[Math.max(exponentOf(value), format.minExponent) - format.mantissaBits + 1074];
}

/**
 * Of the two doubles around an inexact value, the one with an odd mantissa. Rounding that to a
 * narrower format gives what rounding the value itself would. `side` has the sign of value - nearest.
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

/** Adding and removing 1.5 * 2^52 steps makes the processor round to a whole number of steps. */
export function roundToMultiple(value: number, step: number): number {
  const shift = 6755399441055744 * step;
  return value + shift - shift;
}

function floatFormat(exponentBits: number, mantissaBits: number, round?: FloatFormat['round']): FloatFormat {
  const maxExponent = 2 ** (exponentBits - 1) - 1;
  const max = (2 - powerOfTwo(-mantissaBits)) * powerOfTwo(maxExponent);
  const overflowsAt = max + powerOfTwo(maxExponent - mantissaBits - 1);
  const layout = { exponentBits, mantissaBits, minExponent: 1 - maxExponent, max };
  // Going through Math.fround first would round twice.
  const roundNarrow = (value: number): number => {
    if (!(Math.abs(value) < overflowsAt)) return value * Infinity;
    const rounded = roundToMultiple(value, ulpOf(layout, value));
    return rounded === 0 ? value * 0 : rounded;
  };
  return { ...layout, round: round ?? roundNarrow };
}

export const FLOAT16 = floatFormat(5, 10);
export const BFLOAT16 = floatFormat(8, 7);
export const FLOAT32 = floatFormat(8, 23, Math.fround);
export const FLOAT64 = floatFormat(11, 52, (value) => value);
