import type { Call } from './catalog/call.ts';
import type { Origin } from './catalog/origin.ts';
import type { PaceOptions } from './pace.ts';
import type { Tensor } from './tensor/tensor.ts';

export interface CallResult {
  /** Outputs are row-major. In place, the first output has the first input's view and whole storage. */
  outputs: readonly Tensor[];
  origin: Origin;
  workspaceBytes?: number;
  /** The first call of an operator and dtype also loads its kernel, so it takes longer. */
  firstCall?: boolean;
  /** The NPU's stream could not be held, so `deviceMs` may include the host's launch work. */
  launchBound?: boolean;
}

/** The time is that of one call in a batch. */
export interface BatchTime extends Pick<CallResult, 'launchBound'> {
  ms: number;
}

/**
 * The stages are in the order in which they happen. An NPU has no `simulatorMs`, and the simulator has none
 * of the NPU's stages.
 */
export const STAGES = [
  'queueMs',
  'openMs',
  'uploadMs',
  'workspaceMs',
  'deviceMs',
  'downloadMs',
  'simulatorMs',
  'networkMs',
] as const;
export type Stage = (typeof STAGES)[number];
export type Timings = Partial<Record<Stage, number>>;

/** A simulator works in turns, and reports its progress after each. An NPU's call is a single turn. */
export interface CallContext extends PaceOptions {
  signal: AbortSignal;
  onTiming(stage: Stage, ms: number): void;
  /** Nobody reads this call's device time, so an NPU is spared the work of measuring it exactly. */
  untimed?: boolean;
}

/** A device is an NPU or a simulated product. `run` rejects with a `DeviceError`. */
export interface Device {
  run(call: Call, context: CallContext): Promise<CallResult>;
  /** Times `batch` consecutive calls, each on a new copy of the input. */
  timeBatch(call: Call, batch: number, context: CallContext): BatchTime | Promise<BatchTime>;
  close(): void;
}
