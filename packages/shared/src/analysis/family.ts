import type { Expected, Reference } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Meter } from './meter.ts';
import type { Observation } from './observation.ts';

/** A block is a run of output elements, with the device's parts beside the expected ones. */
export interface Block extends Expected {
  first: number;
  count: number;
  device: Float64Array;
}

/** This is as much of a block as a tolerance needs. */
export interface Compared extends Record<'device' | 'rounded' | 'exact', ArrayLike<number>> {
  first: number;
  count: number;
}

/** A diagnoser returns the flags of the block's element `i`. */
export type Diagnoser = (block: Block, i: number) => number;

/** A fast path measures a block and stores its reference. It returns undefined to leave the block alone. */
export type FastPath = (first: number, count: number) => Promise<Compared | undefined>;

/** Analysis needs this much from each family of operators. `output` counts the observation's outputs. */
export interface FamilyAnalysis {
  reference: Reference;
  createDiagnoser(observation: Observation, output: number): Diagnoser;
  createFastPath?(observation: Observation, meter: Meter, reference: Dense): FastPath | undefined;
}
