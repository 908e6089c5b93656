import { Pace } from '../pace.ts';
import { bench } from './bench.ts';
import { fingerprint } from './fingerprint/fingerprint.ts';
import { growth } from './growth.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import { probe } from './probe.ts';
import { JOB_SCHEMAS, type JobName, type ReportOf, type RequestOf } from './schemas.ts';
import { sweep } from './sweep.ts';

/** A simulator on this thread answers a short call at once, so a job of many such calls must make way itself. */
function takeTurns(handle: DeviceHandle, signal: AbortSignal): DeviceHandle {
  const pace = new Pace({ signal });
  return {
    product: handle.product,
    parallelSlices: handle.parallelSlices,
    async run(call, context) {
      signal.throwIfAborted();
      if (pace.isTurnOver) await pace.endTurn();
      return handle.run(call, context);
    },
    measure: (trial, context) => handle.measure(trial, context),
    sweepSlice: (request, slice, context) => handle.sweepSlice(request, slice, context),
  };
}

/** Runs a long job. The same code serves every kind of device. */
export function performJob<Name extends JobName>(
  name: Name,
  deviceHandle: DeviceHandle,
  request: RequestOf<Name>,
  context: JobContext,
  onProgress: OnProgress<ReportOf<Name>>,
): Promise<ReportOf<Name>> {
  const job = { sweep, bench, probe, growth, fingerprint }[name] as (...args: unknown[]) => Promise<unknown>;
  // No long job reads the times of single calls. A bench has its trials.
  const untimedContext = { ...context, untimed: true };
  const parsed = JOB_SCHEMAS[name].request.parse(request);
  return job(takeTurns(deviceHandle, context.signal), parsed, untimedContext, onProgress) as Promise<
    ReportOf<Name>
  >;
}
