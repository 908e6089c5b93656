import type { Trust } from '../../catalog/origin.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { f32, sub } from '../float32.ts';

/**
 * A model holds the mathematics of an AI Core kernel. float16 and bfloat16 inputs are first widened to
 * float32.
 */
export interface KernelModel {
  compute(x: number): number;
  /** A kernel that does not widen float16 has this function. */
  inFloat16?(x: number): number;
  /** The trust level applies to float32. No 16-bit result has been published. */
  trust: Trust;
  /** The note says in one sentence how the kernel works and where it is inaccurate. */
  note: MessageKey;
  /** The kernel gets its sign from `signByDivision`, which causes the error for the smallest inputs. */
  dividesForSign?: true;
}

const LARGEST_DIVISOR = f32(3.4028235e34);

/**
 * Returns u - 1, clamped as in the kernels that correct a logarithm. Their upper limit really has the
 * exponent 34, not 38.
 */
export const clampedDivisor = (u: number): number =>
  Math.min(Math.max(sub(u, 1), 2 ** -149), LARGEST_DIVISOR);
