import { type Decimal, log10OfSize, subtractDecimals, toDecimal, toNumber } from '../numbers/decimal.ts';
import { exponentOf, type FloatFormat, isNegative, powerOfTwo, roundToOdd } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';

export interface GivenNumber {
  /** `value` is the nearest float64. */
  value: number;
  /** Inf and NaN have no exact decimal. */
  exact?: Decimal;
  /** The text was an expression, which float64 may have rounded. */
  isComputed?: boolean;
}

export const fromFloat64 = (value: number): GivenNumber => ({ value, exact: toDecimal(value) });

/** Rounds the exact number once. Rounding its nearest float64 would go wrong just beside a tie. */
export function encodeNumber({ value, exact }: GivenNumber, format: FloatFormat): bigint {
  const nearest = toDecimal(value);
  if (format === FLOAT64 || !exact || !nearest) return format.encode(value);
  return format.encode(roundToOdd(value, Number(subtractDecimals(exact, nearest).digits)));
}

export interface StoredNumber {
  bits: bigint;
  value: number;
  /** A number that is finite and not 0 is `significand` × 2^`exponent`. */
  meaning?: { significand: number; exponent: number; isSubnormal: boolean };
  /** With `noSuchValue`, Inf or NaN was given, and the format stores something else. */
  outcome: 'exact' | 'rounded' | 'lostToZero' | 'overflowed' | 'noSuchValue';
  /** The error is the stored value minus the given one. It needs both to be finite. */
  error?: number;
  correctDigits?: number;
}

function findMeaning(value: number, { minExponent }: FloatFormat): StoredNumber['meaning'] {
  if (value === 0 || !Number.isFinite(value)) return undefined;
  const exponent = Math.max(exponentOf(value), minExponent);
  const significand = value / powerOfTwo(exponent);
  return { significand, exponent, isSubnormal: Math.abs(significand) < 1 };
}

/** Says what `format` makes of a number. `bits` are given where a NaN has to keep its pattern. */
export function storeNumber(
  given: GivenNumber,
  format: FloatFormat,
  bits = encodeNumber(given, format),
): StoredNumber {
  const value = format.decode(bits);
  const stored = { bits, value, meaning: findMeaning(value, format) };
  const exact = toDecimal(value);
  if (!given.exact) return { ...stored, outcome: Object.is(value, given.value) ? 'exact' : 'noSuchValue' };
  if (!exact) return { ...stored, outcome: 'overflowed' };
  const error = subtractDecimals(exact, given.exact);
  if (error.digits === 0n) return { ...stored, outcome: 'exact', error: 0 };
  const correctDigits = Math.max(0, log10OfSize(given.exact) - log10OfSize(error));
  const measured = { ...stored, error: toNumber(error), correctDigits };
  if (value === 0) return { ...measured, outcome: 'lostToZero' };
  return { ...measured, outcome: !format.hasNan && format.overflows(given.value) ? 'overflowed' : 'rounded' };
}

/** Returns the bits of the next number up or down. There is none past the last number, and none beside a NaN. */
export function findNeighbour(format: FloatFormat, bits: bigint, direction: 1 | -1): bigint | undefined {
  const value = format.decode(bits);
  const ordinal = format.ordinalOf(bits) + BigInt(direction);
  const [lowest, highest] = format.ordinals;
  if (Number.isNaN(value) || ordinal < lowest || ordinal > highest) return undefined;
  const next = format.atOrdinal(ordinal);
  // The two zeros are one place on the number line.
  if (format.decode(next) === value) return findNeighbour(format, next, direction);
  return Number.isNaN(format.decode(next)) ? undefined : next;
}

/** Lists the finite numbers around `value`, in order, with up to `reach` on each side of the nearest one. */
export function listNumbersAround(format: FloatFormat, value: number, reach: number): number[] {
  const size = Number.isNaN(value) ? format.max : Math.min(Math.abs(value), format.max);
  const centre = format.encode(isNegative(value) ? -size : size);
  function walk(direction: 1 | -1): number[] {
    const found: number[] = [];
    let bits = findNeighbour(format, centre, direction);
    while (bits !== undefined && found.length < reach) {
      found.push(format.decode(bits));
      bits = findNeighbour(format, bits, direction);
    }
    return found.filter(Number.isFinite);
  }
  return [...walk(-1).reverse(), format.decode(centre), ...walk(1)];
}
