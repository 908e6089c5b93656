import { type Big, type Mpfr, NEAREST } from '../mpfr.ts';
import type { Ball } from './ball.ts';
import { FUNCTION_RULES } from './error-bounds.ts';
import type { BinaryPrimitive, FunctionName, Real, UnaryPrimitive } from './graph.ts';
import {
  between,
  compareIntervals,
  copyOf,
  hull,
  type Interval,
  innerEnds,
  isPoint,
  pointAt,
} from './interval.ts';
import type { Arithmetic } from './walk.ts';

/** Reducing an angle above 2^this would need as many bits of π, so its sine is only known to be within ±1. */
const MAX_ANGLE_EXPONENT = 8192;
/** The sine rises from -1.5 to 1.5, and the cosine falls from 0 to 1.5. */
const MONOTONIC_ANGLE = 1.5;
const ERFC_TAIL = 4;
/** A higher precision would gain nothing from a number that has only a ball's digits. */
const MAX_BALL_PRECISION = 128;

/**
 * MPFR's erfc is quick only where its asymptotic series has enough bits, which are about x². Otherwise one call
 * can take seconds. The argument is at least 2^(exponent - 1).
 */
const limitTailPrecision = (exponent: number): number => Math.max(4 ** (exponent - 1), 256) - 32;

/**
 * This arithmetic encloses each value between two MPFR numbers. Where an interval holds a point at which a
 * function jumps or ends, it guesses that the value is that point: more bits would have separated any other.
 */
export class IntervalArithmetic implements Arithmetic<Interval> {
  hasGuessed = false;

  readonly name: string;

  constructor(private readonly m: Mpfr) {
    this.name = `interval ${m.precision}`;
  }

  keep(compute: () => Interval): () => Interval {
    const { m } = this;
    return m.withOwnRegisters(() => {
      const x = compute();
      const low = m.save(x.low);
      if (isPoint(x)) return () => pointAt(m.restore(low));
      const high = m.save(x.high);
      return () => ({ low: m.restore(low), high: m.restore(high), isOpen: x.isOpen });
    });
  }

  enclose({ high, low, bound }: Ball): Interval | undefined {
    const { m } = this;
    if (m.precision > MAX_BALL_PRECISION) return undefined;
    const reach = between(m, m.number(-2 * bound), m.number(2 * bound), false);
    return this.corners('add', this.corners('add', this.from(high), this.from(low)), reach);
  }

  from(value: Real): Interval {
    return pointAt(this.m.number(value));
  }

  compare(a: Interval, b: Interval): number {
    const order = compareIntervals(this.m, a, b);
    if (order === undefined) this.hasGuessed = true;
    return order ?? 0;
  }

  unary(name: UnaryPrimitive, x: Interval): Interval {
    switch (name) {
      case 'neg':
        return this.monotonic('neg', x);
      case 'abs':
        return this.absolute(x);
      case 'trunc':
        return this.truncate(x);
      case 'sqrt':
        return this.m.gmp.mpfr_sgn(x.low) >= 0
          ? this.monotonic(name, x)
          : this.within(name, x, [0, Infinity]);
      case 'cosh':
        return this.monotonic(name, this.absolute(x));
      case 'sin':
      case 'cos':
        return this.wave(name, x);
      case 'erf':
      case 'erfc':
        return this.errorFunction(name, x);
      case 'tan':
        if (isPoint(x) && !this.isHugeAngle(x)) return this.monotonic(name, x);
        return this.binary('div', this.wave('sin', x), this.wave('cos', x));
      default:
        return this.within(name, x, FUNCTION_RULES[name].domain);
    }
  }

  binary(name: BinaryPrimitive, a: Interval, b: Interval): Interval {
    if (name === 'maximum' || name === 'minimum')
      return this.takeExtreme(name === 'maximum' ? 'max' : 'min', a, b);
    if (name === 'add' || name === 'sub' || (isPoint(a) && isPoint(b))) return this.corners(name, a, b);
    if (name === 'pow') return this.raise(a, b);
    // Beside a zero, an Inf or a NaN, only the sign of a number matters.
    if (this.isSpecial(a)) return this.corners(name, a, this.signOf(b));
    if (this.isSpecial(b)) return this.corners(name, this.signOf(a), b);
    if (name === 'mul' && a === b) return this.monotonic('sqr', this.absolute(a));
    if (name === 'div' && this.compare(b, this.from(0)) === 0) return this.binary(name, a, this.from(0));
    const isNearCut = name === 'atan2' && this.m.gmp.mpfr_sgn(b.low) <= 0;
    if (isNearCut && this.compare(a, this.from(0)) === 0) return this.binary(name, this.from(0), b);
    return this.corners(name, a, b);
  }

  private monotonic(name: FunctionName | 'sqrt' | 'sqr' | 'neg' | 'abs', x: Interval): Interval {
    const compute = this.m.gmp[`mpfr_${name}`];
    return hull(this.m, (result, value) => compute(result, value, NEAREST), x);
  }

  private corners(name: Exclude<BinaryPrimitive, 'maximum' | 'minimum'>, a: Interval, b: Interval): Interval {
    const compute = this.m.gmp[`mpfr_${name}`];
    return hull(this.m, (result, first, second) => compute(result, first, second, NEAREST), a, b);
  }

  private isSpecial(x: Interval): boolean {
    return isPoint(x) && !this.m.gmp.mpfr_regular_p(x.low);
  }

  private signOf(x: Interval): Interval {
    return isPoint(x) ? x : this.from(this.compare(x, this.from(0)));
  }

