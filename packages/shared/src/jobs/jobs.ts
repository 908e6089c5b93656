import { bench } from './bench.ts';
import { fingerprint } from './fingerprint/fingerprint.ts';
import { growth } from './growth.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import { probe } from './probe.ts';
import { JOB_SCHEMAS, type JobName, type ReportOf, type RequestOf } from './schemas.ts';
import { sweep } from './sweep.ts';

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
  return job(deviceHandle, JOB_SCHEMAS[name].request.parse(request), untimedContext, onProgress) as Promise<
    ReportOf<Name>
  >;
}
