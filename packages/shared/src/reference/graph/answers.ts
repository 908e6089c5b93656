import { withSignOf } from '../../numbers/float-format.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Big, type Mpfr, NEAREST, type Precise, roundPrecise } from '../mpfr.ts';
import { type Ball, endsOf } from './ball.ts';
import { compareIntervals, type Interval, innerEnds, isPoint, pointAt } from './interval.ts';
import { isPlain, isSharp, logCeiling, logFloor, type Scaled, shiftBall } from './scaled.ts';
import type { Answer, Target } from './target.ts';

/** float64 holds nothing below e^-746 or above e^710. */
const UNDERFLOWS_BELOW = -746;
const OVERFLOWS_ABOVE = 710;

export const UNPROVED_ZERO: Readonly<Answer> = { nearest: 0, residual: 0, isUndecided: true };

const isZeroOrInfinite = (value: number): boolean => value === 0 || Math.abs(value) === Infinity;

function splitBall({ high, low }: Ball): Precise {
  return { nearest: high, residual: low === 0 ? 0 : low / FLOAT64.ulpAt(high) };
}

export function answerInteger(integer: bigint): Answer {
  const nearest = Number(integer);
  if (!Number.isFinite(nearest)) return { nearest, residual: 0, integer, isBeyond: true };
  return { nearest, residual: Number(integer - BigInt(nearest)) / FLOAT64.ulpAt(nearest), integer };
}

function answerBall(ball: Ball, { format, tolerance, clampsFrom }: Target): Answer | undefined {
  const { high, low, bound } = ball;
  if (bound === 0) {
    const isWhole = clampsFrom !== undefined && Number.isFinite(high);
    return isWhole ? answerInteger(BigInt(high) + BigInt(low)) : splitBall(ball);
  }
  if (!(bound <= Math.abs(high) * tolerance)) return undefined;
  if (clampsFrom !== undefined)
    return Math.abs(high) >= clampsFrom ? { nearest: high, residual: 0 } : undefined;
  const [first, last] = endsOf(ball);
  if (roundPrecise(splitBall(first), format) !== roundPrecise(splitBall(last), format)) return undefined;
  return Math.abs(low) > bound ? splitBall(ball) : { nearest: high, residual: 0 };
}

/** Returns undefined if the number is not known well enough. */
export function answerScaled(x: Scaled, target: Target): Answer | undefined {
  if (isPlain(x)) return answerBall(x.ball, target);
  const { high, bound } = x.ball;
  if (!(Math.abs(high) > 2 * bound) || target.clampsFrom === Infinity) return undefined;
  const beyond = (size: number): Answer => ({ nearest: withSignOf(size, high), residual: 0, isBeyond: true });
  if (logCeiling(x) < UNDERFLOWS_BELOW) return beyond(0);
  if (logFloor(x) > OVERFLOWS_ABOVE) return beyond(Infinity);
  if (!isSharp(x) || target.tolerance < Number.EPSILON) return undefined;
  const ball = shiftBall(x.ball, x.least);
  const isKnown = bound <= Math.abs(high) * target.tolerance && !isZeroOrInfinite(ball.high);
  // The result is far outside every narrower format, so it is near none of their ties.
  return isKnown ? { nearest: ball.high, residual: 0 } : undefined;
}

function answerPoint(m: Mpfr, value: Big, { clampsFrom }: Target): Answer {
  const answer: Answer = m.split(value);
  if (isZeroOrInfinite(answer.nearest) && m.gmp.mpfr_regular_p(value)) answer.isBeyond = true;
  if (clampsFrom !== undefined && m.gmp.mpfr_number_p(value)) {
    const { nearest, residual } = m.split(m.binary('fmod', value, m.number(2 ** 64)));
    answer.integer = BigInt(nearest) + BigInt(residual * FLOAT64.ulpAt(nearest));
  }
  return answer;
}

/** Guesses the tie that a narrow interval holds. Of a wide one, it takes the end that is nearer to zero. */
function guessBetween(first: Precise, last: Precise, isNarrow: boolean): Precise {
  if (first.nearest === last.nearest) return { nearest: first.nearest, residual: 0 };
  if (!isNarrow) return first.nearest >= 0 && last.nearest > 0 ? first : last;
  // Two neighbouring doubles have a tie of float64 between them, and their mean is the even one.
  const even = first.nearest / 2 + last.nearest / 2;
  return { nearest: even, residual: even === first.nearest ? 0.5 : -0.5 };
}

/** If the interval is too wide, the answer is undecided, and holds the zero or the tie that lies in it. */
export function answerInterval(m: Mpfr, x: Interval, target: Target): Answer {
  const { format, tolerance, clampsFrom } = target;
  if (isPoint(x)) return answerPoint(m, x.low, target);
  if (compareIntervals(m, x, pointAt(m.number(0))) === undefined) return UNPROVED_ZERO;
  const [first, last] = innerEnds(m, x).map((end) => m.split(end));
  const { nearest } = first;
  const isOneDouble = nearest === last.nearest;
  const isBeyond = isOneDouble && isZeroOrInfinite(nearest);
  const width = m.binary('div', m.binary('sub', x.high, x.low), x.low);
  const isNarrow = isBeyond || Math.abs(m.gmp.mpfr_get_d(width, NEAREST)) <= tolerance;
  const isDecided =
    clampsFrom === undefined
      ? roundPrecise(first, format) === roundPrecise(last, format)
      : Math.abs(nearest) >= clampsFrom && clampsFrom < Infinity;
  if (!isNarrow || !isDecided) return { ...guessBetween(first, last, isNarrow), isBeyond, isUndecided: true };
  const holdsDouble = isOneDouble && first.residual * last.residual < 0;
  return isBeyond || holdsDouble ? { nearest, residual: 0, isBeyond } : first;
}
