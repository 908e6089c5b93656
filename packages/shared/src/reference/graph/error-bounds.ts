import { powerOfTwo } from '../../numbers/float-format.ts';
import { FUNCTIONS } from '../functions.ts';
import type { FunctionName } from './graph.ts';

// A bound is the largest distance between a double and the true value. It is 0 only for an exact value, which
// can also be Inf, NaN or a signed zero. A bound of Inf or NaN says that nothing is known.

export const UNKNOWN = Number.NaN;
/** One rounding to float64 has at most this relative error. */
export const ROUNDING = powerOfTwo(-53);
/** `Math` is within 16 ULP in every engine. */
export const FUNCTION_ERROR = powerOfTwo(-48);
/** An inexact result gets at least this bound, which covers any underflow of the result or of the bound. */
export const FLOOR = powerOfTwo(-900);

/** Zero, Inf and NaN decide a product or a quotient, together with the other operand's sign. */
export const isSpecial = (value: number, bound: number): boolean =>
  bound === 0 && (value === 0 || !Number.isFinite(value));

export const hasSureSign = (value: number, bound: number): boolean =>
  bound === 0 || Math.abs(value) > 2 * bound;

/** Returns what `a + b` has lost by its rounding to `sum`. */
export function sumError(a: number, b: number, sum: number): number {
  const second = sum - a;
  return a - (sum - second) + (b - second);
}

/** Bounds a sum that is Inf or NaN. It is exact if an operand made it so, and unknown after an overflow. */
export function boundNonFiniteSum(a: number, aBound: number, b: number, bBound: number): number {
  const isGiven = !Number.isFinite(a) || !Number.isFinite(b);
  return isGiven && aBound + bBound < Infinity ? 0 : UNKNOWN;
}

export function isSpecialProduct(a: number, aBound: number, b: number, bBound: number): boolean {
  return (isSpecial(a, aBound) && hasSureSign(b, bBound)) || (isSpecial(b, bBound) && hasSureSign(a, aBound));
}

export interface FunctionRule {
  domain: readonly [low: number, high: number];
  /** Bounds |f'| within `radius` of x, where f(x) = y. The radius is far smaller than the way to the domain's edge. */
  maxSlope(x: number, radius: number, y: number): number;
  /** Finds exact values beyond those at 0, ±1 and ±Inf. */
  isExact?(x: number, y: number): boolean;
}

const ALL = [-Infinity, Infinity] as const;
const UNIT = [-1, 1] as const;
const POSITIVE = [0, Infinity] as const;
/** A slope changes by less than `SLACK` within this share of the distance over which it varies. */
const NEAR = 1 / 64;
const SLACK = 1.1;

function steepAtEdges(name: FunctionName, domain: FunctionRule['domain']): FunctionRule {
  const { slope } = FUNCTIONS[name];
  return { domain, maxSlope: (x, _radius, y) => SLACK * slope(x, 0, y, 0) };
}

function steepestAtZero(name: FunctionName): FunctionRule {
  const { slope } = FUNCTIONS[name];
  return {
    domain: ALL,
    maxSlope: (x, radius) => SLACK * slope(Math.max(0, Math.abs(x) - 2 * radius), 0, 0, 0),
  };
}

const WAVE: FunctionRule = { domain: ALL, maxSlope: () => 1 };
const GROWTH: FunctionRule = {
  domain: ALL,
  maxSlope: (x, radius, y) => SLACK * (radius < NEAR ? y : Math.exp(x + 2 * radius)),
};
const HYPERBOLA: FunctionRule = {
  domain: ALL,
  maxSlope: (_x, radius, y) => (radius < NEAR ? SLACK * (1 + Math.abs(y)) : UNKNOWN),
};

