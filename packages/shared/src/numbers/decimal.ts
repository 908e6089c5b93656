import { printExact } from './print.ts';

/** A decimal is exactly `digits` × 10^`exponent`. It holds what a person typed, and every finite float64. */
export interface Decimal {
  digits: bigint;
  exponent: number;
}

/** This is far outside float64's range, and keeps the integers short. */
const MAX_EXPONENT = 9999;

/** Returns undefined for a text that is not one plain decimal number. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = '', power = '0'] = match;
  const exponent = Math.max(-MAX_EXPONENT, Math.min(MAX_EXPONENT, Number(power)));
  return { digits: BigInt(sign + whole + fraction), exponent: exponent - fraction.length };
}

/** Returns undefined for Inf and NaN. */
export const toDecimal = (value: number | bigint): Decimal | undefined => parseDecimal(printExact(value));

export function subtractDecimals(a: Decimal, b: Decimal): Decimal {
  const exponent = Math.min(a.exponent, b.exponent);
  const align = (one: Decimal): bigint => one.digits * 10n ** BigInt(one.exponent - exponent);
  return { digits: align(a) - align(b), exponent };
}

export const toNumber = ({ digits, exponent }: Decimal): number => Number(`${digits}e${exponent}`);

/** Returns log10 of the size, also where float64 cannot hold the number itself. */
export function log10OfSize({ digits, exponent }: Decimal): number {
  const text = String(digits < 0n ? -digits : digits);
  return exponent + text.length + Math.log10(Number(`0.${text}`));
}
