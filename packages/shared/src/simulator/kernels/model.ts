import type { Trust } from '../../catalog/origin.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import { f32, sub } from '../float32.ts';

/** An AI Core kernel's mathematics. float16 and bfloat16 are widened to float32 on the way in. */
export interface KernelModel {
  compute(x: number): number;
  /** Where float16 is not widened. */
  inFloat16?(x: number): number;
  /** In float32. No 16-bit result has been published. */
  trust: Trust;
  /** How the kernel works and where it is weak, in a sentence. */
  note: MessageKey;
  /** It takes its sign by `signByDivision`, which is then what goes wrong for the tiniest inputs. */
  dividesForSign?: true;
}

const LARGEST_DIVISOR = f32(3.4028235e34);

/** u - 1, as the kernels that correct a logarithm bound it. The exponent really is 34. */
export const clampedDivisor = (u: number): number =>
  Math.min(Math.max(sub(u, 1), 2 ** -149), LARGEST_DIVISOR);
