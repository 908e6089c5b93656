import erf from '@stdlib/math-base-special-erf';
import erfc from '@stdlib/math-base-special-erfc';
import type { UnaryId } from '../catalog/operators.ts';
import * as complex from './complex.ts';
import type { Big, Mpfr, Unary } from './mpfr.ts';

export interface MathFunction {
  /**
   * The results are within 16 ULP of float64 in every engine. Each function has its own loop, because a
   * shared loop cannot inline its call and takes twice as long.
   */
  fast(xs: Float32Array | Float64Array, ys: Float64Array): void;
  /** `mpfr` names MPFR's own function, or is a formula with a small relative error. */
  mpfr: Unary | ((m: Mpfr, x: Big) => Big);
  complex?: complex.ComplexFormula;
  /** Returns |f'(z)| for the condition number, given z = x + iy and f(z) = u + iv. */
  slope(x: number, y: number, u: number, v: number): number;
  /** For a real |x| below this limit, the condition number is under 100 and need not be computed. */
  wellConditionedBelow: number;
}

const modulus = (re: number, im: number): number => (im === 0 ? Math.abs(re) : Math.hypot(re, im));
const asinSlope = (x: number): number => 1 / Math.sqrt((1 - x) * (1 + x));
const erfSlope = (x: number): number => (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x);
const oneOver = (m: Mpfr, x: Big): Big => m.binary('div', m.number(1), x);

