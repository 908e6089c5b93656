import type { MessageKey } from '../../messages/phrase.ts';
import type { Block } from '../family.ts';
import type { Observation } from '../observation.ts';

export interface ElementwiseDoubt {
  /** The sentence says why the simulated value is not a prediction. */
  key: MessageKey;
  /** These are `FLAG.notPrediction`, and `PLACEHOLDER` too if the value only fills its place. */
  flags: number;
}

/** `block.inputs` holds each input's parts as they are broadcast to the output. */
export type FindDoubt = (block: Block, i: number) => ElementwiseDoubt | undefined;

/** Returns undefined if every value of the result is a prediction, or if it is not simulated. */
export function findElementwiseDoubts(_observation: Observation): FindDoubt | undefined {
  return undefined; // NOT BUILT
}
