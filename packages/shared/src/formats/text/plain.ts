import { isDigit, MINUS, PLUS, POINT, ZERO } from './characters.ts';

/** Patterns that only look for numbers, and do not read them, are built from this one. */
export const NUMBER = /[-+]?\.?\d[\d.]*(?:e[-+]?\d+)?/.source;

/** A float64 holds every integer of this many digits, so one division rounds the number correctly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

const NON_FINITE = new Map(
  ['nan', 'NaN', 'inf', 'Inf'].flatMap((name) => {
    const value = /nan/i.test(name) ? Number.NaN : Infinity;
    return [
      [name, value],
      [`-${name}`, -value],
    ];
  }),
);

/** `Number` also takes `0x1f` and blanks, and a long word without a point may be an integer or a bit pattern. */
const LONG = /^[-+]?(?:\d*\.\d*(?:e[-+]?\d+)?|(?!.{8})\d+e[-+]?\d+)$/i;

function parseLong(word: string, isZero: boolean): number | undefined {
  const value = LONG.test(word) ? Number(word) : Number.NaN;
  return Number.isFinite(value) && (value !== 0 || isZero) ? value : undefined;
}

/**
 * Parses a number such as `-1.5e-3` or `nan`, which is what a long text consists of. It returns undefined for all else,
 * and also for a number that needs a closer look: a long integer, a leading zero, or an exponent that might be
 * part of a bit pattern or be out of range.
 */
export function parsePlain(text: string, start: number, end: number): number | undefined {
  const sign = text.charCodeAt(start);
  const first = sign === MINUS || sign === PLUS ? start + 1 : start;
  let mantissa = 0;
  let point = -1;
  let at = first;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (isDigit(code)) mantissa = 10 * mantissa + (code - ZERO);
    else if (code === POINT && point < 0) point = at;
    else break;
  }
  const digits = at - first - (point < 0 ? 0 : 1);
  const wholeDigits = (point < 0 ? at : point) - first;
  if (digits === 0) return end - start <= 4 ? NON_FINITE.get(text.slice(start, end)) : undefined;
  if (wholeDigits > 1 && text.charCodeAt(first) === ZERO) return undefined;
  if (at < end || digits > EXACT_DIGITS) return parseLong(text.slice(start, end), mantissa === 0);
  const size = point < 0 ? mantissa : mantissa / POWERS_OF_TEN[end - point - 1];
  return sign === MINUS ? -size : size;
}
