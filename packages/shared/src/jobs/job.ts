import type { Call } from '../catalog/call.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import type { CallContext, CallResult } from '../device.ts';
import type { SweepRequest } from './schemas.ts';
import type { SlicePart } from './sweep-slice.ts';
import type { Samples, Trial } from './trial.ts';

export interface JobContext extends CallContext {
  /** The same object for all of one client's jobs, so that a queue can be fair between clients. */
  client: object;
  onQueued(ahead: number): void;
}

/** What a host can do on a device in one turn. A long job is many of these, so that others get theirs between. */
export interface DeviceHandle {
  product: DeviceProduct;
  /** How many slices of a sweep it can work on at once. */
  lanes: number;
  run(call: Call, context: JobContext): Promise<CallResult>;
  measure(trial: Trial, context: JobContext): Promise<Samples>;
  sweepSlice(request: SweepRequest, slice: number, context: JobContext): Promise<SlicePart>;
}

/** A long job hands over a way to get its report so far, so that only the reports that are wanted are built. */
export type OnProgress<Report> = (report: () => Report) => void;

/** For a job that nobody waits on and nobody watches. */
export function quietContext(signal = new AbortController().signal): JobContext {
  return { signal, client: {}, onQueued: () => {}, onTiming: () => {} };
}
