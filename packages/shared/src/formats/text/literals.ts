import { powerOfTwo } from '../../numbers/float-format.ts';
import { fromInteger } from '../../numbers/value.ts';

export type Real = number | bigint;

/** Longer integers are beyond float64's range, and slow to read exactly. */
const LONGEST_INTEGER = 400;

export function parseDecimalLiteral(text: string): Real {
  const number = Number(text);
  const needsAllDigits =
    !Number.isSafeInteger(number) && text.length < LONGEST_INTEGER && /^[-+]?\d+$/.test(text);
  return needsAllDigits ? BigInt(text) : number;
}

/** Parses a C99 literal such as `0x1.8p-1`, rounding once. Without a point or exponent it is an integer. */
export function parseHexLiteral(integerPart: string, fraction?: string, exponent?: string): Real {
  let mantissa = BigInt(`0x0${integerPart}${fraction ?? ''}`);
  if (fraction === undefined && exponent === undefined) return fromInteger(mantissa);
  let scale = Number(exponent ?? 0) - 4 * (fraction?.length ?? 0);
  const length = mantissa.toString(2).length;
  const excess = Math.max(length - 53, -1074 - scale);
  if (mantissa === 0n || excess > length) return 0;
  if (excess > 0) {
    const dropped = BigInt(excess);
    const odd = (mantissa >> dropped) & 1n;
    mantissa = (mantissa + (1n << (dropped - 1n)) - 1n + odd) >> dropped;
    scale += excess;
  }
  return Number(mantissa) * powerOfTwo(scale);
}
