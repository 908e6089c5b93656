import { hostname } from 'node:os';
import { withHost } from '@aclnn-playground/shared/catalog/origin';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import type { JobName, ReportOf, RequestOf } from '@aclnn-playground/shared/jobs/schemas';
import { createProgressLine } from './progress.ts';
import { type DeviceOptions, type Findings, withDevice } from './with-device.ts';

/** Performs a long job with a progress line, and prints what it found, also when it ends early. */
export async function printJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  options: DeviceOptions,
  describe: (report: ReportOf<Name>) => Findings,
): Promise<ReportOf<Name>> {
  const progress = createProgressLine();
  let getLatestReport: (() => ReportOf<Name>) | undefined;
  return withDevice(
    options,
    async (handle, context) => {
      const onProgress = (done: number): void => progress.showShare('Simulating one call', done);
      const report = await performJob(name, handle, request, { ...context, onProgress }, (getReport) => {
        getLatestReport = getReport;
        progress.update(getReport);
      });
      context.signal.throwIfAborted();
      progress.clear();
      const found = withHost(report, hostname());
      const { json, text } = describe(found);
      console.log(options.json ? JSON.stringify(json) : text);
      return found;
    },
    () => {
      progress.clear();
      return getLatestReport && describe(withHost(getLatestReport(), hostname()));
    },
  );
}
