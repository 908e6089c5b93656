import { type Elements, readParts } from '../numbers/codec.ts';
import { bytesOf, type Dtype, partsOf } from '../numbers/dtypes.ts';
import { loadWasm } from '../tensor/load-wasm.ts';
import { COMPARE_WASM } from './compare-wasm.ts';
import type { Side } from './read/parts.ts';

/** The blocks of this many numbers stay in the processor's fastest cache. */
export const BLOCK = 1024;

/** These are the places in the module's memory, in bytes. */
const PLACES = { got: 0, expected: 8 * BLOCK, encoded: 24 * BLOCK, totals: 28 * BLOCK };
const SINGLES = { got: 16 * BLOCK, expected: 20 * BLOCK };
const LANES = 4;

type Decode = (from: number, singles: number, doubles: number, count: number) => void;
type Reduce = (got: number, expected: number, count: number, totals: number) => void;
type Kernels = Record<'decodeFloat16' | 'decodeBfloat16' | 'decodeFloat32', Decode> &
  Record<'sumPairs' | 'divideSingles' | 'divideDoubles', Reduce>;

export interface BlockSums {
  results: number;
  truths: number;
  errors: number;
  product: number;
  maxError: number;
  maxExpected: number;
}

/** The counts are of msprobe's relative errors below 0.001 and below 0.005. */
export interface BlockRatios {
  maxRelative: number;
  belowOne: number;
  belowFive: number;
}

/** It holds one block of each side as doubles, and reduces them with vector instructions. */
function createPairBlocks() {
  const kernels = loadWasm<Kernels>(COMPARE_WASM);
  const { buffer } = kernels.memory;
  const memory = new Uint8Array(buffer);
  const totals = new Float64Array(buffer, PLACES.totals, 6);
  const blocks = {
    got: new Float64Array(buffer, PLACES.got, BLOCK),
    expected: new Float64Array(buffer, PLACES.expected, BLOCK),
  };
  const singles = {
    got: new Float32Array(buffer, SINGLES.got, BLOCK),
    expected: new Float32Array(buffer, SINGLES.expected, BLOCK),
  };
  const decoders: Partial<Record<Dtype, Decode>> = {
    float16: kernels.decodeFloat16,
    bfloat16: kernels.decodeBfloat16,
    float32: kernels.decodeFloat32,
  };
  const pad = (length: number): number => Math.ceil(length / LANES) * LANES;

  return {
    /** Puts `length` numbers from the element `first` on into a side's block, and returns them. */
    load(side: Side, elements: Elements, first: number, length: number): Float64Array {
      const { dtype, bytes } = elements;
      const block = length === BLOCK ? blocks[side] : blocks[side].subarray(0, length);
      const decode = decoders[dtype];
      if (decode) {
        const start = first * bytesOf(dtype);
        memory.set(bytes.subarray(start, start + (length * bytesOf(dtype)) / partsOf(dtype)), PLACES.encoded);
        decode(PLACES.encoded, SINGLES[side], PLACES[side], pad(length));
      } else singles[side].set(readParts(elements, first, block));
      if (length % LANES > 0)
        for (const numbers of [blocks, singles]) numbers[side].fill(0, length, pad(length));
      return block;
    },
    /** Sets one number of both sides to 0. */
    clear(index: number): void {
      blocks.got[index] = 0;
      blocks.expected[index] = 0;
      singles.got[index] = 0;
      singles.expected[index] = 0;
    },
    sum(length: number): BlockSums {
      kernels.sumPairs(PLACES.got, PLACES.expected, pad(length), PLACES.totals);
      return {
        results: totals[0],
        truths: totals[1],
        errors: totals[2],
        product: totals[3],
        maxError: totals[4],
        maxExpected: totals[5],
      };
    },
    divide(length: number, isSingle: boolean): BlockRatios {
      const divide = isSingle ? kernels.divideSingles : kernels.divideDoubles;
      const { got, expected } = isSingle ? SINGLES : PLACES;
      divide(got, expected, pad(length), PLACES.totals);
      const padding = pad(length) - length;
      return { maxRelative: totals[0], belowOne: totals[1] - padding, belowFive: totals[2] - padding };
    },
  };
}

let loaded: ReturnType<typeof createPairBlocks> | undefined;

/** No block outlives the call that loads it, so all the work of a thread can share the memory. */
export function loadPairBlocks(): NonNullable<typeof loaded> {
  loaded ??= createPairBlocks();
  return loaded;
}
