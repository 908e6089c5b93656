import { createSilentContext, type DeviceHandle } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import {
  fractionDone,
  type JobName,
  type ReportOf,
  type RequestOf,
  secondsLeft,
} from '@aclnn-playground/shared/jobs/schemas';

const UPDATE_INTERVAL_MS = 250;
const EXIT_INTERRUPTED = 130;

/** The line is written to standard error, and only when that is a terminal. */
export function createProgressLine() {
  let nextUpdateAt = 0;
  const write = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  return {
    update(getReport: () => ReportOf<JobName>): void {
      if (!process.stderr.isTTY || performance.now() < nextUpdateAt) return;
      nextUpdateAt = performance.now() + UPDATE_INTERVAL_MS;
      const report = getReport();
      write(`${Math.floor(100 * fractionDone(report))}%, about ${secondsLeft(report)} s left`);
    },
    clear: () => write(''),
  };
}

/** Performs a long job with a progress line. Ctrl-C ends the job early and returns the report so far. */
export async function watchJob<Name extends JobName>(
  name: Name,
  handle: DeviceHandle,
  request: RequestOf<Name>,
): Promise<ReportOf<Name>> {
  const controller = new AbortController();
  const progress = createProgressLine();
  let getLatestReport: (() => ReportOf<Name>) | undefined;
  const interrupt = (): void => {
    process.exitCode = EXIT_INTERRUPTED;
    if (getLatestReport) controller.abort();
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await performJob(name, handle, request, createSilentContext(controller.signal), (getReport) => {
      getLatestReport = getReport;
      progress.update(getReport);
      if (process.exitCode === EXIT_INTERRUPTED) controller.abort();
    });
  } catch (error) {
    if (controller.signal.aborted && getLatestReport) return getLatestReport();
    throw error;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    progress.clear();
  }
}
