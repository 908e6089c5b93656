import erf from '@stdlib/math-base-special-erf';
import erfc from '@stdlib/math-base-special-erfc';
import { excerpt } from '../messages/phrase.ts';
import { rangeOf } from '../numbers/dtypes.ts';
import { FormulaError } from './error.ts';
import type { Span } from './formula.ts';
import type { FunctionId } from './functions.ts';

/** A literal is Python's float or Python's integer. */
export type Literal = number | bigint;

/** No float64 is as large as an integer of more bits. The bound keeps `9**9**9` from taking hours. */
const MAX_INTEGER_BITS = 1024;
/** A power is found from exact fractions while they have at most this many bits. */
const MAX_FRACTION_BITS = 8192;

const countBits = (integer: bigint): number => (integer < 0n ? -integer : integer).toString(2).length;

export function readLiteral(text: string, span: Span): Literal {
  const digits = text.replaceAll('_', '');
  if (/_(?![\da-f])|_e[-+]|j$/i.test(text))
    throw new FormulaError('formula.number', span, { text: excerpt(text) });
  return /^\d+$|^0[box]/i.test(digits) ? BigInt(digits) : Number(digits);
}

/** Returns the literal as the text of a scalar, in which a float64 has a point or an exponent. */
export function printLiteral(value: Literal, span: Span): string {
  if (typeof value === 'bigint') {
    const [min, max] = rangeOf('int64');
    if (value < min || value > max) throw new FormulaError('formula.int64', span);
    return String(value);
  }
  if (!Number.isFinite(value)) return String(value).toLowerCase().replace('inity', '');
  const text = Object.is(value, -0) ? '-0' : String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** Rounds a fraction once. No tie between two float64s has more decimals, and the last digit marks a rest. */
function divideExactly(numerator: bigint, denominator: bigint): number {
  const decimals = 1075;
  const scaled = numerator * 10n ** BigInt(decimals);
  const rest = scaled % denominator === 0n ? 0 : 1;
  const magnitude = Math.abs(Number(`${scaled / denominator}${rest}e-${decimals + 1}`));
  return numerator < 0n === denominator < 0n ? magnitude : -magnitude;
}

/** Rounds the square root of a positive fraction once. Newton's method finds 128 more bits than it has. */
function takeRootExactly(numerator: bigint, denominator: bigint): number {
  const square = (numerator * denominator) << 256n;
  let root = 1n << BigInt(Math.ceil(countBits(square) / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  return divideExactly(2n * root + (root * root === square ? 0n : 1n), denominator << 129n);
}

/** JavaScript's own power is a bit off for `10 ** -5` and `2 ** -0.5`, so such exponents take exact fractions. */
function raiseFloat(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  const isRoot = !Number.isInteger(exponent) && base > 0;
  const count = Math.abs(isRoot ? 2 * exponent : exponent);
  if (!Number.isInteger(count) || !Number.isFinite(base) || base === 0) return base ** exponent;
  let whole = base;
  let scale = 1n;
  while (!Number.isInteger(whole)) {
    whole *= 2;
    scale *= 2n;
  }
  if (Math.max(countBits(BigInt(whole)), countBits(scale)) * count > MAX_FRACTION_BITS)
    return base ** exponent;
  const top = BigInt(whole) ** BigInt(count);
  const bottom = scale ** BigInt(count);
  const round = isRoot ? takeRootExactly : divideExactly;
  return exponent < 0 ? round(bottom, top) : round(top, bottom);
}

/** Python raises an error where a function of finite numbers has no finite value. This gives null there. */
const checked =
  (compute: (...values: number[]) => number) =>
  (...literals: Literal[]): number | null => {
    const values = literals.map(Number);
    const result = compute(...values);
    if (Number.isNaN(result)) return values.some(Number.isNaN) ? result : null;
    return Number.isFinite(result) || !values.every(Number.isFinite) ? result : null;
  };

function raise(base: Literal, exponent: Literal): Literal | null {
  if (typeof base !== 'bigint' || typeof exponent !== 'bigint' || exponent < 0n)
    return checked(raiseFloat)(base, exponent);
  if (countBits(base) === 1) return base ** (exponent > 2n ? 2n + (exponent % 2n) : exponent);
  return (countBits(base) - 1) * Number(exponent) > MAX_INTEGER_BITS ? null : base ** exponent;
}

function divide(a: Literal, b: Literal): number | null {
  if (Number(b) === 0) return null;
  return typeof a === 'bigint' && typeof b === 'bigint' ? divideExactly(a, b) : Number(a) / Number(b);
}

const arithmetic =
  (integers: (a: bigint, b: bigint) => bigint, floats: (a: number, b: number) => number) =>
  (a: Literal, b: Literal): Literal =>
    typeof a === 'bigint' && typeof b === 'bigint' ? integers(a, b) : floats(Number(a), Number(b));

/** Python's `max` and `min` return one of their arguments, so an integer stays an integer. */
const pickBy = (takesSecond: (a: Literal, b: Literal) => boolean) => (a: Literal, b: Literal) =>
  takesSecond(a, b) ? b : a;

const IN_MATH = [
  ...[
    'asin',
    'acos',
    'atan',
    'atan2',
    'sin',
    'cos',
    'tan',
    'sinh',
    'cosh',
    'tanh',
    'asinh',
    'acosh',
    'atanh',
  ],
  ...['exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'sqrt'],
] as const;

type Fold = (...values: Literal[]) => Literal | null;

/** Python or its `math` module has these functions for plain numbers. */
const FOLDS: Partial<Record<FunctionId, Fold>> = {
  ...Object.fromEntries(IN_MATH.map((name) => [name, checked(Math[name])])),
  add: arithmetic(
    (a, b) => a + b,
    (a, b) => a + b,
  ),
  sub: arithmetic(
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  mul: arithmetic(
    (a, b) => a * b,
    (a, b) => a * b,
  ),
  div: divide,
  pow: raise,
  neg: (value) => -value,
  abs: (value) => (value < 0 || Object.is(value, -0) ? -value : value),
  maximum: pickBy((a, b) => b > a),
  minimum: pickBy((a, b) => b < a),
  square: (value) => raise(value, 2n),
  reciprocal: (value) => divide(1n, value),
  rsqrt: checked((value) => 1 / Math.sqrt(value)),
  exp2: checked((value) => raiseFloat(2, value)),
  erf: checked(erf),
  erfc: checked(erfc),
};

export const canFold = (id: FunctionId): boolean => id in FOLDS;

/** Computes a function of literals as Python does. It throws where Python does. */
export function fold(id: FunctionId, values: readonly Literal[], span: Span): Literal {
  const result = FOLDS[id]?.(...values) ?? null;
  if (result === null || (typeof result === 'bigint' && countBits(result) > MAX_INTEGER_BITS))
    throw new FormulaError('formula.noValue', span);
  return result;
}
