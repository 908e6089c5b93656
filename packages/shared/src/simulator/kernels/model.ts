import type { Trust } from '../../catalog/origin.ts';
import type { MessageKey } from '../../messages/phrase.ts';

/** An AI Core kernel's mathematics. float16 and bfloat16 are widened to float32 on the way in. */
export interface KernelModel {
  compute(x: number): number;
  trust: Trust;
  /** How the kernel works and where it is weak, in a sentence. */
  note: MessageKey;
}
