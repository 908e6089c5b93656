import type { Dtype } from '../numbers/dtypes.ts';
import type { PaceOptions } from '../pace.ts';
import type { Expected, Reference } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Sums } from './accumulating/family.ts';
import type { Meter } from './meter.ts';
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
export interface Compared
  extends Record<'device' | 'rounded' | 'exact', ArrayLike<number>>,
    Pick<Block, 'integers' | 'deviceIntegers' | 'perfect' | 'beyond' | 'undecided'> {
  residual?: ArrayLike<number>;
  first: number;
  count: number;
}

/** A diagnoser returns the flags of the block's element `i`. */
export type Diagnoser = (block: Block, i: number) => number;

/** A fast path measures a block and stores its reference. It returns undefined if it skips the block. */
export type FastPath = (first: number, count: number) => Promise<Compared | undefined>;

/** A perfect kernel returns the parts of a block of elements. Its next call may overwrite them. */
export type PerfectKernel = (first: number, count: number) => Promise<Float64Array>;

/** Each family of operators provides this to the analysis. `output` indexes the observation's outputs. */
export interface FamilyAnalysis {
  reference: Reference;
  /** Returns the dtype that the kernel's result has before its cast to the output. */
  computeDtypeOf(observation: Observation, output: number): Dtype;
  /** Finds the bounds of an output's sums. The diagnoser gets the result, and measures each element against them. */
  openSums?(observation: Observation, output: number, options: PaceOptions): Promise<Sums>;
  createDiagnoser(observation: Observation, output: number, sums?: Sums): Diagnoser;
  /** Returns a quicker way to do what `meter.measure` does, if there is one. */
  createMeasure?(observation: Observation, meter: Meter, sums?: Sums): ((block: Block) => void) | undefined;
  openPerfectKernel?(observation: Observation): PerfectKernel | undefined;
  createFastPath?(observation: Observation, meter: Meter, reference: Dense): FastPath | undefined;
}
