import { exponentOf, powerOfTwo, roundToMultiple } from '../../../numbers/float-format.ts';
import type { Pace } from '../../../pace.ts';
import { MAX_KEPT } from './term-sums.ts';

/** No product of two such numbers, and no sum of those, leaves the range in which its error can be found. */
const LARGEST_FACTOR = powerOfTwo(400);
/**
 * Two lines of whole numbers whose norms have up to 26 bits give only sums that float64 holds exactly. With fewer
 * bits, the first values of any other line show that it is none.
 */
const COARSE_BITS = 18;
/** A turn can end after this many values. */
const VALUES_PER_CHECK = 2 ** 16;
/** Columns are copied this many at a time, because neighbours share the processor's cache lines. */
const COLUMNS_PER_COPY = 8;

/** The lines of a factor are the rows of the left matrices, or the columns of the right ones. */
export interface FactorLines {
  /** These are the lines' Euclidean norms, without Inf and NaN. A line with an extreme value has NaN. */
  norms: Float64Array;
  /** A 1 marks a line of short numbers, such as small integers. The product of two such lines has no error. */
  coarse: Uint8Array;
  read(line: number): FactorLine;
}

/** The values before `first`, and those from `end` on, are 0. */
export interface FactorLine {
  values: Float64Array;
  first: number;
  end: number;
}

const startOf = (line: number, depth: number, width: number): number =>
  (line - (line % width)) * depth + (line % width);

function squareOf(value: number): number {
  const size = Math.abs(value);
  if (size < LARGEST_FACTOR && size * LARGEST_FACTOR > 1) return size * size;
  return size > 0 && size < Infinity ? Number.NaN : 0;
}

function sumSquares(values: Float64Array, first: number, end: number): number {
  let sum = 0;
  for (let at = first; at < end; at++) sum += squareOf(values[at]);
  return sum;
}

function addSquares(
  values: Float64Array,
  first: number,
  end: number,
  sums: Float64Array,
  line: number,
): void {
  for (let i = 0; i < end - first; i++) sums[line + i] += squareOf(values[first + i]);
}

async function sumSquaresOfLines(values: Float64Array, depth: number, width: number, pace: Pace) {
  const sums = new Float64Array(values.length / depth);
  // A run is one line if the lines are rows, and else one value of each line of a matrix.
  const run = width === 1 ? depth : width;
  for (let first = 0, end = 0; first < values.length; first = end) {
    end = first + Math.min(VALUES_PER_CHECK, run - (first % run));
    const line = Math.floor(first / (depth * width)) * width + (first % width);
    if (width === 1) sums[line] += sumSquares(values, first, end);
    else addSquares(values, first, end, sums, line);
    if (first % VALUES_PER_CHECK < run && pace.isTurnOver) await pace.endTurn();
  }
  return sums;
}

/** Says whether the line's values are all multiples of a step, of which its norm holds at most 2^18. */
function isCoarse(values: Float64Array, start: number, depth: number, width: number, norm: number): boolean {
  const step = powerOfTwo(exponentOf(norm) + 1 - COARSE_BITS);
  for (let term = 0; term < depth; term++) {
    const value = values[start + term * width];
    if (roundToMultiple(value, step) !== value) return false;
  }
  return true;
}

/** Each matrix has `depth` rows of `width` values, and its columns are its lines. So rows have a width of 1. */
export async function measureFactor(
  values: Float64Array,
  depth: number,
  width: number,
  pace: Pace,
): Promise<FactorLines> {
  const norms = await sumSquaresOfLines(values, depth, width, pace);
  const coarse = new Uint8Array(norms.length);
  for (let line = 0; line < norms.length; line++) {
    norms[line] = Math.sqrt(norms[line]);
    if (norms[line] > 0 && isCoarse(values, startOf(line, depth, width), depth, width, norms[line]))
      coarse[line] = 1;
    if ((line * depth) % VALUES_PER_CHECK < depth && pace.isTurnOver) await pace.endTurn();
  }
  const readValues =
    width === 1
      ? (line: number) => values.subarray(line * depth, (line + 1) * depth)
      : createColumnReader(values, depth, width);
  const described = new Map<number, FactorLine>();
  function read(line: number): FactorLine {
    if (described.size > MAX_KEPT) described.clear();
    const found = described.get(line) ?? describeLine(readValues(line));
    described.set(line, found);
    return found;
  }
  return { norms, coarse, read };
}

function describeLine(values: Float64Array): FactorLine {
  let first = 0;
  let end = values.length;
  while (first < end && values[first] === 0) first++;
  while (first < end && values[end - 1] === 0) end--;
  return { values, first, end };
}

function createColumnReader(
  values: Float64Array,
  depth: number,
  width: number,
): (line: number) => Float64Array {
  // Few elements need their terms again, so a column is copied only when it is first read.
  let copies: Float64Array | undefined;
  const isCopied = new Uint8Array(values.length / depth);
  return (line) => {
    copies ??= new Float64Array(values.length);
    if (!isCopied[line]) {
      const first = line - ((line % width) % COLUMNS_PER_COPY);
      const count = Math.min(COLUMNS_PER_COPY, width - (first % width));
      copyColumns(
        values.subarray(startOf(first, depth, width)),
        width,
        count,
        copies.subarray(first * depth),
        depth,
      );
      isCopied.fill(1, first, first + count);
    }
    return copies.subarray(line * depth, (line + 1) * depth);
  };
}

function copyColumns(
  from: Float64Array,
  width: number,
  count: number,
  to: Float64Array,
  depth: number,
): void {
  for (let term = 0; term < depth; term++)
    for (let column = 0; column < count; column++) to[column * depth + term] = from[term * width + column];
}
