import { withSignOf } from '../../numbers/float-format.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Big, type Mpfr, type Precise, roundPrecise } from '../mpfr.ts';
import { type Ball, endsOf } from './ball.ts';
import { compareIntervals, type Interval, innerEnds, isPoint, pointAt } from './interval.ts';
import { isPlain, isSharp, logCeiling, logFloor, type Scaled, shiftBall } from './scaled.ts';
import type { Answer, Target } from './target.ts';

/** float64 holds nothing below e^-746 or above e^710. */
const UNDERFLOWS_BELOW = -746;
const OVERFLOWS_ABOVE = 710;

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

/** If the interval is too wide, the answer is undecided, and holds the zero or the tie that lies in it. */
export function answerInterval(m: Mpfr, x: Interval, target: Target): Answer {
  const { format, tolerance, clampsFrom } = target;
  if (isPoint(x)) return answerPoint(m, x.low, target);
  if (compareIntervals(m, x, pointAt(m.number(0))) === undefined)
    return { nearest: 0, residual: 0, isUndecided: true };
  const [first, last] = innerEnds(m, x).map((end) => m.split(end));
  const middle = first.nearest === last.nearest ? first.nearest : first.nearest / 2 + last.nearest / 2;
  const isOneDouble = first.nearest === last.nearest;
  const isBeyond = isOneDouble && isZeroOrInfinite(middle);
  const width = m.binary('div', m.binary('sub', x.high, x.low), x.low);
  const isNarrow = isBeyond || Math.abs(m.split(width).nearest) <= tolerance;
  const isDecided =
    clampsFrom === undefined
      ? roundPrecise(first, format) === roundPrecise(last, format)
      : Math.abs(middle) >= clampsFrom && clampsFrom < Infinity;
  if (!isNarrow || !isDecided) {
    // Two neighbouring doubles have a tie of float64 between them, and `middle` is the even one.
    const residual = isNarrow && !isOneDouble ? Math.sign(middle - first.nearest || -1) / -2 : 0;
    return {
      nearest: Number.isFinite(middle) || isBeyond ? middle : 0,
      residual,
      isBeyond,
      isUndecided: true,
    };
  }
  if (isBeyond) return { nearest: middle, residual: 0, isBeyond };
  const holdsDouble = isOneDouble && first.residual * last.residual < 0;
  return holdsDouble ? { nearest: middle, residual: 0 } : first;
}
