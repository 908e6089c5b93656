import {
  DeviceError,
  type Failure,
  failureOf,
  isFault,
  MAX_FAULTS_IN_A_ROW,
} from '@aclnn-playground/shared/catalog/failure';
import { createSilentContext, type OnProgress } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import type { ProbeReport } from '@aclnn-playground/shared/jobs/schemas';
import { DevicePool } from '../devices/device-pool.ts';
import { describeFoundNpus } from '../devices/discover.ts';
import type { HostInspection } from './inspect-host.ts';

/** `failure` is what ended the probe early. Both are absent if no probe could start. */
export interface ProbeOutcome {
  probe?: ProbeReport;
  failure?: Failure;
}

export type ProbeOptions = ConstructorParameters<typeof DevicePool>[1] & { signal: AbortSignal };

function stopAfterFaults({ rows }: ProbeReport): void {
  const faults = rows
    .slice(rows.findLastIndex(({ ran }) => ran) + 1)
    .flatMap(({ failure }) => (failure && isFault(failure) ? [failure] : []));
  if (faults.length >= MAX_FAULTS_IN_A_ROW) throw new DeviceError(faults[0]);
}

/** Tries every call on the first usable NPU. Keeps the rows so far, if that fails or is interrupted. */
export async function probeDevice(
  { install, usable }: HostInspection,
  options: ProbeOptions,
  onProgress: OnProgress<ProbeReport>,
): Promise<ProbeOutcome> {
  const { signal } = options;
  if (!install?.operators.length || usable.length === 0 || signal.aborted) return {};
  const pool = new DevicePool(describeFoundNpus(install, usable), options);
  let probe: ProbeReport | undefined;
  try {
    // All the chips of one host are of the same model, so probing one is enough.
    const handle = pool.getDeviceHandle(usable[0].id);
    const finished = await performJob('probe', handle, {}, createSilentContext(signal), (getReport) => {
      probe = getReport();
      stopAfterFaults(probe);
      onProgress(getReport);
    });
    return { probe: finished };
  } catch (error) {
    return { probe, failure: failureOf(error) };
  } finally {
    await pool.close();
  }
}
