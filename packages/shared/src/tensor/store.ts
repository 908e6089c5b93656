import { InputError, type Phrase, phrase } from '../messages/phrase.ts';
import { type Elements, int64Array, writeParts } from '../numbers/codec.ts';
import {
  type Dtype,
  formatOf,
  type IntegerDtype,
  isComplex,
  isInteger,
  needsBigInt,
  partsOf,
  rangeOf,
} from '../numbers/dtypes.ts';
import { type FloatFormat, integerToOdd } from '../numbers/float-format.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import { printValue } from '../numbers/print.ts';
import type { Value } from '../numbers/value.ts';

/** Gives the words for what the dtype stores in the place of a value that is too large. */
function describeOverflow(dtype: Dtype): { beyond: string } {
  const beyond = formatOf(dtype).round(Infinity);
  return { beyond: Number.isFinite(beyond) ? `±${beyond}` : printValue(beyond) };
}

/**
 * A store rounds values once to a dtype. It refuses values that do not fit, and counts overflows and
 * underflows.
 */
export class ValueStore {
  private overflowed = 0;
  private underflowed = 0;
  private readonly format: FloatFormat;

  constructor(private readonly elements: Elements) {
    this.format = formatOf(elements.dtype);
  }

  write(first: number, count: number, valueAt: (index: number) => Value): void {
    const { dtype, bytes } = this.elements;
    if (isInteger(dtype) && needsBigInt(dtype)) {
      const integers = int64Array(bytes);
      for (let i = first; i < first + count; i++) integers[i] = BigInt(this.toInteger(dtype, valueAt(i), i));
      return;
    }
    const parts = new Float64Array(count * partsOf(dtype));
    const integral = isInteger(dtype);
    const complex = isComplex(dtype);
    for (let i = 0; i < count; i++) {
      const value = valueAt(first + i);
      if (integral) parts[i] = Number(this.toInteger(dtype as IntegerDtype, value, first + i));
      else if (!complex) parts[i] = this.toFloat(this.toReal(value, first + i), first + i);
      else if (typeof value !== 'object') parts[2 * i] = this.toFloat(value, first + i);
      else parts.set([this.toFloat(value.re, first + i), this.toFloat(value.im, first + i)], 2 * i);
    }
    writeParts(this.elements, first, parts);
  }

  notes(): Phrase[] {
    const { dtype } = this.elements;
    const notes = [];
    if (this.overflowed)
      notes.push(phrase('store.overflowed', { count: this.overflowed, dtype, ...describeOverflow(dtype) }));
    if (this.underflowed) notes.push(phrase('store.vanished', { count: this.underflowed, dtype }));
    return notes;
  }

  private toReal(value: Value, index: number): number | bigint {
    if (typeof value !== 'object') return value;
    if (value.im === 0) return value.re;
    throw new InputError('store.complex', { index, value: printValue(value), dtype: this.elements.dtype });
  }

  private toFloat(value: number | bigint, index: number): number {
    const { format } = this;
    const given = typeof value === 'bigint' && format !== FLOAT64 ? integerToOdd(value) : Number(value);
    const rounded = format.round(given);
    if (rounded === given) return rounded;
    if (Number.isNaN(given) && !format.hasNan)
      throw new InputError('store.nan', { index, dtype: this.elements.dtype });
    if (format.overflows(given)) this.overflowed++;
    if (rounded === 0) this.underflowed++;
    return rounded;
  }

  private toInteger(dtype: IntegerDtype, given: Value, index: number): number | bigint {
    const value = this.toReal(given, index);
    const [min, max] = rangeOf(dtype);
    const isWholeNumber = typeof value === 'bigint' || Number.isInteger(value);
    if (isWholeNumber && value >= min && value <= max) return value;
    const params = { index, value: printValue(value), dtype, min: String(min), max: String(max) };
    throw new InputError(isWholeNumber ? 'store.range' : 'store.fraction', params);
  }
}
