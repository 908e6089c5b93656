import { allocate, type Elements, writeParts } from '@aclnn-playground/shared/numbers/codec';
import { bytesOf, type Dtype, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { atOrdinal, ordinalOf } from '@aclnn-playground/shared/numbers/ordinal';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';

const numberOf = (element: Elements): number => Number(valueAt(element, 0));

/** Mixed dtypes share the axis of a float that holds them all. */
function commonDtype(dtypes: Dtype[]): Dtype {
  if (dtypes.every((dtype) => dtype === dtypes[0])) return dtypes[0];
  const fitsFloat32 = (dtype: Dtype): boolean => bytesOf(dtype) <= (isInteger(dtype) ? 2 : 4);
  return dtypes.every(fitsFloat32) ? 'float32' : 'float64';
}

/** This axis runs from 0 to `length`, and every value of one dtype is equally wide on it. */
export class OrdinalAxis {
  readonly length: number;
  private readonly dtype: Dtype;
  private readonly low: bigint;

  /** `ends` are each sweep's first and last input. */
  constructor(ends: Elements[]) {
    this.dtype = commonDtype(ends.map(({ dtype }) => dtype));
    const ordinals = ends
      .map((end, i) => this.ordinalOf(end, i % 2 ? Infinity : -Infinity))
      .sort((a, b) => Number(a - b));
    this.low = ordinals[0];
    this.length = Number(ordinals[ordinals.length - 1] - this.low);
  }

  /** A NaN is put at the end of the axis that `side` names. */
  positionOf(element: Elements, side = 1): number {
    return Number(this.ordinalOf(element, side * Infinity) - this.low);
  }

  textAt(position: number): string {
    return printElement(this.elementAt(position), 0);
  }

  /** Each tick is the number with the fewest digits near an evenly spaced position. */
  ticks(count: number): { tickvals: number[]; ticktext: string[] } {
    const step = this.length / count;
    const found = new Map<number, string>();
    for (let i = 0; i <= count; i++) {
      const value = numberOf(this.elementAt(i * step));
      const decade = Math.sign(value) * Number(`1e${Math.round(Math.log10(Math.abs(value)))}`);
      const rounded = Array.from({ length: 17 }, (_, digits) => Number(value.toPrecision(digits + 1)));
      const candidates = [0, 1, -1, decade, ...rounded].filter(
        (one) =>
          !Number.isNaN(one) &&
          (!isInteger(this.dtype) ||
            (Number.isInteger(one) &&
              one >= numberOf(this.elementAt(0)) &&
              one <= numberOf(this.elementAt(this.length)))),
      );
      const placed = candidates.map((one) => ({ one, position: this.positionOf(this.stored(one)) }));
      const { one = value, position = Math.round(i * step) } =
        placed.find(
          (tick) =>
            Math.abs(tick.position - i * step) <= step / 4 &&
            tick.position >= 0 &&
            tick.position <= this.length,
        ) ?? {};
      found.set(position, printRounded(one, Math.max(3, rounded.indexOf(one) + 1)));
    }
    return { tickvals: [...found.keys()], ticktext: [...found.values()] };
  }

  private elementAt(position: number): Elements {
    const element = atOrdinal(
      this.dtype,
      this.low + BigInt(Math.round(Math.max(0, Math.min(this.length, position)))),
    );
    return Number.isNaN(numberOf(element))
      ? this.stored(position > this.length / 2 ? Infinity : -Infinity)
      : element;
  }

  private stored(value: number): Elements {
    const element = allocate(this.dtype, 1);
    writeParts(element, 0, [value]);
    return element;
  }

  private ordinalOf(element: Elements, forNan: number): bigint {
    const value = numberOf(element);
    return ordinalOf(
      element.dtype === this.dtype && !Number.isNaN(value)
        ? element
        : this.stored(Number.isNaN(value) ? forNan : value),
    );
  }
}
