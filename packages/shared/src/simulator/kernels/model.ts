import type { Trust } from '../../catalog/origin.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import type { FloatFormat } from '../../numbers/float-format.ts';
import { BFLOAT16, FLOAT16 } from '../../numbers/ieee.ts';
import { f32, sub } from '../float32.ts';

/** An interval includes both of its ends. */
export interface Interval {
  from: number;
  to: number;
}

export function bothSigns(from: number, to = Infinity): Interval[] {
  return [
    { from: -to, to: -from },
    { from, to },
  ];
}

export function isWithin(intervals: readonly Interval[], x: number): boolean {
  for (const { from, to } of intervals) if (x >= from && x <= to) return true;
  return false;
}

/** An error of up to this many ULP can come from the roundings of a kernel's steps alone. */
export const ROUNDING_ULP = 8;

/** A note names one flaw of a kernel, with the errors that this flaw explains. */
export interface KernelNote {
  key: MessageKey;
  inputs: readonly Interval[];
  /** The note is about the kernel's `inFloat16`. Other notes are about `compute`, whatever the dtype. */
  inFloat16?: true;
  /** A smaller error, in ULP of that arithmetic, can have other causes. The default is `ROUNDING_ULP`. */
  aboveUlp?: number;
  /** A smaller absolute error can have other causes. */
  aboveError?: number;
}

/**
 * A model holds the mathematics of an AI Core kernel. float16 and bfloat16 inputs are first widened to
 * float32.
 */
export interface KernelModel {
  compute(x: number): number;
  /** A kernel that does not widen float16 has this function. */
  inFloat16?(x: number): number;
  /** A kernel that treats bfloat16 in another way than float32 has this function. */
  inBfloat16?(x: number): number;
  /** Earlier builds of CANN compute this instead, and the caveat says which. */
  earlier?(x: number): number;
  /** The trust level applies to float32. No 16-bit result has been published. */
  trust: Trust;
  /** The caveat is a limit of the model that holds for every input. */
  caveat?: MessageKey;
  notes?: readonly KernelNote[];
  /**
   * At these inputs of the domain, a step before the last one is not finite. A kernel needs the list if a
   * saturating product runs it. A test watches every step, and names the inputs that are missing or wrong.
   */
  innerOverflows?: readonly Interval[];
}

/** Returns the kernel's mathematics for a compute dtype of this format. */
export function computeIn(kernel: KernelModel, format: FloatFormat): (x: number) => number {
  if (format === FLOAT16) return kernel.inFloat16 ?? kernel.compute;
  return (format === BFLOAT16 && kernel.inBfloat16) || kernel.compute;
}

/** In float32, x² overflows from this size on. */
export const SQUARE_OVERFLOWS = 2 ** 64;
/** In float32, eˣ overflows from here on. */
export const EXP_OVERFLOWS = f32(88.72284);
/** Beyond this size, an int32 cannot count the multiples of π in x. */
export const INT32_HALF_TURNS = 2 ** 31 * Math.PI;

/** Several kernels find a small result as the difference of two numbers near 1 or ½. */
export const CANCELS_NEAR_ZERO: KernelNote = { key: 'kernel.byDifference', inputs: bothSigns(0, 0.5) };

const LARGEST_DIVISOR = f32(3.4028235e34);

/**
 * Returns u - 1, clamped as in the kernels that correct a logarithm. Their upper limit really has the
 * exponent 34, not 38.
 */
export const clampedDivisor = (u: number): number =>
  Math.min(Math.max(sub(u, 1), 2 ** -149), LARGEST_DIVISOR);
