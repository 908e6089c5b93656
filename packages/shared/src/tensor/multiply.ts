import { base64 } from '@scure/base';
import type { Pace } from '../pace.ts';
import type { Matrices } from './matrices.ts';
import { MULTIPLY_WASM } from './multiply-wasm.ts';
import { sizeOf } from './shape.ts';

/** A tile takes a few milliseconds, and its matrices stay in the processor's cache. */
const TILE_ROWS = 256;
const TILE_DEPTH = 256;
const TILE_COLUMNS = 256;
const ROW_STEP = 4;
const COLUMN_STEP = 8;
const PAGE_BYTES = 2 ** 16;

/** These are the places of a tile's matrices in the module's memory, in doubles. */
const LEFT = 0;
const RIGHT = LEFT + TILE_ROWS * TILE_DEPTH;
const RESULT = RIGHT + TILE_DEPTH * TILE_COLUMNS;
const SCRATCH = RESULT + TILE_ROWS * TILE_COLUMNS;
const END = SCRATCH + TILE_DEPTH * TILE_COLUMNS;

type Tile = [left: number, right: number, result: number, scratch: number, ...sizes: number[]];

interface Kernels {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  multiply(...tile: Tile): void;
  multiplySizes(...tile: Tile): void;
}

/** Browsers, workers and Node all have this global, but only the DOM's types declare it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernels };
};

let loaded: { kernels: Kernels; heap: Float64Array } | undefined;

/** No tile leaves anything in the memory for the next, so all the work of a thread can share it. */
function loadKernels(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const module = new WebAssembly.Module(new Uint8Array(base64.decode(MULTIPLY_WASM)));
  const kernels = new WebAssembly.Instance(module).exports;
  kernels.memory.grow((8 * END) / PAGE_BYTES);
  loaded = { kernels, heap: new Float64Array(kernels.memory.buffer) };
  return loaded;
}

/**
 * The products of each `block` are summed in float64, and then added to the running sum, which can be rounded
 * to float32 each time. `sizes` sums the products' sizes instead, in float32.
 */
export type Summation = { block: number; roundsToFloat32: boolean } | 'sizes';

export interface Product {
  matrices: Matrices;
  left: Float64Array;
  right: Float64Array;
  /** Only the rows with a 1 here are computed. They count through the whole batch. */
  wantedRows?: Uint8Array;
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

/** The padding holds old values, and its results are not read. */
function multiplyTile(
  { matrices, left, right }: Product,
  summation: Summation,
  { band, firstTerm, firstColumn }: { band: Band; firstTerm: number; firstColumn: number },
  result: Float64Array,
): void {
  const { kernels, heap } = loadKernels();
  const depth = Math.min(TILE_DEPTH, matrices.depth - firstTerm);
  const columns = Math.min(TILE_COLUMNS, matrices.columns - firstColumn);
  const width = roundUp(columns, COLUMN_STEP);
  const copy = (from: Float64Array, start: number, count: number, to: number): void =>
    heap.set(from.subarray(start, start + count), to);
  const resultStart = (i: number): number => band.rows[i] * matrices.columns + firstColumn;
  for (let i = 0; i < band.rows.length; i++) {
    copy(left, band.leftStarts[i] + firstTerm, depth, LEFT + i * depth);
    copy(result, resultStart(i), columns, RESULT + i * width);
  }
  for (let k = 0; k < depth; k++)
    copy(
      right,
      band.rightStart + (firstTerm + k) * matrices.columns + firstColumn,
      columns,
      RIGHT + k * width,
    );

  const height = roundUp(band.rows.length, ROW_STEP);
  const tile: Tile = [8 * LEFT, 8 * RIGHT, 8 * RESULT, 8 * SCRATCH, height, depth, width];
  if (summation === 'sizes') kernels.multiplySizes(...tile);
  else kernels.multiply(...tile, summation.block, Number(summation.roundsToFloat32));
  for (let i = 0; i < band.rows.length; i++)
    result.set(heap.subarray(RESULT + i * width, RESULT + i * width + columns), resultStart(i));
}

/** Multiplies matrices with WebAssembly's SIMD, in turns. A block's length must divide 256. */
export async function multiply(product: Product, summation: Summation, pace: Pace): Promise<Float64Array> {
  const { batch, rows, depth, columns, shape } = product.matrices;
  const allRows = product.wantedRows?.reduce((sum, isWanted) => sum + isWanted, 0) ?? sizeOf(batch) * rows;
  // A sum that starts at -0 is -0 only if all its terms are.
  const result = new Float64Array(sizeOf(shape)).fill(depth > 0 ? -0 : 0);
  let doneRows = 0;
  for (const band of listBands(product)) {
    for (let firstTerm = 0; firstTerm < depth; firstTerm += TILE_DEPTH) {
      for (let firstColumn = 0; firstColumn < columns; firstColumn += TILE_COLUMNS) {
        multiplyTile(product, summation, { band, firstTerm, firstColumn }, result);
        if (pace.isTurnOver)
          await pace.endTurn((doneRows + (band.rows.length * firstTerm) / depth) / allRows);
      }
    }
    doneRows += band.rows.length;
  }
  return result;
}
