import type { Call } from '@aclnn-playground/shared/catalog/call';
import type { Activity, DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { CallContext, CallResult, Stage } from '@aclnn-playground/shared/device';
import type { Samples, Trial } from '@aclnn-playground/shared/jobs/trial';
import type { Install } from '../cann/install.ts';
import type { IpcChunk } from './ipc-chunks.ts';

/** The backend says which device a process controls. The process gets it as JSON, in its only argument. */
export type Backend =
  { kind: 'simulator'; product: ProductId } | { kind: 'cann'; install: Install; index: number };

export type Task =
  | { type: 'load' }
  | { type: 'list' }
  | { type: 'open' }
  | { type: 'run'; call: Call }
  | { type: 'measure'; trial: Trial };

export interface TaskResults {
  /** `libraries` has the paths of the shared libraries that were loaded with CANN. */
  load: { version?: string; libraries: string[] };
  list: DeviceInfo[];
  open: Origin;
  run: CallResult;
  measure: Samples;
}

export type StartedTask = Task & Pick<CallContext, 'untimed'> & { id: number };

/** A task or a `resume` begins a turn. The agent begins the next only after `paused`, `result` or `failed`. */
export type ToDeviceProcess =
  | StartedTask
  | IpcChunk
  | { type: 'resume'; id: number }
  /** Only a paused task can be cancelled. It sends nothing more. */
  | { type: 'cancel'; id: number }
  | { type: 'close' };

export type TurnEnd =
  | { type: 'paused' }
  | { type: 'result'; result: TaskResults[keyof TaskResults] }
  | { type: 'failed'; failure: Failure };

export type FromDeviceProcess =
  | IpcChunk
  | { type: 'timing'; stage: Stage; ms: number }
  | { type: 'memory'; memory: Activity['memory'] }
  /** The process has read `close`, so it does not hang in a task. */
  | { type: 'releasing' }
  | { type: 'progress'; fraction: number }
  | TurnEnd;