export const FUNCTION_RULES: Record<FunctionName, FunctionRule> = {
  asin: steepAtEdges('asin', UNIT),
  acos: steepAtEdges('acos', UNIT),
  atanh: steepAtEdges('atanh', UNIT),
  acosh: steepAtEdges('acosh', [1, Infinity]),
  log: steepAtEdges('log', POSITIVE),
  log2: { ...steepAtEdges('log2', POSITIVE), isExact: (x, y) => Number.isInteger(y) && powerOfTwo(y) === x },
  log10: steepAtEdges('log10', POSITIVE),
  log1p: steepAtEdges('log1p', [-1, Infinity]),
  atan: steepestAtZero('atan'),
  asinh: steepestAtZero('asinh'),
  tanh: steepestAtZero('tanh'),
  erf: steepestAtZero('erf'),
  erfc: steepestAtZero('erfc'),
  sin: WAVE,
  cos: WAVE,
  tan: {
    domain: ALL,
    maxSlope: (_x, radius, y) => (radius * (1 + Math.abs(y)) < NEAR ? SLACK * (1 + y * y) : UNKNOWN),
  },
  sinh: HYPERBOLA,
  cosh: HYPERBOLA,
  exp: GROWTH,
  exp2: {
    domain: ALL,
    maxSlope: (x, radius, y) => (radius < NEAR ? y : 2 ** (x + 2 * radius)),
    isExact: (x, y) => Number.isInteger(x) && Math.abs(x) < 1000 && powerOfTwo(x) === y,
  },
  expm1: { domain: ALL, maxSlope: (x, radius) => SLACK * Math.exp(x + 2 * radius) },
};

/** At 0, ±1 and ±Inf, each function is either an integer, Inf or NaN, or else irrational. */
function isExactValue(rule: FunctionRule, x: number, y: number): boolean {
  if (Number.isNaN(y)) return true;
  const size = Math.abs(x);
  if (size === 0 || size === 1 || size === Infinity) return Number.isInteger(y) || !Number.isFinite(y);
  return rule.isExact?.(x, y) ?? false;
}

/** Bounds y, which `Math` gave for x, when the true argument is within `radius` of x. */
export function boundFunction(rule: FunctionRule, x: number, radius: number, y: number): number {
  const own = Math.abs(y) * FUNCTION_ERROR + FLOOR;
  if (radius === 0) return isExactValue(rule, x, y) ? 0 : own;
  const inside = Math.min(x - rule.domain[0], rule.domain[1] - x);
  if (inside < -2 * radius) return 0;
  return radius < inside * NEAR ? own + radius * rule.maxSlope(x, radius, y) : UNKNOWN;
}

/** JavaScript gives NaN for 1^NaN and (±1)^Inf, where C gives 1. */
export function power(x: number, y: number): number {
  return x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
}

export function boundPower(x: number, xBound: number, y: number, yBound: number, result: number): number {
  if ((y === 0 && yBound === 0) || (x === 1 && xBound === 0)) return 0;
  if (xBound + yBound === 0 && (isSpecial(x, 0) || isSpecial(y, 0) || x === -1)) return 0;
  const size = Math.abs(x);
  if (!(xBound < size * NEAR) || (x < 0 && yBound !== 0)) return UNKNOWN;
  if (Number.isNaN(result)) return yBound < Infinity ? 0 : UNKNOWN;
  const fromExponent = yBound === 0 ? 0 : yBound * Math.abs(Math.log(size));
  const spread = SLACK * ((Math.abs(y) + yBound) * (xBound / size) + fromExponent);
  return spread < NEAR ? Math.abs(result) * (SLACK * spread + FUNCTION_ERROR) + FLOOR : UNKNOWN;
}

export function boundAngle(y: number, yBound: number, x: number, xBound: number, angle: number): number {
  const own = Math.abs(angle) * FUNCTION_ERROR + FLOOR;
  if (isSpecialProduct(y, yBound, x, xBound)) return isSpecial(angle, 0) ? 0 : own;
  if (xBound + yBound === 0) return own;
  // The angle jumps where y changes its sign beside a negative x.
  const size = Math.max(Math.abs(x), Math.abs(y));
  if (!(xBound + yBound < size * NEAR) || !(x > 2 * xBound || hasSureSign(y, yBound))) return UNKNOWN;
  return own + (SLACK * (yBound + ((Math.abs(y) + yBound) / size) * xBound)) / size;
}
