import { type Elements, int64Array, partsAt } from './codec.ts';
import { isComplex, needsBigInt } from './dtypes.ts';

export interface Complex {
  re: number;
  im: number;
}

/**
 * A value is a number that is not yet rounded to a dtype: a float64, an integer that float64 cannot hold, or
 * a complex number.
 */
export type Value = number | bigint | Complex;

export function fromInteger(integer: bigint): number | bigint {
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
}

export function toComplex(value: Value): Complex {
  return typeof value === 'object' ? value : { re: Number(value), im: 0 };
}

export function valueAt(elements: Elements, index: number): Value {
  if (needsBigInt(elements.dtype)) return fromInteger(int64Array(elements.bytes)[index]);
  const [re, im] = partsAt(elements, index);
  return isComplex(elements.dtype) ? { re, im } : re;
}
