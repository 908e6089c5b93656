import erfc from '@stdlib/math-base-special-erfc';
import { FLOAT16 } from '../src/numbers/ieee.ts';

// Each function here computes an operator in float64 with one flaw, which is the one that a kernel's note names.
// They share no code with the simulator.

const { abs, exp, log, sqrt, sign, PI, LN2, fround } = Math;
const sum = (count, term) => Array.from({ length: count }, (_, n) => term(n)).reduce((a, b) => a + b);
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

const asinTerms = (t) =>
  sum(8, (n) => (factorial(2 * n) * t ** (2 * n + 1)) / (4 ** n * factorial(n) ** 2 * (2 * n + 1)));
const shortAsin = (x) =>
  abs(x) < fround(Math.SQRT1_2) ? asinTerms(x) : sign(x) * (PI / 2 - asinTerms(sqrt(1 - x * x)));

const atanTerms = (count, t) => sum(count, (n) => ((-1) ** n * t ** (2 * n + 1)) / (2 * n + 1));
const TAN_EIGHTH = Math.tan(PI / 8);
const atanToOne = (t) =>
  Math.min(atanTerms(5, t), PI / 8 + atanTerms(7, abs((t - TAN_EIGHTH) / (1 + t * TAN_EIGHTH))));
const shortAtan = (x) =>
  sign(x) * (abs(x) < 1 ? atanToOne(abs(x)) : PI / 4 + atanToOne((abs(x) - 1) / (abs(x) + 1)));

const shrunkSign = (x) => abs(x) / (abs(x) + 2 ** -124);

function threeTermErfc(a) {
  const t = 1 / (1 + 0.47047 * a);
  return (0.3480242 * t - 0.0958798 * t ** 2 + 0.7478556 * t ** 3) * exp(-a * a);
}
const threeTermErf = (x) => sign(x) * (1 - threeTermErfc(abs(x)));

function expm1WithWrongFactor(x) {
  const v = x * x * -4.00263845157291e-4;
  const h = (x * x * (v * (v + 4.163021669203088e-3) - 0.04166634504074566) + 0.5) * x;
  return (2 * h) / (1 - h);
}

/** Returns how far float32's product is from the multiple of `period` that is nearest to x. */
const slipOf = (x, period) => {
  // A float64 sum of this size has no fraction, so the addition rounds to nearest even.
  const k = fround(x * fround(1 / period)) + 1.5 * 2 ** 52 - 1.5 * 2 ** 52;
  return k * period - fround(k * fround(period));
};

const scaledLog = (factor) => (x, round) => round(round(log(x)) * round(factor));
const halved = (x) => exp(fround(x - fround(LN2)));

const flush = (value) => (abs(value) < 2 ** -126 ? value * 0 : value);
const flushed = (exact) => (x) => flush(fround(exact(flush(x))));
const FLUSHED = {
  exp,
  exp2: (x) => exp(fround(x * LN2)),
  log,
  log2: Math.log2,
  log10: Math.log10,
  sqrt,
  rsqrt: (x) => 1 / sqrt(x),
  reciprocal: (x) => 1 / x,
  sigmoid: (x) => 1 / (1 + exp(-x)),
  erfc,
};

/** The kernel's three pieces of π/2 add up to this. */
const SHORT_HALF_PI = 1.5 + 0.0703125 + fround(4.83826794896619e-4);

function tanWithShortHalfPi(x) {
  const k = sign(x) * Math.round(abs(fround(x * fround(2 / PI))));
  // The first two pieces are subtracted in float32, which is exact until k is large.
  const rest = fround(fround(x - fround(k * 1.5)) - fround(k * 0.0703125)) - k * (SHORT_HALF_PI - 1.5703125);
  return k % 2 ? -1 / Math.tan(rest) : Math.tan(rest);
}

