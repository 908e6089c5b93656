import { type Dtype, formatOf, isInteger, rangeOf } from '../../numbers/dtypes.ts';
import { type FloatFormat, powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import type { Precise } from '../mpfr.ts';

/** A target says how well a result must be known before its rounding to a dtype is certain. */
export interface Target {
  format: FloatFormat;
  /** A result with this relative error is within 2^-10 ULP. */
  tolerance: number;
  /** An integer must be known exactly, unless its size is at least `clampsFrom`. A float has no such entry. */
  clampsFrom?: number;
}

export function createTarget(dtype: Dtype, clamps: boolean): Target {
  const format = formatOf(dtype);
  const toleranceOf = ({ mantissaBits }: FloatFormat): number => powerOfTwo(-mantissaBits - 11);
  if (!isInteger(dtype)) return { format, tolerance: toleranceOf(format) };
  return {
    format,
    tolerance: toleranceOf(FLOAT32),
    clampsFrom: clamps ? 2 * Number(rangeOf(dtype)[1]) : Infinity,
  };
}

/** An answer is one part of one element's result. Rounding it to the target gives the reference. */
export interface Answer extends Precise {
  /** For an integer target, this has the result's low 64 bits. It is the result itself if that fits them. */
  integer?: bigint;
  /** `nearest` is 0 or Inf only because float64 cannot hold the result. */
  isBeyond?: boolean;
  isUndecided?: boolean;
}
