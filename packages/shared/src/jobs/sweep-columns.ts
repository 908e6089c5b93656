import type { SweepInputs } from './sweep-inputs.ts';

const COLUMNS = 512;
export const WORST_KEPT = 10;
/** The search for the worst errors first finds the peak of each block of this size. */
const BLOCK = 512;

/** In a complex sweep, each point of the plane is its own column. */
export const columnCount = ({ count, plane }: SweepInputs): number =>
  plane ? count : Math.min(count, COLUMNS);

const columnStart = (inputs: SweepInputs, column: number): number =>
  Math.ceil((column * inputs.count) / columnCount(inputs));

/** A column has the part of a slice that starts at `from`, and ends before `to`. */
export interface ColumnPart {
  column: number;
  from: number;
  to: number;
}

export function splitIntoColumns(inputs: SweepInputs, first: number, length: number): ColumnPart[] {
  const parts: ColumnPart[] = [];
  let column = Math.floor((first * columnCount(inputs)) / inputs.count);
  for (; columnStart(inputs, column) < first + length; column++) {
    const from = Math.max(0, columnStart(inputs, column) - first);
    parts.push({ column, from, to: Math.min(length, columnStart(inputs, column + 1) - first) });
  }
  return parts;
}

export interface Peak {
  index: number;
  error: number;
}

/** Of two equal errors the later one is worse, as in `analysis/worst.ts`. */
export const highestFirst = (a: Peak, b: Peak): number => b.error - a.error || b.index - a.index;

type Errors = Float32Array | Float64Array;

/** Returns the index of the last largest error, or -1 if all are NaN. */
function findLargest(errors: Errors, from: number, to: number): number {
  let largest = 0;
  let index = -1;
  for (let i = from; i < to; i++) {
    if (errors[i] >= largest) {
      largest = errors[i];
      index = i;
    }
  }
  return index;
}

type Block = ColumnPart & Peak;

function findBlocks(errors: Errors, parts: readonly ColumnPart[]): Block[] {
  const blocks: Block[] = [];
  for (const { column, from: start, to: end } of parts) {
    for (let from = start; from < end; from += BLOCK) {
      const to = Math.min(end, from + BLOCK);
      const index = findLargest(errors, from, to);
      if (index >= 0) blocks.push({ column, from, to, index, error: errors[index] });
    }
  }
  return blocks.sort(highestFirst);
}

/** Finds the largest error of each column, and the `WORST_KEPT` largest of all, which are in as many blocks. */
export function findPeaks(errors: Errors, parts: readonly ColumnPart[]) {
  const blocks = findBlocks(errors, parts);
  const columns = new Map<number, Peak>();
  for (const { column, index, error } of blocks)
    if (!columns.has(column)) columns.set(column, { index, error });

  let worst: Peak[] = [];
  let lowest: Peak = blocks[WORST_KEPT - 1] ?? { index: -1, error: 0 };
  for (const { from, to } of blocks.slice(0, WORST_KEPT)) {
    for (let index = to - 1; index >= from; index--) {
      const error = errors[index];
      if (!(error > lowest.error || (error === lowest.error && index >= lowest.index))) continue;
      worst = [...worst, { index, error }].sort(highestFirst).slice(0, WORST_KEPT);
      if (worst.length === WORST_KEPT) lowest = worst[WORST_KEPT - 1];
    }
  }
  return { columns, worst };
}
