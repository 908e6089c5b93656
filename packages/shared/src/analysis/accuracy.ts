import type { Fault } from './faults.ts';

/** These count the inputs that were not finite as given, and those that storing turned into Inf or 0. */
export interface InputCounts {
  nonFinite: number;
  overflowed: number;
  lostToZero: number;
}

/**
 * Accuracy compares results with their true answers, so it compares across dtypes. It leaves out simulated
 * values that are not predictions.
 */
export interface Accuracy {
  /** These results are Inf or NaN, and their true answer is finite. */
  nonFinite: number;
  /** These results are 0, and their true answer is not. */
  lostToZero: number;
  /** The figures cover the `compared` results that are finite like their true answer, and are null without any. */
  compared: number;
  typicalDigits: number | null;
  worstDigits: number | null;
  typicalRelError: number | null;
  maxRelError: number | null;
  meanAbsError: number | null;
  maxAbsError: number | null;
  relativeL2: number | null;
  cosine: number | null;
  faults: Record<Fault, number>;
  /** These results are Inf or NaN, like their true answer. */
  alike: number;
  inputs: InputCounts;
}

export const countFaults = ({ faults }: Pick<Accuracy, 'faults'>): number =>
  Object.values(faults).reduce((sum, count) => sum + count, 0);

/** Orders results from the best to the worst: by their faults, and then by their error as a whole. */
export function bestFirst(a: Accuracy, b: Accuracy): number {
  // Two infinite errors give NaN, which counts as a tie.
  return countFaults(a) - countFaults(b) || (a.relativeL2 ?? Infinity) - (b.relativeL2 ?? Infinity) || 0;
}
