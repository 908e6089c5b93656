import type { Dtype } from '../numbers/dtypes.ts';
import type { Expected, Reference } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Meter } from './meter.ts';
import type { Observation } from './observation.ts';

/** A block holds the device's parts and the expected parts of consecutive output elements. */
export interface Block extends Expected {
  first: number;
  count: number;
  device: Float64Array;
}

/** An assessment needs only these fields of a block. */
export interface Compared extends Record<'device' | 'rounded' | 'exact', ArrayLike<number>> {
  residual?: ArrayLike<number>;
  integers?: Expected['integers'];
  undecided?: Expected['undecided'];
  first: number;
  count: number;
}

/** A diagnoser returns the flags of the block's element `i`. */
export type Diagnoser = (block: Block, i: number) => number;

/** A fast path measures a block and stores its reference. It returns undefined if it skips the block. */
export type FastPath = (first: number, count: number) => Promise<Compared | undefined>;

/** Each family of operators provides this to the analysis. `output` indexes the observation's outputs. */
export interface FamilyAnalysis {
  reference: Reference;
  /** Returns the dtype that the kernel's result has before its cast to the output. */
  computeDtypeOf(observation: Observation, output: number): Dtype;
  createDiagnoser(observation: Observation, output: number): Diagnoser;
  createFastPath?(observation: Observation, meter: Meter, reference: Dense): FastPath | undefined;
}
