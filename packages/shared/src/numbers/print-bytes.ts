import { exponentOf, type FloatFormat, powerOfTwo } from './float-format.ts';
import { FLOAT64 } from './ieee.ts';
import { printRounded, printValue } from './print.ts';

// These functions give the same text as print.ts, but as bytes, because making strings is too slow for millions
// of numbers. Each writes at a position, and returns the position after its text. They find the digits with
// float64 arithmetic, and leave to print.ts the few numbers for which that is too coarse.

/** No number needs more bytes than `-2.2250738585072014e-308`. */
export const MAX_NUMBER_BYTES = 24;

const [ZERO, POINT, MINUS, LETTER_E] = Array.from('0.-e', (character) => character.charCodeAt(0));

/** The table reaches beyond the digits of every float32. It is parsed, because `10 ** n` is not exact everywhere. */
const MAX_POWER = 64;
const POWERS_OF_TEN = Float64Array.from({ length: 2 * MAX_POWER + 1 }, (_, i) =>
  Number(`1e${i - MAX_POWER}`),
);
const powerOfTen = (exponent: number): number => POWERS_OF_TEN[exponent + MAX_POWER];

const LOG10_OF_2 = Math.LOG10E * Math.LN2;
/** The error of a scaled number, in units of its last digit, is far smaller than this. */
const SCALING_ERROR = 1e-8;
/** The product of a float32 and a power of ten up to this one is exact in float64. */
const MAX_EXACT_POWER = 12;

const isExactPower = (power: number): boolean => power >= 0 && power <= MAX_EXACT_POWER;
const isNearTie = (scaled: number, rounded: number): boolean =>
  Math.abs(scaled - rounded) > 0.5 - SCALING_ERROR;

export function writeAscii(bytes: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) bytes[at + i] = text.charCodeAt(i);
  return at + text.length;
}

/** The table holds the two digits of each number below 100. */
const DIGIT_PAIRS = new Uint8Array(200).map(
  (_, i) => ZERO + (i % 2 === 0 ? Math.floor(i / 20) : (i >> 1) % 10),
);

/** Writes `count` digits of a whole number below 2^31. */
function writeDigits(bytes: Uint8Array, at: number, whole: number, count: number): number {
  let rest = whole | 0;
  for (let i = at + count - 2; i >= at; i -= 2) {
    const next = (rest / 100) | 0;
    const pair = 2 * (rest - 100 * next);
    bytes[i] = DIGIT_PAIRS[pair];
    bytes[i + 1] = DIGIT_PAIRS[pair + 1];
    rest = next;
  }
  if (count & 1) bytes[at] = ZERO + rest;
  return at + count;
}

function countDigits(whole: number): number {
  let count = whole < 1e5 ? 1 : 6;
  if (whole >= 1e14) count = 15;
  while (whole >= powerOfTen(count)) count++;
  return count;
}

/** Writes `count` digits of a whole number below 2^53. */
function writeWhole(bytes: Uint8Array, at: number, whole: number, count: number): number {
  if (count <= 9) return writeDigits(bytes, at, whole, count);
  // Division is fast only for 32-bit integers.
  const high = Math.floor(whole / 1e8);
  return writeDigits(bytes, writeDigits(bytes, at, high, count - 8), whole - high * 1e8, 8);
}

/** The size of `integer` must be below 2^53. */
export function writeInteger(bytes: Uint8Array, at: number, integer: number): number {
  const size = Math.abs(integer);
  bytes[at] = MINUS;
  return writeWhole(bytes, integer < 0 ? at + 1 : at, size, countDigits(size));
}

/**
 * Writes `whole` and `tenths`, divided by 10^power. It shows an exponent below 1e-4 and from 10^limit on. The digits
 * go straight to their places behind the point, and those before it are then moved.
 */
function layOutDigits(
  bytes: Uint8Array,
  start: number,
  whole: number,
  tenths: number,
  power: number,
  limit: number,
): number {
  const length = countDigits(whole);
  const exponent = length - 1 - power;
  const isPlain = exponent >= -4 && exponent < limit;
  const wholeCount = isPlain ? exponent + 1 : 1;
  const first = start + (wholeCount > 0 ? 1 : 2 - wholeCount);
  let end = writeWhole(bytes, first, whole, length);
  bytes[end++] = ZERO + tenths;

  const point = start + Math.max(wholeCount, 1);
  while (end <= point) bytes[end++] = ZERO;
  if (wholeCount > 0) for (let at = start; at < point; at++) bytes[at] = bytes[at + 1];
  else for (let at = start; at < first; at++) bytes[at] = ZERO;
  bytes[point] = POINT;
  while (bytes[end - 1] === ZERO) end--;
  if (end === point + 1) end = point;
  if (isPlain) return end;
  bytes[end] = LETTER_E;
  return writeInteger(bytes, end + 1, exponent);
}

