import { isNegative } from '../../numbers/float-format.ts';
import { FUNCTIONS } from '../functions.ts';
import { type Ball, ballOf, createBall, radiusOf, truncateBall } from './ball.ts';
import { expOfBall } from './ball-exp.ts';
import {
  boundAngle,
  boundFunction,
  boundPower,
  FUNCTION_ERROR,
  FUNCTION_RULES,
  hasSureSign,
  power,
  ROUNDING,
} from './error-bounds.ts';
import type { BinaryPrimitive, FunctionName, Real, UnaryPrimitive } from './graph.ts';
import { MAX_EXPANDED_POWER, raise } from './real-algebra.ts';
import {
  add,
  compare,
  createScaled,
  divide,
  isPlain,
  isSharp,
  isSpecialValue,
  logCeiling,
  logFloor,
  MAX_SHIFT,
  multiply,
  NOT_KNOWN,
  negate,
  roundDown,
  roundUp,
  type Scaled,
  takeRoot,
  widen,
} from './scaled.ts';
import { type Arithmetic, keepAsItIs } from './walk.ts';

/** A number is tiny below e^-FAR and huge above e^FAR. */
const FAR = 200;
const TINY = Math.exp(1 - FAR);
const HUGE = Math.exp(FAR - 1);

/** Below this size, 1 + expm1(x) has more digits than the exponential of a ball. */
const NEAR_ZERO = 1e-12;

const LOG_MARGIN = 1e-12;
/** Any sum of a few such scales is still a double. */
const LARGEST_SCALE = 1e305;

const exactly = (value: Real): Scaled => createScaled(ballOf(value));
const nearly = (value: number): Scaled => createScaled(createBall(value, value * 8 * ROUNDING));

const ONE = exactly(1);
const HALF = exactly(0.5);
const LOG_UNITS = { log: ONE, log2: nearly(Math.LN2), log10: nearly(Math.LN10) };
const ROOT_OF_PI = nearly(Math.sqrt(Math.PI));

/** Near zero, these functions equal their argument to far more than 53 bits. */
const IDENTITIES_AT_ZERO = new Set('asin atan sin tan sinh tanh asinh atanh expm1 log1p'.split(' '));
/** For these functions, one huge argument stands for all: they are flat there, or not defined. */
const FLAT_AT_INFINITY = new Set('asin acos atan tanh atanh erf erfc'.split(' '));

const isTiny = (x: Scaled): boolean => !isPlain(x) && logCeiling(x) < -FAR;
const isHuge = (x: Scaled): boolean => !isPlain(x) && logFloor(x) > FAR;
const absolute = (x: Scaled): Scaled => (isNegative(x.ball.high) ? negate(x) : x);

const argument = new Float64Array(1);
const result = new Float64Array(1);

function applyToBall(name: FunctionName, x: Ball): Ball {
  argument[0] = x.high;
  FUNCTIONS[name].fast(argument, result);
  return createBall(result[0], boundFunction(FUNCTION_RULES[name], x.high, radiusOf(x), result[0]));
}

/** The argument is far from zero, so it becomes the scale. */
function exponentiate(x: Scaled): Scaled {
  const { high, low, bound } = x.ball;
  if (!isPlain(x)) {
    if (!isHuge(x)) return NOT_KNOWN;
    // The margin covers the rounding of the two logarithms.
    const least = Math.min(Math.exp(logFloor(x) - LOG_MARGIN), LARGEST_SCALE);
    const most = Math.exp(logCeiling(x) + LOG_MARGIN);
    return high > 0 ? createScaled(ONE.ball, least, most) : createScaled(ONE.ball, -most, -least);
  }
  if (Math.abs(low) <= MAX_SHIFT && bound < 1 / MAX_SHIFT)
    return createScaled(applyToBall('exp', createBall(low, bound)), high);
  const reach = 2 * radiusOf(x.ball);
  return createScaled(ONE.ball, roundDown(high - reach), roundUp(high + reach));
}

function takeLogarithm(x: Scaled): Scaled {
  const { least, most } = x;
  const scale = createBall(least, isSharp(x) ? 0 : roundUp(most - least));
  return add(createScaled(applyToBall('log', x.ball)), createScaled(scale));
}

/** From here on, the first seven terms of erfc's asymptotic series are within `FUNCTION_ERROR`. */
const ERFC_TAIL = 20;

function erfcTail(x: Scaled): Scaled {
  const square = multiply(x, x);
  const step = divide(negate(HALF), square);
  let series = ONE;
  for (let odd = 11; odd > 0; odd -= 2) series = add(ONE, multiply(multiply(exactly(odd), step), series));
  const decay = divide(exponentiate(negate(square)), multiply(x, ROOT_OF_PI));
  return multiply(decay, widen(series, FUNCTION_ERROR));
}

/** Handles the functions whose result leaves the plain range when their argument is large. */
function applyToLarge(name: FunctionName, x: Scaled): Scaled | undefined {
  switch (name) {
    case 'exp':
      return exponentiate(x);
    case 'exp2':
      return exponentiate(multiply(x, LOG_UNITS.log2));
    case 'expm1':
      return add(exponentiate(x), negate(ONE));
    case 'sinh':
      return multiply(HALF, add(exponentiate(x), negate(exponentiate(negate(x)))));
    case 'cosh':
      return multiply(HALF, add(exponentiate(x), exponentiate(negate(x))));
    default:
      return undefined;
  }
}

