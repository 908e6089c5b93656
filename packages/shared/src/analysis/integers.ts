import type { TensorType } from '../catalog/call.ts';
import { isUnary } from '../catalog/operators.ts';
import type { AnyCall } from '../formula/formula.ts';
import { type Dtype, type IntegerDtype, isInteger, rangeOf } from '../numbers/dtypes.ts';
import type { Compared } from './family.ts';

/** A unary function has fractions for its results, so its reference is float64 if a device ever returns integers. */
export const referenceDtypeOf = ({ operator }: AnyCall<TensorType>, outDtype: Dtype): Dtype =>
  isInteger(outDtype) && isUnary(operator) ? 'float64' : outDtype;

/** Compares an integer result with its reference exactly, also past 2⁵³. */
export function differsAt({ device, rounded, deviceIntegers, integers }: Compared, i: number): boolean {
  return deviceIntegers && integers ? deviceIntegers[i] !== integers[i] : device[i] !== rounded[i];
}

/** The limits of int64 are the nearest doubles, which are ±2⁶³. */
export function limitsOf(dtype: IntegerDtype): { min: number; max: number } {
  const [min, max] = rangeOf(dtype);
  return { min: Number(min), max: Number(max) };
}

/** Says whether an exact result lies outside a dtype's range. Its two arguments are those of a `Precise`. */
export type RangeTest = (exact: number, residual: number) => boolean;

/** Only the integers that count have a range. A bool is a test for nonzero, and holds the answer for any number. */
export function createRangeTest(dtype: Dtype): RangeTest {
  if (!isInteger(dtype) || dtype === 'bool') return () => false;
  const { min, max } = limitsOf(dtype);
  const end = max + 1;
  return (exact, residual) =>
    exact > end || exact < min || (exact === end && residual >= 0) || (exact === min && residual < 0);
}
