import type { AssessedOutput } from '@aclnn-playground/shared/analysis/assessment';
import { isFault } from '@aclnn-playground/shared/analysis/faults';
import { FLAG, UNJUDGED } from '@aclnn-playground/shared/analysis/flags';
import { type ErrorScale, errorsOn } from '@aclnn-playground/shared/analysis/scales';
import { countOf, type Elements, partsAt, readParts } from '@aclnn-playground/shared/numbers/codec';
import { isComplex, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { broadcastBlock } from '@aclnn-playground/shared/tensor/broadcast';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { positionOn, type Range, type Scale } from './scale.ts';

// A plot shows a few thousand points at most. What is kept includes every extreme, and so the worst error.

const BLOCK = 8192;
export const MAX_UNTHINNED = 2048;

/** A plot pairs each output element with the element of one input that it reads. */
export interface Plotted {
  count: number;
  /** Every target has its inputs as they were given, so an element has the same x in each. */
  input: Dense;
  output: Dense;
  /** These are the true answers, or the references on the ULP scale. */
  expected: Elements;
  errors: Float32Array | Float64Array;
  /** Says whether an element without an error is wrong. It is undefined for one that cannot be judged. */
  isWrong(element: number): boolean | undefined;
}

export function isWrongOn(
  scale: ErrorScale,
  { output, flags, kinds }: AssessedOutput,
  element: number,
): boolean | undefined {
  if (flags[element] & UNJUDGED || (scale === 'ulp' && isInteger(output.dtype))) return undefined;
  return scale === 'ulp' ? (flags[element] & FLAG.nonFiniteMismatch) !== 0 : isFault(kinds[element]);
}

export function plottedOn(scale: ErrorScale, input: Dense, assessed: AssessedOutput): Plotted {
  const { summary, output, reference, truth } = assessed;
  return {
    count: summary.count,
    input,
    output,
    expected: scale === 'ulp' ? reference : truth,
    errors: errorsOn(scale, assessed),
    isWrong: (element) => isWrongOn(scale, assessed, element),
  };
}

/** The points are in the order of the x axis. Typed arrays leave the worker much faster than objects do. */
export interface Points {
  elements: Float64Array;
  /** The points have these positions on the x axis. */
  at: Float64Array;
  x: Float64Array;
  y: Float64Array;
}

export interface Curves {
  output: Points;
  expected: Points;
  error: Points;
  /** These results have no error, because of an Inf, a NaN or a wrapped integer. `y` is the result. */
  wrong: Points;
  alike: Points;
}

interface Axis {
  /** Without a scale, each element is drawn at its index. */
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

/** Visits the real parts in blocks. A part that is not finite represents its whole element. */
export function realParts(elements: Elements, visit: (values: Float64Array, first: number) => void): void {
  const count = countOf(elements);
  const buffer = new Float64Array(BLOCK);
  for (let first = 0; first < count; first += BLOCK)
    visit(realBlock(elements, first, buffer.subarray(0, Math.min(BLOCK, count - first))), first);
}

/** Holds one element in each slot. */
class Slots {
  private readonly elements: Int32Array;
  private readonly xs: Float64Array;
  protected readonly ys: Float64Array;

  constructor(count: number) {
    this.elements = new Int32Array(count).fill(-1);
    this.xs = new Float64Array(count);
    this.ys = new Float64Array(count).fill(Number.NaN);
  }

  put(slot: number, element: number, x: number, y: number): void {
    this.elements[slot] = element;
    this.xs[slot] = x;
    this.ys[slot] = y;
  }

  points(scale: Scale | undefined): Points {
    const { elements, xs, ys } = this;
    const positions = xs.map((x, slot) => (scale ? positionOn(scale, x) : elements[slot]));
    const slots = elements
      .map((_, slot) => slot)
      .filter((slot) => elements[slot] >= 0 && (slot === 0 || elements[slot] !== elements[slot - 1]))
      .sort((a, b) => positions[a] - positions[b]);
    const pick = (values: ArrayLike<number>): Float64Array =>
      new Float64Array(slots).map((slot) => values[slot]);
    return { elements: pick(elements), at: pick(positions), x: pick(xs), y: pick(ys) };
  }
}

/** The elements from `first` on have these inputs, and lie in these columns. One outside the axis has -1. */
interface PlacedBlock {
  first: number;
  xs: Float64Array;
  columns: Int32Array;
}

/** Keeps the lowest and the highest element of each column. */
class Extremes extends Slots {
  constructor(columns: number) {
    super(2 * columns);
  }

  /** Leaves out a NaN, and a value whose size is above `largest`. */
  addBlock({ first, xs, columns }: PlacedBlock, ys: Float64Array, largest: number): void {
    // Neighbours mostly share their column, so its extremes are stored only where that ends.
    for (let i = 0; i < xs.length; ) {
      const column = columns[i];
      if (column < 0) {
        i++;
        continue;
      }
      let lowest = this.ys[2 * column];
      let highest = this.ys[2 * column + 1];
      let low = -1;
      let high = -1;
      for (; i < xs.length && columns[i] === column; i++) {
        const y = ys[i];
        if (!(Math.abs(y) <= largest)) continue;
        // An empty slot holds NaN, which fails both comparisons.
        if (!(y >= lowest)) {
          lowest = y;
          low = i;
        }
        if (!(y <= highest)) {
          highest = y;
          high = i;
        }
      }
      if (low >= 0) this.put(2 * column, first + low, xs[low], lowest);
      if (high >= 0) this.put(2 * column + 1, first + high, xs[high], highest);
    }
  }
}

/** Fills in the block's columns. Where all elements are drawn, each is a column of its own. */
function findColumns({ first, xs, columns }: PlacedBlock, axis: Axis, all: boolean): void {
  const { scale, range } = axis;
  // The conversions let the compiler keep these values in registers.
  const count = axis.columns | 0;
  const from = +range[0];
  const perUnit = count / (range[1] - from);
  const positions = scale?.kind === 'linear' ? xs : new Float64Array(xs.length);
  if (positions !== xs)
    for (let i = 0; i < xs.length; i++) positions[i] = scale ? positionOn(scale, xs[i]) : first + i;
  for (let i = 0; i < positions.length; i++) {
    const column = (positions[i] - from) * perUnit;
    if (all) columns[i] = Number.isFinite(column) ? first + i : -1;
    else if (column >= 0 && column < count) columns[i] = column;
    else columns[i] = column === count ? count - 1 : -1;
  }
}

function findNan(values: Float64Array, from: number): number {
  let at = from;
  while (at < values.length && !Number.isNaN(values[at])) at++;
  return at;
}

/** A mark for Inf or NaN is as wide as this many columns. */
const MARK_COLUMNS = 4;

export function curvesOf({ count, input, output, expected, errors, isWrong }: Plotted, axis: Axis): Curves {
  const { scale, columns } = axis;
  const all = count <= MAX_UNTHINNED;
  const [outputs, expectations, errorPoints] = [0, 1, 2].map(() => new Extremes(all ? count : columns));
  const [wrong, alike] = [0, 1].map(() => new Slots(all ? count : Math.ceil(columns / MARK_COLUMNS)));
  const inputBuffer = new Float64Array(BLOCK);
  const expectedBuffer = new Float64Array(BLOCK);
  const errorBuffer = new Float64Array(BLOCK);
  const columnBuffer = new Int32Array(BLOCK);

  realParts(output, (ys, first) => {
    const stretched = broadcastBlock(input, output.shape, first, ys.length);
    const xs = realBlock(stretched, 0, inputBuffer.subarray(0, ys.length));
    const block = { first, xs, columns: columnBuffer };
    findColumns(block, axis, all);
    outputs.addBlock(block, ys, Number.MAX_VALUE);
    expectations.addBlock(
      block,
      realBlock(expected, first, expectedBuffer.subarray(0, xs.length)),
      Number.MAX_VALUE,
    );
    errorBuffer.set(errors.subarray(first, first + xs.length));
    errorPoints.addBlock(block, errorBuffer, Infinity);
    for (let i = findNan(errorBuffer, 0); i < xs.length; i = findNan(errorBuffer, i + 1)) {
      const column = columnBuffer[i];
      if (column < 0 || isWrong(first + i) === undefined) continue;
      const marks = isWrong(first + i) ? wrong : alike;
      marks.put(all ? column : Math.floor(column / MARK_COLUMNS), first + i, xs[i], ys[i]);
    }
  });

  return {
    output: outputs.points(scale),
    expected: expectations.points(scale),
    error: errorPoints.points(scale),
    wrong: wrong.points(scale),
    alike: alike.points(scale),
  };
}
