import { rowMajorStrides, type Shape, sizeOf } from './shape.ts';

/** Neighbouring axes of one kind are merged, so that most tensors need one step to find an element. */
interface MergedAxis {
  length: number;
  stride: number;
}

/** The merged axes are listed from the last axis to the first. */
function mergeAxes(shape: Shape, isListed: (axis: number) => boolean): MergedAxis[] {
  const strides = rowMajorStrides(shape);
  const merged: MergedAxis[] = [];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (!isListed(axis) || shape[axis] === 1) continue;
    const inner = merged.at(-1);
    if (inner && inner.length * inner.stride === strides[axis]) inner.length *= shape[axis];
    else merged.push({ length: shape[axis], stride: strides[axis] });
  }
  return merged;
}

function offsetAlong(merged: readonly MergedAxis[], index: number): number {
  let offset = 0;
  let rest = index;
  for (const { length, stride } of merged) {
    offset += (rest % length) * stride;
    rest = Math.floor(rest / length);
  }
  return offset;
}

function indexAlong(merged: readonly MergedAxis[], element: number): number {
  let index = 0;
  let weight = 1;
  for (const { length, stride } of merged) {
    index += (Math.floor(element / stride) % length) * weight;
    weight *= length;
  }
  return index;
}

interface Indexed<Value> {
  [index: number]: Value;
}

/**
 * A line is the elements of a row-major tensor that differ only along `axes`, such as the terms of one sum.
 * The lines, and the terms of each, count in row-major order.
 */
export class Lines {
  readonly count: number;
  readonly length: number;
  /** The shape has one element for each line, and 1 on each of the axes. */
  readonly keptShape: Shape;
  private readonly across: MergedAxis[];
  private readonly along: MergedAxis[];

  constructor(
    readonly shape: Shape,
    readonly axes: readonly number[],
  ) {
    this.keptShape = shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
    this.count = sizeOf(this.keptShape);
    this.length = sizeOf(shape.filter((_, axis) => axes.includes(axis)));
    this.across = mergeAxes(shape, (axis) => !axes.includes(axis));
    this.along = mergeAxes(shape, (axis) => axes.includes(axis));
  }

  /** The terms of each line are neighbours in memory. */
  get isConsecutive(): boolean {
    return this.along.length <= 1 && (this.along[0]?.stride ?? 1) === 1;
  }

  elementAt(line: number, term: number): number {
    return offsetAlong(this.across, line) + offsetAlong(this.along, term);
  }

  lineOf(element: number): number {
    return indexAlong(this.across, element);
  }

  termOf(element: number): number {
    return indexAlong(this.along, element);
  }

  /** Copies one line of the whole tensor's `values` into `terms`, or only its terms from `first` to before `end`. */
  read<Value>(
    values: Indexed<Value>,
    line: number,
    terms: Indexed<Value>,
    first = 0,
    end = this.length,
  ): void {
    const start = offsetAlong(this.across, line);
    const stride = this.along[0]?.stride ?? 1;
    if (this.along.length <= 1) for (let i = first; i < end; i++) terms[i] = values[start + i * stride];
    else for (let i = first; i < end; i++) terms[i] = values[start + offsetAlong(this.along, i)];
  }

  write<Value>(
    values: Indexed<Value>,
    line: number,
    terms: Indexed<Value>,
    first = 0,
    end = this.length,
  ): void {
    const start = offsetAlong(this.across, line);
    const stride = this.along[0]?.stride ?? 1;
    if (this.along.length <= 1) for (let i = first; i < end; i++) values[start + i * stride] = terms[i];
    else for (let i = first; i < end; i++) values[start + offsetAlong(this.along, i)] = terms[i];
  }
}
