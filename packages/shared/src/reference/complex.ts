import { isNegative, withSignOf } from '../numbers/float-format.ts';
import type { Big, Mpfr } from './mpfr.ts';

/**
 * A formula returns the real and imaginary part of f(x + iy). Each part has a small relative error, so a
 * formula must avoid cancellation. Infinities and NaN follow C11 Annex G.
 */
export type ComplexFormula = (m: Mpfr, x: number, y: number) => [Big, Big];

/** This many bits hold any sum of products of two doubles exactly. */
const EXACT_BITS = 4400;

const isInfinite = (value: number): boolean => Math.abs(value) === Infinity;
const toBigPair = (m: Mpfr, re: number, im: number): [Big, Big] => [m.number(re), m.number(im)];

/** Beyond ±3000, e^x times any factor is 0 or Inf in every format, and a huge x would overflow MPFR. */
const clampExponent = (m: Mpfr, x: number): Big => m.number(Math.max(-3000, Math.min(3000, x)));

function squaredModulus(m: Mpfr, x: number, y: number): Big {
  const [a, b] = toBigPair(m, x, y);
  return m.binary('add', m.binary('mul', a, a, EXACT_BITS), m.binary('mul', b, b, EXACT_BITS), EXACT_BITS);
}

export const atanh: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) || isInfinite(y)) {
    const zero = m.number(withSignOf(0, x));
    const side = m.number(Number.isNaN(y) ? y : withSignOf(1, y));
    return [zero, m.binary('atan2', side, m.number(0))];
  }
  if (Number.isNaN(x) || Number.isNaN(y)) return [m.number(x === 0 ? x : Number.NaN), m.number(Number.NaN)];
  const one = m.number(1);
  const a = m.number(Math.abs(x));
  const b = m.number(y);
  const a2 = m.unary('sqr', a);
  const b2 = m.unary('sqr', b);
  // Re = ¼ log1p(4|x| / ((1 - |x|)² + y²)),  Im = ½ atan2(2y, 1 - x² - y²)
  const distance = m.binary('add', m.unary('sqr', m.binary('sub', one, a)), b2);
  const re = m.scale(m.unary('log1p', m.binary('div', m.scale(a, 2), distance)), -2);
  const inside = m.binary('sub', m.binary('sub', one, a2, EXACT_BITS), b2);
  return [isNegative(x) ? m.unary('neg', re) : re, m.scale(m.binary('atan2', m.scale(b, 1), inside), -1)];
};

export const tan: ComplexFormula = (m, x, y) => {
  if (!Number.isFinite(x) || Number.isNaN(y)) {
    if (isInfinite(y)) return [m.number(withSignOf(0, x)), m.number(Math.sign(y))];
    return [m.number(x === 0 ? x : Number.NaN), m.number(y === 0 ? y : Number.NaN)];
  }
  const a = m.number(x);
  const b = clampExponent(m, y);
  const s = m.unary('sin', a);
  const c = m.unary('cos', a);
  const sh = m.unary('sinh', b);
  const ch = m.unary('cosh', b);
  // tan z = (sin x cos x + i sinh y cosh y) / (cos² x + sinh² y)
  const divisor = m.binary('add', m.unary('sqr', c), m.unary('sqr', sh));
  return [m.binary('div', m.binary('mul', s, c), divisor), m.binary('div', m.binary('mul', sh, ch), divisor)];
};

export const exp: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) && !Number.isFinite(y))
    return x > 0 ? toBigPair(m, x, Number.NaN) : toBigPair(m, 0, withSignOf(0, y));
  const size = m.unary('exp', clampExponent(m, x));
  const angle = m.number(y);
  return [
    m.binary('mul', size, m.unary('cos', angle)),
    y === 0 ? angle : m.binary('mul', size, m.unary('sin', angle)),
  ];
};

/** sinh z = sinh x cos y + i cosh x sin y, and cosh z is the same with sinh and cosh swapped. */
const createHyperbolic =
  (own: 'sinh' | 'cosh', other: 'sinh' | 'cosh'): ComplexFormula =>
  (m, x, y) => {
    const a = clampExponent(m, x);
    const b = m.number(y);
    if (Number.isFinite(y) && !Number.isNaN(x)) {
      return [
        m.binary('mul', m.unary(own, a), m.unary('cos', b)),
        m.binary('mul', m.unary(other, a), m.unary('sin', b)),
      ];
    }
    const kept = own === 'sinh' ? x === 0 || isInfinite(x) : isInfinite(x);
    const zero = y === 0 || (own === 'cosh' && x === 0);
    const keptPart = own === 'sinh' ? x : Infinity;
    const zeroPart = y === 0 ? y : x;
    return toBigPair(m, kept ? keptPart : Number.NaN, zero ? zeroPart : Number.NaN);
  };
