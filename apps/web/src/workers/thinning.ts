import type { Analysis } from '@aclnn-playground/shared/analysis/analyse';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { countOf, type Elements, partsAt, readParts } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { placeOn, type Range, type Scale } from '../plots/scale.ts';

// A plot shows a few thousand points at most. What is kept includes every extreme, and so the worst error.

const BLOCK = 8192;
const ALL_UP_TO = 2048;
const PLANE_CELLS = 40;

export interface Point {
  element: number;
  /** Its place on the x axis. */
  at: number;
  x: number;
  y: number;
}

export interface Curves {
  output: Point[];
  reference: Point[];
  error: Point[];
  /** `y` is the device's value, or the reference where only that is NaN or Inf. */
  nonFinite: (Point & { mismatch: boolean })[];
}

interface Axis {
  /** Without one, elements stand at their index. */
  scale?: Scale;
  range: Range;
  columns: number;
}

function realBlock(elements: Elements, first: number, into: Float64Array): Float64Array {
  if (!isComplex(elements.dtype)) return readParts(elements, first, into);
  const parts = partsAt(elements, first, into.length);
  for (let i = 0; i < into.length; i++)
    into[i] = Number.isFinite(parts[2 * i + 1]) ? parts[2 * i] : parts[2 * i + 1];
  return into;
}

/** Hands over the real parts in blocks. A part that is not finite stands for its whole element. */
export function realParts(elements: Elements, visit: (values: Float64Array, first: number) => void): void {
  const [count, room] = [countOf(elements), new Float64Array(BLOCK)];
  for (let first = 0; first < count; first += BLOCK)
    visit(realBlock(elements, first, room.subarray(0, Math.min(BLOCK, count - first))), first);
}

/** The lowest and the highest element of each column. */
class Extremes {
  private readonly values: Float64Array;
  private readonly elements: Int32Array;

  constructor(columns: number) {
    this.values = new Float64Array(2 * columns).map((_, i) => (i % 2 ? -Infinity : Infinity));
    this.elements = new Int32Array(2 * columns).fill(-1);
  }

  add(column: number, element: number, value: number): void {
    const { values, elements } = this;
    if (value < values[2 * column]) {
      values[2 * column] = value;
      elements[2 * column] = element;
    }
    if (value > values[2 * column + 1]) {
      values[2 * column + 1] = value;
      elements[2 * column + 1] = element;
    }
  }

  kept(): number[] {
    return [...new Set(this.elements)].filter((element) => element >= 0);
  }
}

export function curvesOf(
  { input, output, reference, ulps, flags, summary }: Analysis,
  { scale, range, columns }: Axis,
): Curves {
  const all = summary.count <= ALL_UP_TO;
  const [outputs, references, errors] = [0, 1, 2].map(() => new Extremes(all ? summary.count : columns));
  const odd = new Map<number, number>();
  const [outputRoom, referenceRoom] = [new Float64Array(BLOCK), new Float64Array(BLOCK)];
  const perUnit = columns / (range[1] - range[0]);

  realParts(input, (xs, first) => {
    const ys = realBlock(output, first, outputRoom.subarray(0, xs.length));
    const gs = realBlock(reference, first, referenceRoom.subarray(0, xs.length));
    for (let i = 0; i < xs.length; i++) {
      const element = first + i;
      const place = ((scale ? placeOn(scale, xs[i]) : element) - range[0]) * perUnit;
      if (all ? !Number.isFinite(place) : !(place >= 0 && place <= columns)) continue;
      const column = all ? element : Math.min(columns - 1, Math.floor(place));
      if (Number.isFinite(ys[i])) outputs.add(column, element, ys[i]);
      if (Number.isFinite(gs[i])) references.add(column, element, gs[i]);
      if (!Number.isNaN(ulps[element]))
        errors.add(column, element, Math.min(ulps[element], Number.MAX_VALUE));
      else {
        const value = Number.isFinite(ys[i]) ? gs[i] : ys[i];
        const kind =
          (Number.isNaN(value) ? 0 : value > 0 ? 2 : 4) + (flags[element] & FLAG.nonFiniteMismatch ? 1 : 0);
        odd.set((all ? column : column >> 1) * 6 + kind, element);
      }
    }
  });

  const one = new Float64Array(1);
  const real = (elements: Elements, element: number): number => realBlock(elements, element, one)[0];
  const points = (elements: number[], y: (element: number) => number): Point[] =>
    elements
      .map((element) => {
        const x = real(input, element);
        return { element, x, at: scale ? placeOn(scale, x) : element, y: y(element) };
      })
      .sort((a, b) => a.at - b.at);
  const oddValue = (element: number): number =>
    Number.isFinite(real(output, element)) ? real(reference, element) : real(output, element);
  return {
    output: points(outputs.kept(), (element) => real(output, element)),
    reference: points(references.kept(), (element) => real(reference, element)),
    error: points(errors.kept(), (element) => ulps[element]),
    nonFinite: points([...odd.values()], oddValue).map((point) => ({
      ...point,
      mismatch: (flags[point.element] & FLAG.nonFiniteMismatch) !== 0,
    })),
  };
}

export interface PlanePoint {
  element: number;
  re: number;
  im: number;
  ulp: number;
}

export type Planes = Record<'input' | 'output' | 'reference', PlanePoint[]>;

/** Of a large complex tensor, the worst element in each cell of a grid over its inputs. */
export function planesOf(analysis: Analysis): Planes {
  const { input, ulps, summary } = analysis;
  const pointOf = (elements: Elements, element: number): PlanePoint => {
    const [re, im = 0] = partsAt(elements, element);
    return { element, re, im, ulp: ulps[element] };
  };
  let elements = Array.from({ length: Math.min(summary.count, ALL_UP_TO) }, (_, element) => element);
  if (summary.count > ALL_UP_TO) {
    const [parts, width] = [partsAt(input, 0, summary.count), isComplex(input.dtype) ? 2 : 1];
    const reach = parts.reduce(
      (most, part) => (Number.isFinite(part) ? Math.max(most, Math.abs(part)) : most),
      Number.MIN_VALUE,
    );
    const cell = (part: number): number => Math.round((part / reach / 2 + 0.5) * (PLANE_CELLS - 1));
    const worst = new Map<number, number>();
    for (let element = 0; element < summary.count; element++) {
      const key = cell(parts[element * width]) * PLANE_CELLS + cell(width === 2 ? parts[2 * element + 1] : 0);
      const held = worst.get(key);
      if (held === undefined || ulps[element] > ulps[held]) worst.set(key, element);
    }
    elements = [...worst.values()];
  }
  const plane = (name: keyof Planes): PlanePoint[] =>
    elements
      .map((element) => pointOf(analysis[name], element))
      .filter(({ re, im }) => Number.isFinite(re + im));
  return { input: plane('input'), output: plane('output'), reference: plane('reference') };
}
