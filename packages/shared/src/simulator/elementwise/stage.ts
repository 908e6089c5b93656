import type { Trust } from '../../catalog/origin.ts';
import type { Value } from '../../numbers/value.ts';

// A value passes through casts and one kernel. On the way, an int64 is always a bigint, a complex number is a
// `Complex`, and any other value is a number. A bool is its stored byte, read as an int8.

/** A doubt is a reason why nobody knows what a real chip returns. */
export type Doubt =
  | 'notFinite'
  | 'needsInfinity'
  | 'fusedOrNot'
  | 'int32Overflow'
  | 'int32Division'
  | 'negativeExponent'
  | 'subnormalBase'
  | 'complexSpecial'
  | 'narrowing'
  | 'outOfRange'
  | 'beyondInt32'
  | 'integerToFloat16';

export interface Cast {
  convert(x: Value): Value;
  /** Converts a block of numbers in place, faster. It may leave the rounding to a store that comes next. */
  convertAll?(values: Float64Array, isStoredNext: boolean): void;
  doubt?(x: Value): Doubt | undefined;
}

/** `b` is the second tensor's element, or the scalar in its place. A kernel of one operand ignores it. */
export interface Kernel {
  /** The pipeline rounds a real floating result to the kernel's dtype. */
  compute(a: Value, b: Value): Value;
  /** Computes a block of numbers into `a`, faster. */
  computeAll?(a: Float64Array, b: Float64Array): void;
  doubt?(a: Value, b: Value): Doubt | undefined;
  /**
   * Says that finite operands lead to NaN, to a pole, or to an overflow before the last step. Only a product that
   * saturates is asked.
   */
  needsInfinity?(a: number, b: number): boolean;
  /** The default is `source`. */
  trust?: Trust;
}

/** The host copies the tensor, and runs no kernel. */
export const COPY: Kernel = { compute: (a) => a };