export const sinh = createHyperbolic('sinh', 'cosh');
export const cosh = createHyperbolic('cosh', 'sinh');

export const cos: ComplexFormula = (m, x, y) => cosh(m, -y, x);

export const sin: ComplexFormula = (m, x, y) => {
  const [re, im] = sinh(m, -y, x);
  return [im, m.unary('neg', re)];
};

export const logarithm =
  (name: 'log' | 'log2' | 'log10', base?: number): ComplexFormula =>
  (m, x, y) => {
    const size =
      isInfinite(x) || isInfinite(y)
        ? m.number(Infinity)
        : m.scale(m.unary(name, squaredModulus(m, x, y)), -1);
    const angle = m.binary('atan2', m.number(y), m.number(x));
    return [size, base ? m.binary('div', angle, m.unary('log', m.number(base))) : angle];
  };

/** Returns the square root of (x + shift) + iy. The sum is exact. */
function shiftedSqrt(m: Mpfr, x: number, y: number, shift = 0): [Big, Big] {
  if (isInfinite(y)) return toBigPair(m, Infinity, y);
  if (x === -shift && y === 0) return toBigPair(m, 0, y);
  const a = m.binary('add', m.number(x), m.number(shift), EXACT_BITS);
  const b = m.number(Math.abs(y));
  const larger = m.unary('sqrt', m.scale(m.binary('add', m.unary('abs', a), m.binary('hypot', a, b)), -1));
  const smaller = m.scale(m.binary('div', b, larger), -1);
  const [re, im] = x < -shift ? [smaller, larger] : [larger, smaller];
  return [re, isNegative(y) ? m.unary('neg', im) : im];
}
export const sqrt: ComplexFormula = (m, x, y) => shiftedSqrt(m, x, y);

/** Divides the conjugate of re + i im by `size`. That is the reciprocal if `size` is the squared modulus. */
function divideConjugate(m: Mpfr, [re, im]: [Big, Big], size: Big): [Big, Big] {
  return [m.binary('div', re, size), m.unary('neg', m.binary('div', im, size))];
}

export const rsqrt: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) || isInfinite(y)) return toBigPair(m, 0, withSignOf(0, -y));
  return x === 0 && y === 0
    ? toBigPair(m, Infinity, Number.NaN)
    : divideConjugate(m, shiftedSqrt(m, x, y), m.binary('hypot', m.number(x), m.number(y)));
};

export const reciprocal: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) || isInfinite(y)) return toBigPair(m, withSignOf(0, x), withSignOf(0, -y));
  return x === 0 && y === 0
    ? toBigPair(m, withSignOf(Infinity, x), Number.NaN)
    : divideConjugate(m, toBigPair(m, x, y), squaredModulus(m, x, y));
};

// The formulas for acosh and asinh are from W. Kahan, "Branch cuts for complex elementary functions" (1987).

export const acosh: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) || isInfinite(y))
    return [m.number(Infinity), m.binary('atan2', m.number(y), m.number(x))];
  const [a, b] = shiftedSqrt(m, x, y, -1);
  const [c, d] = shiftedSqrt(m, x, y, 1);
  return [
    m.unary('asinh', m.binary('add', m.binary('mul', a, c), m.binary('mul', b, d))),
    m.scale(m.binary('atan2', b, c), 1),
  ];
};

export const asinh: ComplexFormula = (m, x, y) => {
  if (isInfinite(x) || isInfinite(y))
    return [m.number(withSignOf(Infinity, x)), m.binary('atan2', m.number(y), m.number(Math.abs(x)))];
  if (Number.isNaN(x) && y === 0) return toBigPair(m, x, y);
  // asinh(x + iy) is asin(y + ix) with the parts swapped.
  const [a, b] = shiftedSqrt(m, -y, -x, 1);
  const [c, d] = shiftedSqrt(m, y, x, 1);
  const across = m.binary('sub', m.binary('mul', a, c), m.binary('mul', b, d));
  return [
    m.unary('asinh', m.binary('sub', m.binary('mul', a, d), m.binary('mul', b, c))),
    m.binary('atan2', m.number(y), across),
  ];
};

/** The sum 1 + e^-x cos y has cancellation, which loses at most about twice the bits of a double. */
const SIGMOID_GUARD_BITS = 256;

export const sigmoid: ComplexFormula = (m, x, y) => {
  m.widen(SIGMOID_GUARD_BITS);
  if (isInfinite(x) && !Number.isFinite(y)) return toBigPair(m, x > 0 ? 1 : 0, withSignOf(0, y));
  const [re, im] = exp(m, -x, -y);
  const sum = m.binary('add', m.number(1), re);
  const [u, v] = divideConjugate(m, [sum, im], m.binary('add', m.unary('sqr', sum), m.unary('sqr', im)));
  return [u, y === 0 ? m.number(y) : v];
};
