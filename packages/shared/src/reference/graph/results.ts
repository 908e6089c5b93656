import {
  type Dtype,
  type IntegerDtype,
  isInteger,
  needsBigInt,
  partsOf,
  rangeOf,
} from '../../numbers/dtypes.ts';
import { integerToOdd } from '../../numbers/float-format.ts';
import { roundPrecise } from '../mpfr.ts';
import type { Expected } from '../reference.ts';
import type { Column } from './columns.ts';
import { ROUNDING } from './error-bounds.ts';
import type { Answer, Target } from './target.ts';

/** The bounds are themselves computed in float64, which this factor makes up for. */
const BOUND_MARGIN = 1.001;

function fitInteger({ nearest, integer }: Answer, dtype: IntegerDtype, clamps: boolean): bigint {
  const [min, max] = rangeOf(dtype);
  if (Number.isNaN(nearest)) return 0n;
  const isFar = Math.abs(nearest) >= (clamps ? 2 * Number(max) : Infinity);
  if (isFar && (clamps || integer === undefined)) return nearest < 0 ? min : max;
  const whole = integer ?? BigInt(Math.trunc(nearest));
  if (!clamps) return ((whole - min) & (max - min)) + min;
  if (whole < min) return min;
  return whole > max ? max : whole;
}

/** This holds the expected values of one block while they are found. */
export class Results {
  readonly rounded: Float64Array;
  readonly exact: Float64Array;
  readonly residual: Float64Array;
  /** A 1 marks a part that is 0 or Inf only because float64 cannot hold it. */
  readonly beyond: Uint8Array;
  private readonly integers?: BigInt64Array;
  private readonly parts: number;
  private undecided?: Uint8Array;

  constructor(
    private readonly dtype: Dtype,
    private readonly target: Target,
    private readonly count: number,
  ) {
    this.parts = partsOf(dtype);
    this.rounded = new Float64Array(count * this.parts);
    this.exact = new Float64Array(count * this.parts);
    this.residual = new Float64Array(count * this.parts);
    this.beyond = new Uint8Array(count * this.parts);
    if (needsBigInt(dtype)) this.integers = new BigInt64Array(count);
  }

  clear(): void {
    this.residual.fill(0);
    this.beyond.fill(0);
    this.undecided = undefined;
  }

  /** Takes the values that float64 decides, and returns the indices of the other elements. */
  takeColumn(column: Column, part: number): number[] {
    return isInteger(this.dtype) ? this.takeIntegers(column, this.dtype) : this.takeFloats(column, part);
  }

  takeAnswer(index: number, part: number, answer: Answer): void {
    const at = index * this.parts + part;
    this.exact[at] = answer.nearest;
    this.residual[at] = answer.residual;
    if (answer.isBeyond) this.beyond[at] = 1;
    if (answer.isUndecided) {
      this.undecided ??= new Uint8Array(this.count);
      this.undecided[index] = 1;
    }
    if (isInteger(this.dtype)) {
      const integer = fitInteger(answer, this.dtype, this.target.clampsFrom !== Infinity);
      this.rounded[at] = integerToOdd(integer);
      if (this.integers) this.integers[at] = integer;
    } else this.rounded[at] = roundPrecise(answer, this.target.format);
  }

  toExpected(inputs: Expected['inputs']): Expected {
    const { rounded, exact, residual, integers, beyond, undecided } = this;
    return { rounded, exact, residual, inputs, integers, beyond, undecided };
  }

  private takeFloats({ values, bounds }: Column, part: number): number[] {
    const { exact, rounded, parts } = this;
    const { tolerance } = this.target;
    const { round } = this.target.format;
    // Math.fround compiles to one instruction when it is called by its name.
    const isFloat32 = round === Math.fround;
    const open: number[] = [];
    for (let i = 0, at = part; i < values.length; i++, at += parts) {
      const value = values[i];
      const bound = bounds[i];
      exact[at] = value;
      if (bound === 0) {
        rounded[at] = isFloat32 ? Math.fround(value) : round(value);
        continue;
      }
      const size = Math.abs(value);
      const reach = bound * BOUND_MARGIN + size * 2 * ROUNDING;
      const low = isFloat32 ? Math.fround(value - reach) : round(value - reach);
      const high = isFloat32 ? Math.fround(value + reach) : round(value + reach);
      rounded[at] = low;
      if (low !== high || !(bound <= size * tolerance)) open.push(i);
    }
    return open;
  }

  private takeIntegers({ values, bounds }: Column, dtype: IntegerDtype): number[] {
    const { exact, rounded, integers } = this;
    const { tolerance, clampsFrom = Infinity } = this.target;
    const [min, max] = rangeOf(dtype).map((end) => integerToOdd(end));
    const open: number[] = [];
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      const size = Math.abs(value);
      exact[i] = value;
      if (bounds[i] === 0 && value >= min && value <= max) {
        rounded[i] = value;
        if (integers) integers[i] = BigInt(value);
      } else if (
        bounds[i] === 0 ||
        (size >= clampsFrom && bounds[i] < Infinity && bounds[i] <= size * tolerance)
      )
        this.takeAnswer(i, 0, { nearest: value, residual: 0 });
      else open.push(i);
    }
    return open;
  }
}
