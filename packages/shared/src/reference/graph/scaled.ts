import { powerOfTwo } from '../../numbers/float-format.ts';
import {
  addBalls,
  type Ball,
  createBall,
  divideBalls,
  multiplyBalls,
  negateBall,
  radiusOf,
  rootOfBall,
} from './ball.ts';
import { FUNCTION_ERROR, hasSureSign, isSpecial, ROUNDING, sumError, UNKNOWN } from './error-bounds.ts';

/**
 * A scaled number is its ball times e^scale, for some scale from `least` to `most`. So it can hold exp(1e30),
 * which is beyond even MPFR's range. A number of moderate size is plain: its scale is 0.
 */
export interface Scaled {
  ball: Ball;
  least: number;
  most: number;
}

const LARGEST_BALL = powerOfTwo(400);
/** A number up to e^this, which is less than `LARGEST_BALL`, loses its scale. */
const PLAIN_EXPONENT = 250;
/** The rounding error of a scale moves into the ball if it is no larger than this. */
export const MAX_SHIFT = 64;
/** A term that is e^this of the other only widens the bound. */
const NEGLIGIBLE = -100;

export const NOT_KNOWN: Scaled = { ball: createBall(0, UNKNOWN), least: 0, most: 0 };

export const isPlain = ({ least, most }: Scaled): boolean => least === 0 && most === 0;
export const isSharp = ({ least, most }: Scaled): boolean => least === most;
export const isSpecialValue = ({ ball }: Scaled): boolean => isSpecial(ball.high, ball.bound);

export const roundDown = (scale: number): number => scale - Math.abs(scale) * 4 * ROUNDING;
export const roundUp = (scale: number): number => -roundDown(-scale);

/** The true size is at most e^this, and at least e^`logFloor`. */
export const logCeiling = ({ ball, most }: Scaled): number =>
  most + Math.log(Math.abs(ball.high) + radiusOf(ball));
export const logFloor = ({ ball, least }: Scaled): number =>
  least + Math.log(Math.abs(ball.high) - radiusOf(ball));

/** Multiplies by e^shift in two steps, since that factor alone can be beyond float64. */
export function shiftBall(ball: Ball, shift: number): Ball {
  if (shift === 0) return ball;
  const factor = Math.exp(shift / 2);
  const high = ball.high * factor * factor;
  const own = 3 * FUNCTION_ERROR + Math.abs(shift) * ROUNDING;
  return createBall(high, Math.abs(high) * (radiusOf(ball) / Math.abs(ball.high) + own));
}

export function createScaled(ball: Ball, least = 0, most = least): Scaled {
  const size = Math.abs(ball.high);
  const isModerate = size < LARGEST_BALL && size * LARGEST_BALL > 1;
  const hasScale = least !== 0 || most !== 0;
  if (!(ball.bound < Infinity && least <= most)) return NOT_KNOWN;
  if (isSpecial(size, ball.bound) || (!hasScale && (isModerate || size === 0)))
    return { ball, least: 0, most: 0 };
  if (!(size > 0 && size < Infinity)) return NOT_KNOWN;
  const exponent = Math.round(Math.log(size));
  if (least === most && Math.abs(least + exponent) < PLAIN_EXPONENT)
    return { ball: shiftBall(ball, least), least: 0, most: 0 };
  if (isModerate) return { ball, least, most };
  return addScales({ ball: shiftBall(ball, -exponent), least, most }, exponent, exponent);
}

function addScales(x: Scaled, least: number, most: number): Scaled {
  const sum = x.least + least;
  const rest = sumError(x.least, least, sum);
  if (isSpecialValue(x)) return createScaled(x.ball);
  if (isSharp(x) && least === most && Math.abs(rest) <= MAX_SHIFT)
    return createScaled(shiftBall(x.ball, rest), sum);
  return createScaled(x.ball, roundDown(sum), roundUp(x.most + most));
}

export const withBall = ({ least, most }: Scaled, ball: Ball): Scaled => ({ ball, least, most });

export const negate = (x: Scaled): Scaled => withBall(x, negateBall(x.ball));

/** Adds a share of the number's size to its bound. */
export function widen(x: Scaled, share: number): Scaled {
  const { high, low, bound } = x.ball;
  return withBall(x, createBall(high, bound + (Math.abs(high) + bound) * share, low));
}

export function multiply(a: Scaled, b: Scaled): Scaled {
  return addScales(withBall(a, multiplyBalls(a.ball, b.ball)), b.least, b.most);
}

export function divide(a: Scaled, b: Scaled): Scaled {
  return addScales(withBall(a, divideBalls(a.ball, b.ball)), -b.most, -b.least);
}

export const takeRoot = ({ ball, least, most }: Scaled): Scaled =>
  createScaled(rootOfBall(ball), least / 2, most / 2);

/** The scales are subtracted first, because a large scale would absorb the logarithm of its ball. */
function logRatio(a: Scaled, b: Scaled): number {
  const sizeOf = ({ ball }: Scaled): number => Math.abs(ball.high) + ball.bound;
  return a.most - b.least + (Math.log(sizeOf(a)) - Math.log(sizeOf(b)));
}

export function add(a: Scaled, b: Scaled): Scaled {
  const areFinite = Number.isFinite(a.ball.high + b.ball.high);
  if ((isPlain(a) && isPlain(b)) || !areFinite) return createScaled(addBalls(a.ball, b.ball));
  if (isSpecialValue(a)) return b;
  if (isSpecialValue(b)) return a;
  if (logRatio(b, a) < NEGLIGIBLE) return widen(a, Math.exp(NEGLIGIBLE));
  if (logRatio(a, b) < NEGLIGIBLE) return widen(b, Math.exp(NEGLIGIBLE));
  if (!isSharp(a) || !isSharp(b)) return NOT_KNOWN;
  const [base, other] = isPlain(b) ? [b, a] : [a, b];
  const shifted = shiftBall(other.ball, other.least - base.least);
  return createScaled(addBalls(base.ball, shifted), base.least);
}

/** Returns the sign of a - b, NaN if either is NaN, or undefined if the bounds leave it open. */
export function compare(a: Scaled, b: Scaled): number | undefined {
  if (a.ball.bound + b.ball.bound === 0 && !Number.isFinite(a.ball.high) && a.ball.high === b.ball.high)
    return 0;
  const { high, bound } = add(a, negate(b)).ball;
  return hasSureSign(high, bound) ? Math.sign(high) : undefined;
}
