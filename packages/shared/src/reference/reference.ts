import type { TensorType } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import type { NeededLines } from '../formula/reach.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { PaceOptions } from '../pace.ts';
import type { Dense } from '../tensor/tensor.ts';

/** No block has more elements than this, which is what the arrays of the WebAssembly loops hold. */
export const LARGEST_BLOCK = 4096;

/** The arrays hold the expected values of a block of output elements, part by part. */
export interface Expected {
  /** `rounded` is the exact result, rounded once to nearest even in the output dtype. */
  rounded: Float64Array;
  /** `exact` is the exact result as a double. */
  exact: Float64Array;
  /** The residual is the exact result minus `exact`, in ULPs of `exact`. It is 0 where float64 was enough. */
  residual: Float64Array;
  /** An element-wise family gives the parts that it read from each input. Other families give none. */
  inputs: readonly Float64Array[];
  /** An int64 output has its reference here, since `rounded` cannot hold every value of it. */
  integers?: BigInt64Array;
  /** A 1 marks a part that is 0 or Inf only because float64 cannot hold it. Asking `isBeyondFloat64` is slower. */
  beyond?: Uint8Array;
  /** A 1 marks an element whose rounding no precision could decide. Its values are the best guess. */
  undecided?: Uint8Array;
}

/** An output reference computes the expected values of one output of one call. */
export interface OutputReference {
  /** A block of this many elements takes some tens of milliseconds at most. */
  blockSize: number;
  /** Computes the sums that the results rest on. Otherwise the first `expect` does, with no progress. */
  prepare?(options: PaceOptions, neededLines?: NeededLines): Promise<void>;
  /** The next call may overwrite the arrays that this one returns. */
  expect(first: number, count: number): Promise<Expected>;
  /** Says that an element's `exact` has the size 0 or Inf only because float64 cannot hold the result. */
  isBeyondFloat64(element: number, size: number): boolean;
}

/** Each family has a reference. The analysis asks it about each element of an output. */
export interface Reference {
  /** `dtype` is that of the output which is being judged. */
  open(call: AnyCall<Dense>, output: number, dtype: Dtype): OutputReference;
  createSources(call: AnyCall<TensorType>, output: number): Sources;
}

/**
 * Returns the element of each input that stands in the place of an output element. It is null for an input that
 * has none, such as that of a sum.
 */
export type Sources = (element: number) => (number | null)[];
