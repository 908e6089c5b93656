import { FUNCTIONS } from '../functions.ts';
import {
  boundAngle,
  boundFunction,
  boundNonFiniteSum,
  boundPower,
  FLOOR,
  FUNCTION_RULES,
  isSpecialProduct,
  power,
  ROUNDING,
  sumError,
  UNKNOWN,
} from './error-bounds.ts';
import type { BinaryPrimitive, FunctionName, UnaryPrimitive } from './graph.ts';

/** A column holds one node for a block of elements: its values in float64, and a bound on the error of each. */
export interface Column {
  values: Float64Array;
  bounds: Float64Array;
}

/** The product of two such numbers is exact in float64. */
const isShort = (value: number): boolean => Math.fround(value) === value;

/** Says that two values have the same order as the true ones. `bound` is the sum of their bounds. */
const hasSureOrder = (a: number, b: number, bound: number): boolean =>
  bound === 0 || (bound < Infinity && !(Math.abs(a - b) <= 2 * bound));

function add({ values, bounds }: Column, first: Column, second: Column, sign: number): void {
  const { values: as, bounds: aBounds } = first;
  const { values: bs, bounds: bBounds } = second;
  for (let i = 0; i < values.length; i++) {
    const a = as[i];
    const b = sign * bs[i];
    const sum = a + b;
    values[i] = sum;
    bounds[i] = Number.isFinite(sum)
      ? aBounds[i] + bBounds[i] + Math.abs(sumError(a, b, sum))
      : boundNonFiniteSum(a, aBounds[i], b, bBounds[i]);
  }
}

function multiply({ values, bounds }: Column, first: Column, second: Column): void {
  const { values: as, bounds: aBounds } = first;
  const { values: bs, bounds: bBounds } = second;
  for (let i = 0; i < values.length; i++) {
    const a = as[i];
    const b = bs[i];
    const aBound = aBounds[i];
    const bBound = bBounds[i];
    const product = a * b;
    const size = Math.abs(product);
    values[i] = product;
    if (aBound + bBound === 0 && isShort(a) && isShort(b)) bounds[i] = 0;
    else if (!(size > 0 && size < Infinity) && isSpecialProduct(a, aBound, b, bBound)) bounds[i] = 0;
    else bounds[i] = Math.abs(a) * bBound + (Math.abs(b) + bBound) * aBound + size * ROUNDING + FLOOR;
  }
}

function divide({ values, bounds }: Column, first: Column, second: Column): void {
  const { values: as, bounds: aBounds } = first;
  const { values: bs, bounds: bBounds } = second;
  for (let i = 0; i < values.length; i++) {
    const a = as[i];
    const b = bs[i];
    const aBound = aBounds[i];
    const bBound = bBounds[i];
    const quotient = a / b;
    const size = Math.abs(quotient);
    values[i] = quotient;
    if (!(size > 0 && size < Infinity) && isSpecialProduct(a, aBound, b, bBound)) bounds[i] = 0;
    else if (aBound + bBound === 0 && isShort(quotient) && isShort(b) && quotient * b === a) bounds[i] = 0;
    else if (!(Math.abs(b) > 2 * bBound)) bounds[i] = UNKNOWN;
    else {
      const least = Math.abs(b) - bBound;
      bounds[i] = aBound / least + size * (bBound / least + ROUNDING) + FLOOR;
    }
  }
}

function raise({ values, bounds }: Column, x: Column, y: Column): void {
  for (let i = 0; i < values.length; i++) {
    values[i] = power(x.values[i], y.values[i]);
    bounds[i] = boundPower(x.values[i], x.bounds[i], y.values[i], y.bounds[i], values[i]);
  }
}

function findAngle({ values, bounds }: Column, y: Column, x: Column): void {
  for (let i = 0; i < values.length; i++) {
    values[i] = Math.atan2(y.values[i], x.values[i]);
    bounds[i] = boundAngle(y.values[i], y.bounds[i], x.values[i], x.bounds[i], values[i]);
  }
}

/** A sign of 1 takes the maximum, and -1 the minimum. */
function takeExtreme({ values, bounds }: Column, first: Column, second: Column, sign: number): void {
  const { values: as, bounds: aBounds } = first;
  const { values: bs, bounds: bBounds } = second;
  for (let i = 0; i < values.length; i++) {
    const extreme = sign * Math.max(sign * as[i], sign * bs[i]);
    const bound = aBounds[i] + bBounds[i];
    values[i] = extreme;
    if (bound === 0 || !hasSureOrder(as[i], bs[i], bound)) bounds[i] = bound;
    else if (Number.isNaN(extreme)) bounds[i] = 0;
    else bounds[i] = extreme === as[i] ? aBounds[i] : bBounds[i];
  }
}

function takeRoot({ values, bounds }: Column, { values: xs, bounds: xBounds }: Column): void {
  for (let i = 0; i < values.length; i++) {
    const x = xs[i];
    const bound = xBounds[i];
    const root = Math.sqrt(x);
    values[i] = root;
    if (bound === 0 && (Number.isNaN(root) || (isShort(root) && root * root === x))) bounds[i] = 0;
    else if (x > 2 * bound) bounds[i] = bound / root + root * ROUNDING;
    else bounds[i] = x < -2 * bound ? 0 : UNKNOWN;
  }
}

function truncate({ values, bounds }: Column, { values: xs, bounds: xBounds }: Column): void {
  for (let i = 0; i < values.length; i++) {
    const x = xs[i];
    const reach = 2 * (xBounds[i] + Math.abs(x) * ROUNDING);
    const isSure = xBounds[i] === 0 || Math.trunc(x - reach) === Math.trunc(x + reach);
    values[i] = Math.trunc(x) + 0;
    bounds[i] = isSure ? 0 : xBounds[i] + 1;
  }
}

function applyFunction(name: FunctionName, { values, bounds }: Column, x: Column): void {
  const rule = FUNCTION_RULES[name];
  const { values: xs, bounds: xBounds } = x;
  FUNCTIONS[name].fast(xs, values);
  for (let i = 0; i < values.length; i++) bounds[i] = boundFunction(rule, xs[i], xBounds[i], values[i]);
}

export function computeUnary(name: UnaryPrimitive, result: Column, x: Column): void {
  if (name === 'sqrt') takeRoot(result, x);
  else if (name === 'trunc') truncate(result, x);
  else if (name === 'neg' || name === 'abs') {
    const { values } = result;
    for (let i = 0; i < values.length; i++) values[i] = name === 'neg' ? -x.values[i] : Math.abs(x.values[i]);
    result.bounds.set(x.bounds);
  } else applyFunction(name, result, x);
}

export const COMPUTE_BINARY: Record<BinaryPrimitive, (result: Column, a: Column, b: Column) => void> = {
  add: (result, a, b) => add(result, a, b, 1),
  sub: (result, a, b) => add(result, a, b, -1),
  mul: multiply,
  div: divide,
  pow: raise,
  atan2: findAngle,
  maximum: (result, a, b) => takeExtreme(result, a, b, 1),
  minimum: (result, a, b) => takeExtreme(result, a, b, -1),
};

export function computeSelect(
  order: number,
  { values, bounds }: Column,
  [first, second, yes, no]: Column[],
): void {
  for (let i = 0; i < values.length; i++) {
    const a = first.values[i];
    const b = second.values[i];
    const chosen = (order === 0 ? a === b : a > b) ? yes : no;
    values[i] = chosen.values[i];
    bounds[i] = hasSureOrder(a, b, first.bounds[i] + second.bounds[i]) ? chosen.bounds[i] : UNKNOWN;
  }
}
