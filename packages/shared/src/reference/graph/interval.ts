import { type Big, type Mpfr, NEAREST } from '../mpfr.ts';

/**
 * An interval encloses a true value. If `low` and `high` are the same object, it is a point, which can also be
 * Inf, NaN or a signed zero. Any other interval stands for a finite number, even if an end has overflowed.
 */
export interface Interval {
  low: Big;
  high: Big;
  /** The value is known to differ from both ends. That decides 1.5 · tanh(100), which is just below a tie. */
  isOpen: boolean;
}

/** It writes the nearest number to `result`, and returns the sign of its rounding error. */
export type Rounded = (result: Big, a: Big, b: Big) => number;

export const pointAt = (value: Big): Interval => ({ low: value, high: value, isOpen: false });
export const isPoint = ({ low, high }: Interval): boolean => low === high;

/** The sign of a zero at an end points inwards, so that a division by that end has the right sign. */
export function between({ gmp }: Mpfr, low: Big, high: Big, isOpen: boolean): Interval {
  if (gmp.mpfr_equal_p(low, high)) return pointAt(high);
  if (gmp.mpfr_zero_p(low)) gmp.mpfr_set_zero(low, 1);
  if (gmp.mpfr_zero_p(high)) gmp.mpfr_set_zero(high, -1);
  return { low, high, isOpen };
}

export function copyOf(m: Mpfr, value: Big, extraBits = 0): Big {
  const copy = m.takeRegister(m.precision + extraBits);
  m.gmp.mpfr_set(copy, value, NEAREST);
  return copy;
}

function enclose(m: Mpfr, compute: Rounded, a: Big, b: Big): Interval {
  const nearest = m.takeRegister();
  const excess = compute(nearest, a, b);
  if (excess === 0) return pointAt(nearest);
  const other = copyOf(m, nearest);
  if (excess > 0) m.gmp.mpfr_nextbelow(other);
  else m.gmp.mpfr_nextabove(other);
  return excess > 0
    ? { low: other, high: nearest, isOpen: true }
    : { low: nearest, high: other, isOpen: true };
}

const listEnds = (x: Interval): Big[] => (isPoint(x) ? [x.low] : [x.low, x.high]);

/** Encloses a function that is strictly monotonic in each operand, by its values at the corners. */
export function hull(m: Mpfr, compute: Rounded, a: Interval, b: Interval = pointAt(a.low)): Interval {
  const { gmp } = m;
  if (isPoint(a) && isPoint(b)) return enclose(m, compute, a.low, b.low);
  let low: Big | undefined;
  let high: Big | undefined;
  for (const first of listEnds(a)) {
    for (const second of listEnds(b)) {
      const corner = enclose(m, compute, first, second);
      // An end is never really 0 · Inf, and the other corners cover what lies near it.
      if (gmp.mpfr_nan_p(corner.low)) continue;
      if (low === undefined || gmp.mpfr_less_p(corner.low, low)) low = corner.low;
      if (high === undefined || gmp.mpfr_greater_p(corner.high, high)) high = corner.high;
    }
  }
  if (low === undefined || high === undefined) return pointAt(m.number(Number.NaN));
  return between(m, low, high, (isPoint(a) || a.isOpen) && (isPoint(b) || b.isOpen));
}

/** Returns the sign of a - b, NaN if either is NaN, or undefined if they overlap. */
export function compareIntervals({ gmp }: Mpfr, a: Interval, b: Interval): number | undefined {
  if (gmp.mpfr_unordered_p(a.low, b.low)) return Number.NaN;
  if (isPoint(a) && isPoint(b)) return Math.sign(gmp.mpfr_cmp(a.low, b.low));
  const isBelow = (high: Big, low: Big): boolean => {
    const order = gmp.mpfr_cmp(high, low);
    return order < 0 || (order === 0 && (a.isOpen || b.isOpen || gmp.mpfr_inf_p(high) !== 0));
  };
  if (isBelow(a.high, b.low)) return -1;
  return isBelow(b.high, a.low) ? 1 : undefined;
}

/** Moves the ends of an open interval inwards, by less than the way to the next tie or integer. */
export function innerEnds(m: Mpfr, { low, high, isOpen }: Interval): [Big, Big] {
  if (!isOpen) return [low, high];
  const first = copyOf(m, low, 2);
  const last = copyOf(m, high, 2);
  m.gmp.mpfr_nextabove(first);
  m.gmp.mpfr_nextbelow(last);
  return [first, last];
}