  private within(name: FunctionName | 'sqrt', x: Interval, domain: readonly number[]): Interval {
    for (const [index, edge] of domain.entries()) {
      if (isPoint(x) || !Number.isFinite(edge)) continue;
      const order = this.compare(x, this.from(edge));
      if (order === 0) return this.monotonic(name, this.from(edge));
      if (order === (index === 0 ? -1 : 1)) return this.from(Number.NaN);
    }
    return this.monotonic(name, x);
  }

  private absolute(x: Interval): Interval {
    const { m } = this;
    const size = this.monotonic('abs', x);
    const holdsZero = m.gmp.mpfr_sgn(x.low) < 0 && m.gmp.mpfr_sgn(x.high) > 0;
    return holdsZero ? between(m, m.number(0), size.high, false) : size;
  }

  private takeExtreme(name: 'max' | 'min', a: Interval, b: Interval): Interval {
    const { m } = this;
    const order = compareIntervals(m, a, b);
    if (Number.isNaN(order)) return this.from(Number.NaN);
    if (order) return order > 0 === (name === 'max') ? a : b;
    const low = m.binary(name, a.low, b.low);
    return order === 0 ? pointAt(low) : between(m, low, m.binary(name, a.high, b.high), false);
  }

  private isHugeAngle({ low }: Interval): boolean {
    return this.m.gmp.mpfr_regular_p(low) !== 0 && this.m.gmp.mpfr_get_exp(low) > MAX_ANGLE_EXPONENT;
  }

  private wave(name: 'sin' | 'cos', x: Interval): Interval {
    const { m } = this;
    const anywhere = (): Interval => between(m, m.number(-1), m.number(1), false);
    if (this.isHugeAngle(x)) return anywhere();
    const size = this.absolute(x);
    if (isPoint(x) || m.gmp.mpfr_cmp_d(size.high, MONOTONIC_ANGLE) < 0)
      return this.monotonic(name, name === 'cos' ? size : x);
    const width = this.corners('sub', pointAt(x.high), pointAt(x.low)).high;
    if (m.gmp.mpfr_cmp_d(width, 1) > 0) return anywhere();
    // No slope is steeper than 1.
    const reach = between(m, m.unary('neg', width), width, false);
    return this.corners('add', this.monotonic(name, pointAt(x.low)), reach);
  }

  /** Far from zero, both functions come from the small tail erfc(|x|), for which fewer bits are enough. */
  private errorFunction(name: 'erf' | 'erfc', x: Interval): Interval {
    const { m } = this;
    const size = this.absolute(x);
    if (this.isSpecial(x) || m.gmp.mpfr_cmp_d(size.low, ERFC_TAIL) < 0) return this.monotonic(name, x);
    const saved = Math.max(0, m.precision - limitTailPrecision(m.gmp.mpfr_get_exp(size.low)));
    m.widen(-saved);
    const tail = this.monotonic('erfc', size);
    m.widen(saved);
    const isPositive = m.gmp.mpfr_sgn(x.low) > 0;
    if (name === 'erfc') return isPositive ? tail : this.corners('sub', this.from(2), tail);
    return isPositive ? this.corners('sub', this.from(1), tail) : this.corners('sub', tail, this.from(1));
  }

  private roundEnd(way: 'trunc' | 'floor' | 'ceil', end: Big): Big {
    const whole = copyOf(this.m, end, 2);
    this.m.gmp[`mpfr_${way}`](whole, whole);
    if (this.m.gmp.mpfr_zero_p(whole)) this.m.gmp.mpfr_set_zero(whole, 1);
    return whole;
  }

  private truncate(x: Interval): Interval {
    const { m } = this;
    const [first, last] = innerEnds(m, x).map((end) => this.roundEnd('trunc', end));
    if (isPoint(x) || m.gmp.mpfr_equal_p(first, last)) return pointAt(copyOf(m, first));
    const step = m.binary('sub', last, first);
    if (m.gmp.mpfr_cmp_d(step, 1) !== 0)
      return between(
        m,
        copyOf(m, this.roundEnd('trunc', x.low)),
        copyOf(m, this.roundEnd('trunc', x.high)),
        false,
      );
    this.hasGuessed = true;
    return pointAt(copyOf(m, m.gmp.mpfr_sgn(last) > 0 ? last : first));
  }

  private raise(base: Interval, exponent: Interval): Interval {
    const { gmp } = this.m;
    if (this.isSpecial(exponent)) return this.corners('pow', this.simplifyBase(base, exponent.low), exponent);
    if (!isPoint(base) && this.compare(base, this.from(0)) === 0)
      return this.binary('pow', this.from(0), exponent);
    const isNegative = gmp.mpfr_signbit(base.low) !== 0 && !gmp.mpfr_nan_p(base.low);
    if (isNegative) {
      const [first, last] = innerEnds(this.m, exponent);
      const whole = this.roundEnd('ceil', first);
      if (gmp.mpfr_lessequal_p(whole, last)) {
        if (!isPoint(exponent)) this.hasGuessed = true;
        return this.corners('pow', base, pointAt(whole));
      }
      if (!this.isSpecial(base)) return this.from(Number.NaN);
    }
    return this.corners('pow', this.absolute(base), this.isSpecial(base) ? this.signOf(exponent) : exponent);
  }

  /** For an exponent of 0, Inf or NaN, it only matters on which side of 1 the base lies. */
  private simplifyBase(base: Interval, exponent: Big): Interval {
    const { gmp } = this.m;
    if (gmp.mpfr_zero_p(exponent)) return this.from(1);
    const side = this.compare(gmp.mpfr_nan_p(exponent) ? base : this.absolute(base), this.from(1));
    return this.from(1 + side / 2);
  }
}
