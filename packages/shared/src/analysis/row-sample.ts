import type { TensorType } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import { countProducts, findNeededLines, type Mask, type NeededLines } from '../formula/reach.ts';
import { MAX_REFERENCE_PRODUCTS } from '../limits.ts';
import { countOf, type Elements, partsAt, writeParts } from '../numbers/codec.ts';
import { bytesOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';

/** A row sample says which elements of the first output get a reference, and what must be computed for them. */
export interface RowSample {
  elements: Mask;
  lines: NeededLines;
}

/** The golden ratio spreads the rows without falling into step with a kernel's tiles. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Beside the even sample, this share of its size can go to rows that hold an Inf or a NaN. */
const SHARE_OF_FAULTY_ROWS = 1 / 4;

/** Returns undefined for work within the limit, and for a result whose few rows need nearly all of the work. */
export async function chooseRowSample(
  call: AnyCall<TensorType>,
  output: Dense,
  options: PaceOptions,
  limit = MAX_REFERENCE_PRODUCTS,
): Promise<RowSample | undefined> {
  const products = countProducts(call);
  if (products <= limit) return undefined;
  const length = output.shape.length > 1 ? output.shape[output.shape.length - 1] : 1;
  const rows = countOf(output) / length;
  const count = Math.max(1, Math.floor((rows * limit) / products));
  const elements = new Uint8Array(rows * length);
  const take = (row: number): void => void elements.fill(1, row * length, (row + 1) * length);
  for (let i = 0; i < count; i++) take(Math.floor(((i + ((i * GOLDEN_RATIO) % 1)) * rows) / count));
  let spare = Math.ceil(count * SHARE_OF_FAULTY_ROWS);
  const takeFaulty = (first: number, size: number): void => {
    for (let row = first; row < first + size && spare > 0; row++) {
      if (partsAt(output, row * length, length).every(Number.isFinite)) continue;
      take(row);
      spare--;
    }
  };
  await forEachBlock(rows, Math.ceil(2 ** 14 / length), takeFaulty, {
    signal: options.signal,
    endTurn: options.endTurn,
  });
  const lines = findNeededLines(call, elements);
  return countProducts(call, lines) < 0.9 * products && elements.includes(0)
    ? { elements, lines }
    : undefined;
}

/** Lists the stretches of consecutive elements of a block that are in the sample. */
export function* listSampledRuns(
  sample: RowSample | undefined,
  first: number,
  count: number,
): Generator<[first: number, count: number]> {
  if (!sample) {
    yield [first, count];
    return;
  }
  const marks = sample.elements.subarray(first, first + count);
  for (let start = marks.indexOf(1); start >= 0; ) {
    const gap = marks.indexOf(0, start);
    const end = gap < 0 ? count : gap;
    yield [first + start, end - start];
    start = marks.indexOf(1, end);
  }
}

/** An element outside the sample holds NaN, so that no export can pass it off as a value. An integer holds 0. */
export function fillWithNan(elements: Elements): void {
  const { dtype, bytes } = elements;
  if (isInteger(dtype) || bytes.length === 0) return;
  writeParts(elements, 0, Array<number>(partsOf(dtype)).fill(Number.NaN));
  for (let filled = bytesOf(dtype); filled < bytes.length; filled *= 2) bytes.copyWithin(filled, 0, filled);
}
