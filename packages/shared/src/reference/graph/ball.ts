import { powerOfTwo } from '../../numbers/float-format.ts';
import {
  boundNonFiniteSum,
  FLOOR,
  hasSureSign,
  isSpecialProduct,
  ROUNDING,
  sumError,
  UNKNOWN,
} from './error-bounds.ts';
import type { Real } from './graph.ts';

/**
 * A ball is a number of about 106 bits, high + low, with a bound on its error. `high` is the double nearest to
 * the sum. The functions here need sizes between 2^-400 and 2^400, so that no product leaves float64's range.
 */
export interface Ball {
  high: number;
  low: number;
  bound: number;
}

/** A product, a quotient and a root lose less than this share. */
const FINE_ROUNDING = powerOfTwo(-100);
const SPLITTER = powerOfTwo(27) + 1;

export const createBall = (high: number, bound = 0, low = 0): Ball => ({ high, low, bound });

export function ballOf(value: Real): Ball {
  const high = Number(value);
  return createBall(high, 0, typeof value === 'bigint' ? Number(value - BigInt(high)) : 0);
}

/** Bounds the distance between `high` alone and the true value. */
export const radiusOf = ({ low, bound }: Ball): number => Math.abs(low) + bound;

export function joinParts(first: number, second: number, bound: number): Ball {
  const high = first + second;
  return createBall(high, bound, sumError(first, second, high));
}

/** Returns what `a * b` has lost by its rounding to `product`, by Dekker's method. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

export const negateBall = ({ high, low, bound }: Ball): Ball => createBall(-high, bound, -low);

/** The bound grows only by what is really lost, so an exact sum stays exact. */
export function addBalls(a: Ball, b: Ball): Ball {
  const high = a.high + b.high;
  if (!Number.isFinite(high)) return createBall(high, boundNonFiniteSum(a.high, a.bound, b.high, b.bound));
  if (a.high === 0 && b.high === 0) return createBall(high, a.bound + b.bound);
  const highError = sumError(a.high, b.high, high);
  const lows = a.low + b.low;
  const middle = highError + lows;
  const sum = high + middle;
  const rest = sumError(high, middle, sum);
  const middleError = sumError(highError, lows, middle);
  const low = rest + middleError;
  const lost = Math.abs(sumError(a.low, b.low, lows)) + Math.abs(sumError(rest, middleError, low));
  return joinParts(sum, low, a.bound + b.bound + lost);
}

export function multiplyBalls(a: Ball, b: Ball): Ball {
  const product = a.high * b.high;
  if (isSpecialProduct(a.high, a.bound, b.high, b.bound)) return createBall(product);
  const low = productError(a.high, b.high, product);
  if (radiusOf(a) + radiusOf(b) === 0) return createBall(product, 0, low);
  const passed = Math.abs(a.high) * b.bound + (Math.abs(b.high) + b.bound) * a.bound;
  const bound = passed + Math.abs(product) * FINE_ROUNDING + FLOOR;
  return joinParts(product, low + (a.high * b.low + a.low * b.high), bound);
}

/** Returns a - factor · b, where the product is very near to a. */
function remainderOf(a: Ball, factor: number, b: Ball): number {
  const product = factor * b.high;
  return a.high - product - productError(factor, b.high, product) + (a.low - factor * b.low);
}

export function divideBalls(a: Ball, b: Ball): Ball {
  const quotient = a.high / b.high;
  if (isSpecialProduct(a.high, a.bound, b.high, b.bound)) return createBall(quotient);
  if (!(Math.abs(b.high) > 2 * b.bound)) return createBall(quotient, UNKNOWN);
  const remainder = remainderOf(a, quotient, b);
  if (remainder === 0 && radiusOf(a) + radiusOf(b) === 0) return createBall(quotient);
  const size = Math.abs(quotient);
  const least = Math.abs(b.high) - b.bound;
  return joinParts(
    quotient,
    remainder / b.high,
    a.bound / least + size * (b.bound / least + FINE_ROUNDING) + FLOOR,
  );
}

export function rootOfBall(x: Ball): Ball {
  const root = Math.sqrt(x.high);
  if (!hasSureSign(x.high, x.bound)) return createBall(root, UNKNOWN);
  if (!(root > 0 && root < Infinity)) return createBall(root);
  const remainder = remainderOf(x, root, createBall(root));
  if (remainder === 0 && radiusOf(x) === 0) return createBall(root);
  return joinParts(root, remainder / (2 * root), x.bound / root + root * FINE_ROUNDING);
}

/** Returns two exact balls that have the true value between them. */
export function endsOf({ high, low, bound }: Ball): [Ball, Ball] {
  const reach = 2 * (bound + Math.abs(low) * ROUNDING);
  return [joinParts(high, low - reach, 0), joinParts(high, low + reach, 0)];
}

function truncateExactly({ high, low }: Ball): Ball {
  if (!Number.isInteger(high)) return createBall(Math.trunc(high) + 0);
  return joinParts(high + 0, high > 0 ? Math.floor(low) : Math.ceil(low), 0);
}

export function truncateBall(x: Ball): Ball {
  if (x.bound === 0) return truncateExactly(x);
  const [first, last] = endsOf(x).map(truncateExactly);
  return first.high === last.high && first.low === last.low ? first : createBall(x.high, x.bound + 1, x.low);
}
