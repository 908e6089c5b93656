import type { Call } from '../catalog/call.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import type { CallContext, CallResult } from '../device.ts';
import type { SweepRequest } from './schemas.ts';
import type { SlicePart } from './sweep-slice.ts';
import type { Samples, Trial } from './trial.ts';

export interface JobContext extends CallContext {
  /** All of one client's jobs share this object, so that a queue can be fair between clients. */
  client: object;
  onQueued(ahead: number): void;
}

/**
 * Each method of a handle is one task on a device. A long job is many tasks, and a long simulation takes many
 * turns, so that other jobs can use the device between them.
 */
export interface DeviceHandle {
  product: DeviceProduct;
  /** `parallelSlices` is the number of sweep slices that the handle can work on at the same time. */
  parallelSlices: number;
  run(call: Call, context: JobContext): Promise<CallResult>;
  measure(trial: Trial, context: JobContext): Promise<Samples>;
  sweepSlice(request: SweepRequest, slice: number, context: JobContext): Promise<SlicePart>;
}

/** A long job passes a function that builds its current report, so that unwanted reports are never built. */
export type OnProgress<Report> = (report: () => Report) => void;

/** Creates a context that ignores queue and timing events. */
export function createSilentContext(signal = new AbortController().signal): JobContext {
  return { signal, client: {}, onQueued: () => {}, onTiming: () => {} };
}
