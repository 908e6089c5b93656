import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLI, sandbox } from '../apps/agent/test/harness.ts';
import { median, memoryOf, report, round } from './report.ts';

/** Returns a command's time, its output, and the peak memory of all its processes together. */
export async function measureCommand(
  line: string,
  { cwd = '.', exitCode = 0, flags = ['--device', 'sim:a2'] } = {},
) {
  const start = performance.now();
  const child = spawn(process.execPath, [CLI, ...line.split(' '), ...flags], {
    cwd,
    stdio: ['ignore', 'pipe', exitCode === 0 ? 'inherit' : 'ignore'],
  });
  let peak = 0;
  const memoryTimer = setInterval(() => {
    peak = Math.max(peak, memoryOf(child.pid as number));
  }, 10);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(memoryTimer);
  if (code !== exitCode) throw new Error(`${line} failed`);
  return { ms: performance.now() - start, output, peak };
}

export async function sweep(): Promise<void> {
  const measureSweep = async (from: string, threads: number) => {
    const { output, peak } = await measureCommand(
      `sweep asin --from ${from} --to 1 --threads ${threads} --json`,
    );
    return { peak, ms: JSON.parse(output).timings.elapsedMs as number };
  };
  const one: { ms: number; peak: number }[] = [];
  const two: { ms: number; peak: number }[] = [];
  const separate: { ms: number; peak: number }[] = [];
  for (let i = 0; i < 3; i++) {
    one.push(await measureSweep('2^-8', 1));
    two.push(await measureSweep('2^-8', 2));
    separate.push(...(await Promise.all([measureSweep('2^-8', 1), measureSweep('2^-8', 1)])));
  }
  const oneMs = median(one.map(({ ms }) => ms));
  const twoMs = median(two.map(({ ms }) => ms));
  const separateMs = median(separate.map(({ ms }) => ms));
  report(
    'float32 sweep of 2^26 inputs, two threads over one',
    oneMs / twoMs,
    { atLeast: 1.7 },
    `${round(twoMs)} ms against ${round(oneMs)}. Two separate processes reach ${round((2 * oneMs) / separateMs)}.`,
  );
  report(
    'Peak MiB of a sweep of 2^28 inputs',
    (await measureSweep('2^-32', 2)).peak,
    { atMost: 512 },
    `That of 2^26 is ${round(two[0].peak)}.`,
  );
}

export async function large(): Promise<void> {
  const box = sandbox();
  const counts = [1, 2 ** 20, 2 ** 24];
  for (const count of counts)
    writeFileSync(
      join(box.folder, `${count}.bin`),
      new Float32Array(count).map((_, i) => Math.sin(i)),
    );
  const measurements = counts.map(() => [] as { ms: number; peak: number }[]);
  for (let i = 0; i < 5; i++)
    for (const [index, count] of counts.entries())
      measurements[index].push(
        await measureCommand(`run asin --dtype float32 --input ${count}.bin`, { cwd: box.folder }),
      );
  box.remove();
  const [idleMs, smallMs, largeMs] = measurements.map((group) => median(group.map(({ ms }) => ms)));
  const [idle, , peak] = measurements.map((group) =>
    Math.max(...group.map((measurement) => measurement.peak)),
  );
  report(
    'Running 2^24 elements over 2^20, less start-up',
    (largeMs - idleMs) / (smallMs - idleMs),
    { atMost: 20 },
    `${round(largeMs - idleMs)} ms against ${round(smallMs - idleMs)}.`,
  );
  report(
    "Peak memory above idle at 2^24, in the input's bytes",
    (peak - idle) / 64,
    { atMost: 8 },
    `${round(peak)} MiB against ${round(idle)}.`,
  );
}
