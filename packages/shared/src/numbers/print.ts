import type { Elements } from './codec.ts';
import { formatOf } from './dtypes.ts';
import { exponentOf, type FloatFormat, isNegative } from './float-format.ts';
import { FLOAT64 } from './ieee.ts';
import { type Value, valueAt } from './value.ts';

function printSpecial(value: number): string | undefined {
  if (Number.isNaN(value)) return 'NaN';
  if (!Number.isFinite(value)) return value > 0 ? 'Inf' : '-Inf';
  if (value === 0) return isNegative(value) ? '-0' : '0';
  return undefined;
}

function printDouble(value: number): string {
  const size = Math.abs(value);
  return size < 1e-4 || size >= 1e9 ? value.toExponential().replace('e+', 'e') : String(value);
}

/** Prints the fewest digits that read back as the same number of `format`. */
function printShortest(value: number, format: FloatFormat): string {
  // bfloat16's 2064 would otherwise print as 2060.
  const printsAsInteger = Number.isInteger(value) && Math.abs(value) < (format === FLOAT64 ? 2 ** 53 : 1e9);
  if (printsAsInteger) return String(value);
  // A minifloat's few numbers are far apart, so the shortest text would hide its error: 1.75 would print as 2.
  const fewest = format.width <= 8 ? 7 : 1;
  for (let digits = fewest; format !== FLOAT64 && digits < 17; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (format.round(candidate) === value) return printDouble(candidate);
  }
  return printDouble(value);
}

/** Prints every decimal digit of the exact value. */
function printAllDigits(value: number): string {
  const mantissa = BigInt(Math.abs(value) / FLOAT64.ulpAt(value));
  const exponent = Math.max(exponentOf(value), FLOAT64.minExponent) - FLOAT64.mantissaBits;
  const sign = value < 0 ? '-' : '';
  if (exponent >= 0) return sign + (mantissa << BigInt(exponent));
  const digits = String(mantissa * 5n ** BigInt(-exponent)).padStart(1 - exponent, '0');
  const fraction = digits.slice(exponent).replace(/0+$/, '');
  if (Math.abs(value) >= 1e-4) return sign + digits.slice(0, exponent) + (fraction && `.${fraction}`);
  const significant = fraction.replace(/^0+/, '');
  return `${sign}${significant[0]}.${significant.slice(1)}e${significant.length - fraction.length - 1}`;
}

function printWith(value: Value, printFinite: (part: number) => string): string {
  const print = (part: number): string => printSpecial(part) ?? printFinite(part);
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return print(value);
  return `${print(value.re)}${isNegative(value.im) ? '-' : '+'}${print(Math.abs(value.im))}j`;
}

export function printValue(value: Value, format: FloatFormat = FLOAT64): string {
  return printWith(value, (part) => printShortest(part, format));
}

export function printExact(value: Value): string {
  return printWith(value, printAllDigits);
}

export function printElement(elements: Elements, index: number): string {
  return printValue(valueAt(elements, index), formatOf(elements.dtype));
}

/** Prints a short form for quick reading. It does not read back exactly. */
export function printRounded(value: Value, digits = 3): string {
  return printWith(value, (part) => {
    const size = Math.abs(part);
    if (size >= 1e6) return part.toExponential(digits - 1).replace(/\.?0*e\+/, 'e');
    return size >= 10 ** digits ? part.toFixed(0) : printDouble(Number(part.toPrecision(digits)));
  });
}

export function printBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const power = Math.min(3, Math.floor(Math.log2(bytes) / 10));
  return `${printRounded(Number((bytes / 1024 ** power).toFixed(1)), 4)} ${'KMG'[power - 1]}iB`;
}