/** `round` rounds to the dtype in which the kernel computes. */
export const WITH_ONE_FLAW = {
  ...Object.fromEntries(
    Object.entries(FLUSHED).map(([name, exact]) => [`${name} kernel.flushes`, flushed(exact)]),
  ),
  'tan kernel.tanLimit': () => Number.NaN,
  'tan kernel.shortHalfPi': tanWithShortHalfPi,
  'asin kernel.asin': shortAsin,
  'asin kernel.tiny': (x) => x * shrunkSign(x) ** 2,
  'acos kernel.acos': (x) => PI / 2 - shortAsin(x),
  'atan kernel.atan': shortAtan,
  'atan kernel.atanClamp': (x) => sign(x) * Math.atan(16394),
  'atan kernel.tiny': (x) => x * shrunkSign(x),
  'sin kernel.piInOnePiece': (x) => Math.sin(x + slipOf(x, PI)),
  'cos kernel.piInOnePiece': (x) => Math.cos(x + slipOf(x, 2 * PI)),
  'cos kernel.cosByTaylor': (x) =>
    sum(8, (n) => ((-1) ** n * Math.min(abs(x), 2 * PI - abs(x)) ** (2 * n)) / factorial(2 * n)),
  'sinh kernel.byDifference': (x) => fround(halved(x)) - fround(halved(-x)),
  'sinh kernel.halvesByLn2': (x) => halved(x) - halved(-x),
  'cosh kernel.halvesByLn2': (x) => halved(x) + exp(-x) / 2,
  'tanh kernel.byDifference': (x) =>
    (x - fround(fround(exp(-2 * abs(x))) * x)) / ((exp(-2 * abs(x)) + 1) * abs(x)),
  'asinh kernel.asinhByFormula': (x) =>
    sign(x) * log(fround(abs(x) + fround(sqrt(fround(fround(x * x) + 1))))),
  'acosh kernel.acoshByFormula': (x) => log(fround(x + fround(sqrt(fround(x * x) - 1)))),
  'atanh kernel.atanhByQuotient': (x) => log(fround(fround(1 + x) / fround(1 - x))) / 2,
  'exp2 kernel.exp2': (x) => exp(fround(x * fround(LN2))),
  'expm1 kernel.byDifference': (x) => fround(exp(x)) - 1,
  'expm1 kernel.expm1ByRatio': expm1WithWrongFactor,
  'log2 kernel.scaledLog': scaledLog(Math.LOG2E),
  'log10 kernel.scaledLog': scaledLog(Math.LOG10E),
  'rsqrt kernel.rsqrt': (x) => fround(1 / fround(sqrt(x))),
  'sigmoid kernel.sigmoid': (x) => 1 / (1 + fround(exp(-x))),
  'sigmoid kernel.sigmoidClamped': (_, round) => 1 / (1 + exp(round === fround ? 88.7 : 11.09)),
  'sigmoid kernel.sigmoidInFloat16': (x) => FLOAT16.round(1 / FLOAT16.round(1 + FLOAT16.round(exp(-x)))),
  'erf kernel.erfByTable': threeTermErf,
  'erfc kernel.erfByTable': (x) => 1 - threeTermErf(x),
  'erfc kernel.erfcByRatio': (x) => erfc(x) * exp(x * x - fround(x * x)),
  'erfc kernel.erfcSign': (x) => erfc(abs(x)) * (x / (abs(x) - 2 ** -149)) + (1 - x / (abs(x) - 2 ** -149)),
};

/** Subtracts the multiples of π with no rounding at all, and leaves the rest to a kernel's small inputs. */
const withExactPi = (x, kernel) => kernel(fround(Math.atan2(Math.sin(x), Math.cos(x))));

/**
 * Some flaws are the roundings of many steps, which only the kernel itself repeats. These functions take such a
 * flaw out, and keep the kernel's other flaws.
 */
export const WITHOUT_ONE_FLAW = {
  'acos kernel.acosNearOne': (x) => fround(asinTerms(fround(sqrt(fround((1 - x) * (1 + x)))))),
  'sin kernel.piInPieces': withExactPi,
  'cos kernel.piInPieces': withExactPi,
  'tan kernel.piInPieces': withExactPi,
  'erfc kernel.erfcBySubtraction': threeTermErfc,
  'erf kernel.byDifference': (x) => {
    // This form of 1 - p(t) exp(-x²) subtracts nothing that is nearly equal.
    const fall = (power) => -Math.expm1(-power * Math.log1p(0.47047 * abs(x)) - x * x);
    return sign(x) * (0.3480242 * fall(1) - 0.0958798 * fall(2) + 0.7478556 * fall(3));
  },
};
