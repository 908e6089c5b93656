import { describeResult } from '@aclnn-playground/shared/device-report/describe-result';
import { makeDeviceReport, type ReportOptions } from '@aclnn-playground/shared/device-report/make-report';
import type { DeviceReport } from '@aclnn-playground/shared/device-report/schema';
import { createSilentContext } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import { DevicePool } from '../devices/device-pool.ts';
import { describeFoundNpus } from '../devices/discover.ts';
import type { HostInspection } from './inspect-host.ts';
import type { ProbeOptions } from './probe-device.ts';

/** Makes the report of the NPU that was probed. */
export async function reportDevice(
  install: NonNullable<HostInspection['install']>,
  usable: HostInspection['usable'],
  options: ProbeOptions & ReportOptions,
): Promise<DeviceReport> {
  const pool = new DevicePool(describeFoundNpus(install, usable), options);
  try {
    const handle = pool.getDeviceHandle(usable[0].id);
    const context = { ...createSilentContext(options.signal), untimed: true };
    return await makeDeviceReport(
      {
        run: (call) => handle.run(call, context),
        perform: (name, request, onProgress) => performJob(name, handle, request, context, onProgress),
        describeResult,
      },
      options,
    );
  } finally {
    await pool.close();
  }
}
