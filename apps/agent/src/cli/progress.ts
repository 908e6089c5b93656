import { type DeviceHandle, quietContext } from '@aclnn-playground/shared/jobs/job';
import { performJob } from '@aclnn-playground/shared/jobs/jobs';
import {
  type JobName,
  type ReportOf,
  type RequestOf,
  secondsLeft,
  shareDone,
} from '@aclnn-playground/shared/jobs/schemas';

const EVERY_MS = 250;
const INTERRUPTED = 130;

/** One line on a terminal's standard error, and nothing in a pipe or a file. */
export function progressLine() {
  let next = 0;
  const write = (text: string): boolean => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return {
    update(soFar: () => ReportOf<JobName>): void {
      if (!process.stderr.isTTY || performance.now() < next) return;
      next = performance.now() + EVERY_MS;
      const report = soFar();
      write(`${Math.floor(100 * shareDone(report))}%, about ${secondsLeft(report)} s left`);
    },
    clear: () => write(''),
  };
}

/** Runs a long job with a progress line. Ctrl-C ends it early, and keeps what it has found. */
export async function watchJob<Name extends JobName>(
  name: Name,
  station: DeviceHandle,
  request: RequestOf<Name>,
): Promise<ReportOf<Name>> {
  const [controller, progress] = [new AbortController(), progressLine()];
  let latest: (() => ReportOf<Name>) | undefined;
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    if (latest) controller.abort();
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await performJob(name, station, request, quietContext(controller.signal), (soFar) => {
      latest = soFar;
      progress.update(soFar);
      if (process.exitCode === INTERRUPTED) controller.abort();
    });
  } catch (error) {
    if (controller.signal.aborted && latest) return latest();
    throw error;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    progress.clear();
  }
}
