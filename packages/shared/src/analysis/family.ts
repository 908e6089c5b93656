import type { Dtype } from '../numbers/dtypes.ts';
import type { PaceOptions } from '../pace.ts';
import type { Expected, Reference } from '../reference/reference.ts';
import type { Sums } from './accumulating/family.ts';
import type { Flags } from './flags.ts';
import type { Observation } from './observation.ts';

/** A block holds the device's parts and the expected parts of consecutive output elements. */
export interface Block extends Expected {
  first: number;
  count: number;
  device: Float64Array;
  /** An int64 output has its values here too, since `device` cannot hold them all. */
  deviceIntegers?: BigInt64Array;
  /** A perfect kernel would give these parts after the host's casts. They are absent if those change no operand. */
  perfect?: Float64Array;
}

/** An assessment needs only these fields of a block. */
export type Compared = Omit<Block, 'inputs' | 'residual'> & Partial<Pick<Block, 'residual'>>;

/** A diagnoser returns the flags of the block's element `i`. */
export type Diagnoser = (block: Block, i: number) => number;

/**
 * An element is ordinary if its result is not 0 and its sizes lie strictly within these limits. Its only possible
 * flag is then a wrong rounding, so it is spared the diagnoser.
 */
export interface OrdinaryLimits {
  /** The two bound the element of the first input. Without them, the inputs do not matter. */
  input?: { above: number; below: number };
  /** It bounds both the device's result and the exact one. */
  resultBelow: number;
}

/** A marker changes the flags of a block's elements, after the diagnoser and also where that was spared. */
export type Marker = (block: Block, flags: Flags) => void;

/** A perfect kernel returns the parts of a block of elements. Its next call may overwrite them. */
export type PerfectKernel = (first: number, count: number) => Promise<Float64Array>;

/** Each family of operators provides this to the analysis. `output` indexes the observation's outputs. */
export interface FamilyAnalysis {
  reference: Reference;
  /** Returns the dtype that the kernel's result has before its cast to the output. */
  computeDtypeOf(observation: Observation, output: number): Dtype;
  /** Finds the bounds of an output's sums. The marker gets the result, and measures each element against them. */
  openSums?(observation: Observation, output: number, options: PaceOptions): Promise<Sums>;
  createDiagnoser(observation: Observation, output: number, sums?: Sums): Diagnoser;
  /** The limits count only for a real floating output. Without any, every element is diagnosed. */
  findOrdinaryLimits?(observation: Observation, sums?: Sums): OrdinaryLimits | undefined;
  createMarker?(observation: Observation, sums?: Sums): Marker | undefined;
  openPerfectKernel?(observation: Observation): PerfectKernel | undefined;
}
