import type { DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { Call, CallResult, Stage } from '@aclnn-playground/shared/device';
import type { Install } from '../cann/install.ts';

/** What a device process stands for. It is the process's one argument, as JSON. */
export type Backend =
  { kind: 'simulator'; product: ProductId } | { kind: 'cann'; install: Install; index: number };

export type Task = { type: 'list' } | { type: 'run'; call: Call };

export interface Answers {
  list: DeviceInfo[];
  run: CallResult;
}

export type ToChild = Task | { type: 'cancel' };

export type FromChild =
  | { type: 'timing'; stage: Stage; ms: number }
  | { type: 'answer'; answer: Answers[keyof Answers] }
  | { type: 'failed'; failure: Failure };