/** Multiplied by 10^power, the gap between two neighbouring numbers is `high + low`, from 0.1 up to 1. */
interface ScaledGap {
  power: number;
  high: number;
  low: number;
}

const SMALLEST_GAP_EXPONENT = FLOAT64.minExponent - FLOAT64.mantissaBits;
const scaledGaps = new Array<ScaledGap | undefined>(2048);

function scaleGap(gapExponent: number): ScaledGap {
  const FRACTION_BITS = 128;
  const power = -1 - Math.floor(gapExponent * LOG10_OF_2);
  const numerator = (10n ** BigInt(Math.max(power, 0))) << BigInt(gapExponent + FRACTION_BITS);
  const scaled = numerator / 10n ** BigInt(Math.max(-power, 0));
  const high = Number(scaled);
  const unit = powerOfTwo(-FRACTION_BITS);
  return { power, high: high * unit, low: Number(scaled - BigInt(high)) * unit };
}

function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

/** Returns exactly what rounding takes from `a * b`, by Dekker's method. */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/**
 * Scales `size` so that at most one integer reads back as it. The shortest text is that integer, or else has one
 * more digit. The result is -1 where the digits are not sure.
 */
function writeShortest(bytes: Uint8Array, at: number, size: number, format: FloatFormat): number {
  const binade = Math.max(exponentOf(size), format.minExponent);
  const gapExponent = binade - format.mantissaBits;
  scaledGaps[gapExponent - SMALLEST_GAP_EXPONENT] ??= scaleGap(gapExponent);
  const { power, high, low } = scaledGaps[gapExponent - SMALLEST_GAP_EXPONENT] as ScaledGap;
  const mantissa = size / powerOfTwo(gapExponent);
  const roughWhole = Math.floor(mantissa * high);
  const rest = mantissa * high - roughWhole + (productError(mantissa, high) + mantissa * low);
  const whole = roughWhole + Math.floor(rest);
  const fraction = rest - Math.floor(rest);
  if (whole === 0) return -1;

  // The neighbour below a power of two is half as far away.
  const reachBelow = size === powerOfTwo(binade) && binade > format.minExponent ? high / 4 : high / 2;
  const roundsUp = fraction >= 0.5;
  const margin = roundsUp ? high / 2 - (1 - fraction) : reachBelow - fraction;
  if (margin > SCALING_ERROR) return layOutDigits(bytes, at, roundsUp ? whole + 1 : whole, 0, power, 9);

  const tenths = Math.floor(10 * fraction + 0.5);
  const isExact = format !== FLOAT64 && isExactPower(power + 1) && low === 0;
  const readsBack = fraction - tenths / 10 < reachBelow - SCALING_ERROR;
  if (margin > -SCALING_ERROR || !readsBack || (isNearTie(10 * fraction, tenths) && !isExact)) return -1;
  return layOutDigits(bytes, at, whole, tenths, power, 9);
}

/** Writes what `printValue` returns. */
export function writeValue(bytes: Uint8Array, at: number, value: number, format: FloatFormat): number {
  const size = Math.abs(value);
  if (Number.isInteger(value) && size < (format === FLOAT64 ? 2 ** 53 : 1e9) && !Object.is(value, -0))
    return writeInteger(bytes, at, value);
  if (size > 0 && size < Infinity && format.width > 8) {
    bytes[at] = MINUS;
    const end = writeShortest(bytes, value < 0 ? at + 1 : at, size, format);
    if (end >= 0) return end;
  }
  return writeAscii(bytes, at, printValue(value, format));
}

/** Writes what `printRounded(value, 6)` returns for a float32. */
export function writeSixDigits(bytes: Uint8Array, at: number, value: number): number {
  if (value > 0 && value < Infinity) {
    const estimate = Math.floor(exponentOf(value) * LOG10_OF_2);
    const power = 5 - (value >= powerOfTen(estimate + 1) ? estimate + 1 : estimate);
    const scaled = value * powerOfTen(power);
    const rounded = Math.floor(scaled + 0.5);
    // A number just below a million rounds to seven digits, and still shows no exponent.
    if (isExactPower(power) || !isNearTie(scaled, rounded))
      return layOutDigits(bytes, at, rounded, 0, power, value < 1e6 ? 7 : 6);
  }
  return writeAscii(bytes, at, printRounded(value, 6));
}
