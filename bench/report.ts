import { readFileSync } from 'node:fs';

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const median = (values: number[]): number => percentile(values, 0.5);

/** Takes the ratio within each turn, so that a change in the machine's speed affects both sides equally. */
export const medianRatio = (numerators: number[], denominators: number[]): number =>
  median(numerators.map((ms, turn) => ms / denominators[turn]));

export const round = (value: number): number => Number(value.toPrecision(3));

export function report(
  what: string,
  figure: number,
  target: { atLeast: number } | { atMost: number },
  detail: string,
): void {
  const holds = 'atLeast' in target ? figure >= target.atLeast : figure <= target.atMost;
  const bound = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  console.log(`${holds ? 'holds' : 'MISS '} ${what}: ${round(figure)} (${bound}). ${detail}`);
}

export async function measureMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Counts the time of all the process's threads, so the collector's and the compiler's too. */
export async function measureCpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Returns the resident MiB of a process and its children together. */
export function memoryOf(pid: number): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + memoryOf(Number(child)), own);
  } catch {
    // The process has just ended.
    return 0;
  }
}