export const FUNCTIONS: Record<UnaryId, MathFunction> = {
  asin: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.asin(xs[i]);
    },
    mpfr: 'asin',
    slope: asinSlope,
    wellConditionedBelow: 0.99997,
  },
  acos: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.acos(xs[i]);
    },
    mpfr: 'acos',
    slope: asinSlope,
    wellConditionedBelow: 0.99,
  },
  atan: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.atan(xs[i]);
    },
    mpfr: 'atan',
    slope: (x) => 1 / (1 + x * x),
    wellConditionedBelow: Infinity,
  },
  sin: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.sin(xs[i]);
    },
    mpfr: 'sin',
    complex: complex.sin,
    slope: (x, y) => modulus(Math.cos(x), Math.sinh(y)),
    wellConditionedBelow: 3.1,
  },
  cos: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.cos(xs[i]);
    },
    mpfr: 'cos',
    complex: complex.cos,
    slope: (x, y) => modulus(Math.sin(x), Math.sinh(y)),
    wellConditionedBelow: 1.55,
  },
  tan: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.tan(xs[i]);
    },
    mpfr: 'tan',
    complex: complex.tan,
    slope: (_x, _y, u, v) => modulus(u, 1 - v) * modulus(u, 1 + v),
    wellConditionedBelow: 1.55,
  },
  sinh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.sinh(xs[i]);
    },
    mpfr: 'sinh',
    complex: complex.sinh,
    slope: (x, y) => modulus(Math.sinh(x), Math.cos(y)),
    wellConditionedBelow: 99,
  },
  cosh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.cosh(xs[i]);
    },
    mpfr: 'cosh',
    complex: complex.cosh,
    slope: (x, y) => modulus(Math.sinh(x), Math.sin(y)),
    wellConditionedBelow: 99,
  },
  tanh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.tanh(xs[i]);
    },
    mpfr: 'tanh',
    slope: (x) => 1 / Math.cosh(x) ** 2,
    wellConditionedBelow: Infinity,
  },
  asinh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.asinh(xs[i]);
    },
    mpfr: 'asinh',
    complex: complex.asinh,
    slope: (x, y) => 1 / Math.sqrt(modulus(x, y + 1)) / Math.sqrt(modulus(x, y - 1)),
    wellConditionedBelow: Infinity,
  },
  acosh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.acosh(xs[i]);
    },
    mpfr: 'acosh',
    complex: complex.acosh,
    slope: (x, y) => 1 / Math.sqrt(modulus(x + 1, y)) / Math.sqrt(modulus(x - 1, y)),
    wellConditionedBelow: 1,
  },
  atanh: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.atanh(xs[i]);
    },
    mpfr: 'atanh',
    complex: complex.atanh,
    slope: (x, y) => 1 / (modulus(1 - x, y) * modulus(1 + x, y)),
    wellConditionedBelow: 0.998,
  },
  exp: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.exp(xs[i]);
    },
    mpfr: 'exp',
    complex: complex.exp,
    slope: (_x, _y, u, v) => modulus(u, v),
    wellConditionedBelow: 99,
  },
  exp2: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = 2 ** xs[i];
    },
    mpfr: 'exp2',
    slope: (_x, _y, u) => u * Math.LN2,
    wellConditionedBelow: 140,
  },
  expm1: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.expm1(xs[i]);
    },
    mpfr: 'expm1',
    slope: (x) => Math.exp(x),
    wellConditionedBelow: 99,
  },
  log: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.log(xs[i]);
    },
    mpfr: 'log',
    complex: complex.logarithm('log'),
    slope: (x, y) => 1 / modulus(x, y),
    wellConditionedBelow: 0.98,
  },
  log2: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.log2(xs[i]);
    },
    mpfr: 'log2',
    complex: complex.logarithm('log2', 2),
    slope: (x, y) => Math.LOG2E / modulus(x, y),
    wellConditionedBelow: 0.98,
  },
  log10: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.log10(xs[i]);
    },
    mpfr: 'log10',
    complex: complex.logarithm('log10', 10),
    slope: (x, y) => Math.LOG10E / modulus(x, y),
    wellConditionedBelow: 0.98,
  },
  log1p: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.log1p(xs[i]);
    },
    mpfr: 'log1p',
    slope: (x) => 1 / (1 + x),
    wellConditionedBelow: 0.99,
  },
  sqrt: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = Math.sqrt(xs[i]);
    },
    mpfr: 'sqrt',
    complex: complex.sqrt,
    slope: (_x, _y, u, v) => 0.5 / modulus(u, v),
    wellConditionedBelow: Infinity,
  },
  rsqrt: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = 1 / Math.sqrt(xs[i]);
    },
    mpfr: (m, x) => oneOver(m, m.unary('sqrt', x)),
    complex: complex.rsqrt,
    slope: (x, y, u, v) => (0.5 * modulus(u, v)) / modulus(x, y),
    wellConditionedBelow: Infinity,
  },
  reciprocal: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = 1 / xs[i];
    },
    mpfr: oneOver,
    complex: complex.reciprocal,
    slope: (x, y, u, v) => modulus(u, v) / modulus(x, y),
    wellConditionedBelow: Infinity,
  },
  sigmoid: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = xs[i] < -700 ? Math.exp(xs[i]) : 1 / (1 + Math.exp(-xs[i]));
    },
    mpfr: (m, x) => oneOver(m, m.binary('add', m.number(1), m.unary('exp', m.unary('neg', x)))),
    complex: complex.sigmoid,
    slope: (_x, _y, u, v) => modulus(u, v) * modulus(1 - u, v),
    wellConditionedBelow: 99,
  },
  erf: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = erf(xs[i]);
    },
    mpfr: 'erf',
    slope: erfSlope,
    wellConditionedBelow: Infinity,
  },
  erfc: {
    fast(xs, ys) {
      for (let i = 0; i < xs.length; i++) ys[i] = erfc(xs[i]);
    },
    mpfr: 'erfc',
    slope: erfSlope,
    wellConditionedBelow: 6.9,
  },
};

/** Returns |z f'(z) / f(z)|, the factor by which the function magnifies a relative change of its input. */
export function conditionNumber({ slope }: MathFunction, x: number, y: number, u: number, v: number): number {
  if (x === 0 && y === 0) return u === 0 && v === 0 ? 1 : 0;
  const size = modulus(x, y);
  const steepness = slope(x, y, u, v);
  // At the ends of float64's range, either order of the steps can overflow.
  const condition = Math.min(size * (steepness / modulus(u, v)), (size / modulus(u, v)) * steepness);
  return steepness === Infinity && size < 1e-150 ? Number.NaN : condition;
}
