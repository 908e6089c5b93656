import type { Call } from './catalog/call.ts';
import type { Origin } from './catalog/origin.ts';
import type { Tensor } from './tensor/tensor.ts';

export interface CallResult {
  /** Outputs are row-major. In place, the first is the first input's view of its whole storage. */
  outputs: readonly Tensor[];
  origin: Origin;
  workspaceBytes?: number;
  /** The first call of an operator and dtype also loads its kernel, so its times run high. */
  firstCall?: boolean;
}

/** In the order in which they happen. An NPU has no `simulatorMs`, and the simulator none of the NPU's. */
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

export interface CallContext {
  signal: AbortSignal;
  onTiming(stage: Stage, ms: number): void;
}

/** An NPU or a simulated product. `run` rejects with a `DeviceError`. */
export interface Device {
  run(call: Call, context: CallContext): Promise<CallResult>;
  /** The milliseconds that one call takes, from `batch` of them in a row, each on a fresh copy of the input. */
  time(call: Call, batch: number, context: CallContext): Promise<number>;
  close(): void;
}
