import {
  fractionDone,
  type JobName,
  type ReportOf,
  secondsLeft,
} from '@aclnn-playground/shared/jobs/schemas';

const UPDATE_INTERVAL_MS = 250;

const printPercent = (share: number): string => `${Math.floor(100 * share)}%`;

/** The line is written to standard error, and only when that is a terminal. */
export function createProgressLine() {
  let nextUpdateAt = 0;
  let isShown = false;
  const write = (text: string): void => {
    isShown = text !== '';
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  function show(getText: () => string | undefined): void {
    if (!process.stderr.isTTY || performance.now() < nextUpdateAt) return;
    nextUpdateAt = performance.now() + UPDATE_INTERVAL_MS;
    const text = getText();
    if (text) write(text);
  }
  return {
    showShare: (activity: string, done: number): void => show(() => `${activity}: ${printPercent(done)}`),
    update: (getReport: () => ReportOf<JobName>): void =>
      show(() => {
        const report = getReport();
        const done = fractionDone(report);
        return done > 0 ? `${printPercent(done)}, about ${secondsLeft(report)} s left` : undefined;
      }),
    /** Makes room for a line of output. The progress comes back with its next report. */
    erase(): void {
      if (isShown) write('');
    },
    /** The line stays away, although a task that was under way can still report. */
    clear(): void {
      nextUpdateAt = Infinity;
      write('');
    },
  };
}

/** Shows how far `work` has come until it ends. */
export async function withProgress<Result>(
  activity: string,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = createProgressLine();
  try {
    return await work((done) => progress.showShare(activity, done));
  } finally {
    progress.clear();
  }
}