/** Where an argument or a result is near 1, its distance from 1 keeps the digits that `Math` would lose. */
function applyNearOne(name: FunctionName, x: Scaled): Scaled | undefined {
  const { high } = x.ball;
  if (name === 'exp' && Math.abs(high) < 0.5) return add(ONE, applyFunction('expm1', x));
  const isNearOne = name === 'log' && Math.abs(high - 1) < 0.5;
  return isNearOne ? applyFunction('log1p', add(x, negate(ONE))) : undefined;
}

function applyToTiny(name: FunctionName, x: Scaled): Scaled {
  if (IDENTITIES_AT_ZERO.has(name)) return widen(x, TINY);
  if (name === 'erf') return divide(x, multiply(HALF, ROOT_OF_PI));
  return createScaled(applyToBall(name, createBall(0, TINY)));
}

function applyFunction(name: FunctionName, x: Scaled): Scaled {
  const { high, bound } = x.ball;
  if (!isPlain(x) && (name === 'log' || name === 'log2' || name === 'log10'))
    return divide(takeLogarithm(x), LOG_UNITS[name]);
  if (isTiny(x)) return applyToTiny(name, x);
  if (!isPlain(x) && !isHuge(x)) return NOT_KNOWN;
  const size = isPlain(x) ? Math.abs(high) - bound : HUGE;
  if (name === 'erfc' && high > 0 && size > ERFC_TAIL && size < Infinity) return erfcTail(x);
  const large = size > FAR && size < Infinity && applyToLarge(name, x);
  if (large) return large;
  const power = name === 'exp' && isPlain(x) && size > NEAR_ZERO && expOfBall(x.ball);
  if (power) return createScaled(power);
  if (isPlain(x)) return applyNearOne(name, x) ?? createScaled(applyToBall(name, x.ball));
  if (name === 'log1p') return takeLogarithm(add(ONE, x));
  return FLAT_AT_INFINITY.has(name)
    ? createScaled(applyToBall(name, createBall(Math.sign(high) * HUGE)))
    : NOT_KNOWN;
}

function raiseScaled(x: Scaled, y: Scaled): Scaled {
  const base = x.ball.high;
  const exponent = y.ball.high;
  const isExactExponent = isPlain(y) && radiusOf(y.ball) === 0;
  const isWhole = isExactExponent && Number.isInteger(exponent);
  if (isWhole && exponent !== 0 && Math.abs(exponent) <= MAX_EXPANDED_POWER) {
    const product = raise(x, Math.abs(exponent), multiply);
    return exponent > 0 ? product : divide(ONE, product);
  }
  if (isPlain(x) && isPlain(y)) {
    const value = power(base, exponent);
    const bound = boundPower(base, radiusOf(x.ball), exponent, radiusOf(y.ball), value);
    if (bound === 0 || bound < Math.abs(value) * 4 * FUNCTION_ERROR)
      return createScaled(createBall(value, bound));
  }
  if (isSpecialValue(x) || isSpecialValue(y) || !hasSureSign(base, x.ball.bound)) return NOT_KNOWN;
  if (base < 0 && !isWhole) return isExactExponent ? exactly(Number.NaN) : NOT_KNOWN;
  const size = applyFunction('exp', multiply(y, applyFunction('log', absolute(x))));
  return base < 0 && exponent % 2 !== 0 ? negate(size) : size;
}

function findAngle(y: Scaled, x: Scaled): Scaled {
  if (!isPlain(y) || !isPlain(x)) return NOT_KNOWN;
  const angle = Math.atan2(y.ball.high, x.ball.high);
  const bound = boundAngle(y.ball.high, radiusOf(y.ball), x.ball.high, radiusOf(x.ball), angle);
  return createScaled(createBall(angle, bound));
}

function takeMaximum(a: Scaled, b: Scaled): Scaled {
  const order = compare(a, b);
  if (order === undefined) return NOT_KNOWN;
  if (Number.isNaN(order)) return exactly(order);
  return order > 0 || (order === 0 && isNegative(b.ball.high)) ? a : b;
}

function truncate(x: Scaled): Scaled {
  if (isPlain(x)) return createScaled(truncateBall(x.ball));
  if (isTiny(x)) return exactly(0);
  return isHuge(x) ? widen(x, TINY) : NOT_KNOWN;
}

const BINARY: Record<BinaryPrimitive, (a: Scaled, b: Scaled) => Scaled> = {
  add,
  sub: (a, b) => add(a, negate(b)),
  mul: multiply,
  div: divide,
  pow: raiseScaled,
  atan2: findAngle,
  maximum: takeMaximum,
  minimum: (a, b) => negate(takeMaximum(negate(a), negate(b))),
};

/** This arithmetic has twice float64's digits for + - * /, roots and nearly for exp, and almost no limit on its range. */
export class ScaledArithmetic implements Arithmetic<Scaled> {
  /** A comparison could not be decided, so the result means nothing. */
  hasGuessed = false;

  readonly name = 'scaled';
  from = exactly;
  keep = keepAsItIs<Scaled>;
  enclose = (ball: Ball): Scaled => createScaled(ball);

  unary(name: UnaryPrimitive, x: Scaled): Scaled {
    if (name === 'neg') return negate(x);
    if (name === 'abs') return absolute(x);
    if (name === 'sqrt') return takeRoot(x);
    return name === 'trunc' ? truncate(x) : applyFunction(name, x);
  }

  binary(name: BinaryPrimitive, a: Scaled, b: Scaled): Scaled {
    return BINARY[name](a, b);
  }

  compare(a: Scaled, b: Scaled): number {
    const order = compare(a, b);
    if (order === undefined) this.hasGuessed = true;
    return order ?? 0;
  }
}
