import type { OperatorId } from '../catalog/operators.ts';
import { isNegative, withSignOf } from '../numbers/float-format.ts';
import type { Big, Mpfr, Unary } from './mpfr.ts';

/**
 * Real and imaginary part for x + iy, each with a small relative error: no formula may cancel.
 * Infinities and NaN follow C11 Annex G.
 */
export type ComplexFormula = (m: Mpfr, x: number, y: number) => [Big, Big];

export interface MathFunction {
  /**
   * Within 16 ULP of float64 in every engine. Each function has a loop of its own, because a shared
   * loop cannot inline its call and takes twice as long.
   */
  fast(xs: Float64Array, ys: Float64Array): void;
  mpfr: Unary;
  complex?: ComplexFormula;
  /** |f'(z)| from z = x + iy and f(z) = u + iv, for the condition number. */
  slope(x: number, y: number, u: number, v: number): number;
  /** For a real |x| below this the condition number is under 100, which spares working it out. */
  calmBelow: number;
}

/** Enough bits to hold any sum of products of two doubles exactly. */
const EXACT = 4400;

const modulus = (re: number, im: number): number => (im === 0 ? Math.abs(re) : Math.hypot(re, im));

const complexAtanh: ComplexFormula = (m, x, y) => {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) {
    const zero = m.number(withSignOf(0, x));
    const side = m.number(Number.isNaN(y) ? y : withSignOf(1, y));
    return [zero, m.binary('atan2', side, m.number(0))];
  }
  if (Number.isNaN(x) || Number.isNaN(y)) return [m.number(x === 0 ? x : Number.NaN), m.number(Number.NaN)];
  const [one, a, b] = [m.number(1), m.number(Math.abs(x)), m.number(y)];
  const [a2, b2] = [m.unary('sqr', a), m.unary('sqr', b)];
  // Re = ¼ log1p(4|x| / ((1 - |x|)² + y²)),  Im = ½ atan2(2y, 1 - x² - y²)
  const distance = m.binary('add', m.unary('sqr', m.binary('sub', one, a)), b2);
  const re = m.scale(m.unary('log1p', m.binary('div', m.scale(a, 2), distance)), -2);
  const inside = m.binary('sub', m.binary('sub', one, a2, EXACT), b2);
  return [isNegative(x) ? m.unary('neg', re) : re, m.scale(m.binary('atan2', m.scale(b, 1), inside), -1)];
};

const complexTan: ComplexFormula = (m, x, y) => {
  if (!Number.isFinite(x) || Number.isNaN(y)) {
    if (Math.abs(y) === Infinity) return [m.number(withSignOf(0, x)), m.number(Math.sign(y))];
    return [m.number(x === 0 ? x : Number.NaN), m.number(y === 0 ? y : Number.NaN)];
  }
  // From |y| = 1000 on the result is ±0 ± i in every format, and sinh would overflow MPFR.
  const [a, b] = [m.number(x), m.number(Math.max(-1000, Math.min(1000, y)))];
  const [sin, cos, sinh, cosh] = [
    m.unary('sin', a),
    m.unary('cos', a),
    m.unary('sinh', b),
    m.unary('cosh', b),
  ];
  // tan z = (sin x cos x + i sinh y cosh y) / (cos² x + sinh² y)
  const divisor = m.binary('add', m.unary('sqr', cos), m.unary('sqr', sinh));
  return [
    m.binary('div', m.binary('mul', sin, cos), divisor),
    m.binary('div', m.binary('mul', sinh, cosh), divisor),
  ];
};

export const FUNCTIONS: Record<OperatorId, MathFunction> = {
  asin: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.asin(xs[i]);
    },
    mpfr: 'asin',
    calmBelow: 0.9999,
    slope: (x) => 1 / Math.sqrt((1 - x) * (1 + x)),
  },
  atanh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.atanh(xs[i]);
    },
    mpfr: 'atanh',
    calmBelow: 0.998,
    complex: complexAtanh,
    slope: (x, y) => 1 / (modulus(1 - x, y) * modulus(1 + x, y)),
  },
  tan: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.tan(xs[i]);
    },
    mpfr: 'tan',
    calmBelow: 1.55,
    complex: complexTan,
    slope: (_x, _y, u, v) => modulus(u, 1 - v) * modulus(u, 1 + v),
  },
};

/** How many times the function magnifies a relative change of its input: |z f'(z) / f(z)|. */
export function conditionNumber({ slope }: MathFunction, x: number, y: number, u: number, v: number): number {
  if (x === 0 && y === 0) return u === 0 && v === 0 ? 1 : 0;
  return (modulus(x, y) / modulus(u, v)) * slope(x, y, u, v);
}
