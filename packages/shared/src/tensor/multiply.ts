import type { Pace } from '../pace.ts';
import { loadWasm } from './load-wasm.ts';
import type { Matrices } from './matrices.ts';
import { MULTIPLY_WASM } from './multiply-wasm.ts';
import { sizeOf } from './shape.ts';

/** A tile takes about ten milliseconds. A smaller one would spend more of its time on copying. */
const TILE_ROWS = 512;
const TILE_DEPTH = 256;
const TILE_COLUMNS = 512;
/** The module's rows of results lie this far apart. */
const RESULT_WIDTH = 520;
const ROW_STEP = 4;
const COLUMN_STEP = 8;

/** These are the places of a tile's matrices in the module's memory, in elements. wasm/compile.mjs sets its size. */
const LEFT = 0;
const RIGHT = LEFT + TILE_ROWS * TILE_DEPTH;
const RESULT = RIGHT + TILE_DEPTH * TILE_COLUMNS;
const SCRATCH = RESULT + TILE_ROWS * RESULT_WIDTH;

type Tile = [left: number, right: number, result: number, scratch: number, ...sizes: number[]];

interface Kernels {
  multiply(...tile: Tile): void;
  multiplyFloat32(...tile: Tile): void;
}

let loaded: { kernels: Kernels; heap: Float64Array; singles: Float32Array } | undefined;

/** No turn leaves anything in the memory for the next, so all the work of a thread can share it. */
function loadKernels(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const kernels = loadWasm<Kernels>(MULTIPLY_WASM);
  const { buffer } = kernels.memory;
  loaded = { kernels, heap: new Float64Array(buffer), singles: new Float32Array(buffer) };
  return loaded;
}

/**
 * The products of each `block` are summed in float64, and then added to the running sum, which can be rounded
 * to float32 each time. `float32` adds in that dtype and in any order, which is enough for sizes.
 */
export type Summation = { block: number; roundsToFloat32: boolean } | 'float32';

type Floats = Float64Array | Float32Array;

export interface Product {
  matrices: Matrices;
  left: Floats;
  right: Floats;
  /** Only the rows with a 1 here are computed. They count through the whole batch. */
  wantedRows?: Uint8Array;
  /** The product's progress fills the whole work's between these two shares. */
  share?: readonly [from: number, to: number];
}

/** A band is some rows of one matrix of the batch. */
interface Band {
  rows: number[];
  /** Each row of the left matrix starts at one of these elements. */
  leftStarts: number[];
  rightStart: number;
}

function* listBands({ matrices, wantedRows }: Product): Generator<Band> {
  const { batch, rows, depth } = matrices;
  for (let matrix = 0; matrix < sizeOf(batch); matrix++) {
    const starts = matrices.startsOf(matrix);
    let band: Band = { rows: [], leftStarts: [], rightStart: starts.right };
    for (let row = 0; row < rows; row++) {
      if (wantedRows?.[matrix * rows + row] === 0) continue;
      band.rows.push(matrix * rows + row);
      band.leftStarts.push(starts.left + row * depth);
      if (band.rows.length < TILE_ROWS) continue;
      yield band;
      band = { ...band, rows: [], leftStarts: [] };
    }
    if (band.rows.length > 0) yield band;
  }
}

const roundUp = (count: number, step: number): number => Math.ceil(count / step) * step;

/** A view for a quick copy costs more than a loop over this many values. */
const SHORT_COPY = 32;

function copy(from: Floats, start: number, count: number, to: Floats, at: number): void {
  if (count > SHORT_COPY) to.set(from.subarray(start, start + count), at);
  else for (let i = 0; i < count; i++) to[at + i] = from[start + i];
}

/** A patch is some columns of a band of the result. */
interface Patch extends Band {
  firstColumn: number;
  columns: number;
}

/** The padding holds old values, and its results are not read. */
function addTile(
  { matrices, left, right }: Product,
  summation: Summation,
  patch: Patch,
  firstTerm: number,
): void {
  const { kernels, heap, singles } = loadKernels();
  const memory = summation === 'float32' ? singles : heap;
  const size = memory.BYTES_PER_ELEMENT;
  const { rows, leftStarts, rightStart, firstColumn, columns } = patch;
  const depth = Math.min(TILE_DEPTH, matrices.depth - firstTerm);
  const width = roundUp(columns, COLUMN_STEP);
  for (let i = 0; i < rows.length; i++)
    copy(left, leftStarts[i] + firstTerm, depth, memory, LEFT + i * depth);
  for (let k = 0; k < depth; k++)
    copy(
      right,
      rightStart + (firstTerm + k) * matrices.columns + firstColumn,
      columns,
      memory,
      RIGHT + k * width,
    );
  const height = roundUp(rows.length, ROW_STEP);
  const tile: Tile = [size * LEFT, size * RIGHT, 8 * RESULT, 8 * SCRATCH, height, depth, width];
  if (summation === 'float32') kernels.multiplyFloat32(...tile);
  else kernels.multiply(...tile, summation.block, Number(summation.roundsToFloat32));
}

/** Adds the terms from `firstTerm` on until the turn is over, and returns the first term that is left. */
function addTerms(
  product: Product,
  summation: Summation,
  patch: Patch,
  firstTerm: number,
  result: Float64Array,
  pace: Pace,
): number {
  const { heap } = loadKernels();
  const { matrices } = product;
  const { rows, firstColumn, columns } = patch;
  const starts = rows.map((row) => row * matrices.columns + firstColumn);
  // A sum that starts at -0 is -0 only if all its terms are.
  for (const [i, start] of starts.entries()) {
    const at = RESULT + i * RESULT_WIDTH;
    if (firstTerm === 0) heap.fill(-0, at, at + columns);
    else copy(result, start, columns, heap, at);
  }
  let term = firstTerm;
  do {
    addTile(product, summation, patch, term);
    term += TILE_DEPTH;
  } while (term < matrices.depth && !pace.isTurnOver);
  for (const [i, start] of starts.entries()) copy(heap, RESULT + i * RESULT_WIDTH, columns, result, start);
  return Math.min(term, matrices.depth);
}

/** Multiplies matrices with WebAssembly's SIMD, in turns. A block's length must divide 256. */
export async function multiply(product: Product, summation: Summation, pace: Pace): Promise<Float64Array> {
  const { matrices, wantedRows, share: [from, to] = [0, 1] } = product;
  const { batch, rows, depth, columns, shape } = matrices;
  const allRows = wantedRows?.reduce((sum, isWanted) => sum + isWanted, 0) ?? sizeOf(batch) * rows;
  const result = new Float64Array(sizeOf(shape));
  let done = 0;
  for (const band of listBands(product)) {
    for (let firstColumn = 0; firstColumn < columns; firstColumn += TILE_COLUMNS) {
      const patch = { ...band, firstColumn, columns: Math.min(TILE_COLUMNS, columns - firstColumn) };
      for (let term = 0; term < depth; ) {
        const next = addTerms(product, summation, patch, term, result, pace);
        done += (next - term) * patch.columns * patch.rows.length;
        term = next;
        if (pace.isTurnOver) await pace.endTurn(from + ((to - from) * done) / (allRows * depth * columns));
      }
    }
  }
  return result;
}
