import {
  fractionDone,
  type JobName,
  type ReportOf,
  secondsLeft,
} from '@aclnn-playground/shared/jobs/schemas';

const UPDATE_INTERVAL_MS = 250;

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
      const done = fractionDone(report);
      if (done > 0) write(`${Math.floor(100 * done)}%, about ${secondsLeft(report)} s left`);
    },
    /** The line stays away, although a task that was under way can still report. */
    clear(): void {
      nextUpdateAt = Infinity;
      write('');
    },
  };
}
