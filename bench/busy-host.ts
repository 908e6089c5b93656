import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { connect } from '../apps/agent/test/client.ts';
import { sandbox, startAgent } from '../apps/agent/test/harness.ts';
import { measureMs, median, medianRatio, report, round } from './report.ts';

const TURNS = 3;
const SWEEP = {
  operator: 'asin',
  dtype: 'float32',
  outDtype: 'float32',
  inplace: false,
  from: '0.25',
  to: '1',
} as const;

/** A loop ends by itself after a minute, in case this process is killed. */
const BUSY_LOOP = 'console.log(); for (const end = Date.now() + 60_000; Date.now() < end; );';

/** The loops are in the agent's session, because Linux can share the cores between sessions before processes. */
async function withBusyCores<Result>(work: () => Promise<Result>): Promise<Result> {
  const loops = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', BUSY_LOOP]),
  );
  const exits = loops.map((loop) => once(loop, 'exit'));
  try {
    await Promise.all(loops.map((loop) => once(loop.stdout, 'data')));
    return await work();
  } finally {
    for (const loop of loops) loop.kill();
    await Promise.all(exits);
  }
}

export async function busy(): Promise<void> {
  const box = sandbox();
  const agent = await startAgent([], box);
  try {
    const { client } = await connect(agent);
    const measureSweep = (): Promise<number> => measureMs(() => client.perform('sweep', 'sim:a2', SWEEP));
    await measureSweep();
    const quietMs: number[] = [];
    const busyMs: number[] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      quietMs.push(await measureSweep());
      busyMs.push(await withBusyCores(measureSweep));
    }
    report(
      'A simulated sweep beside one busy loop on each core, over the same sweep alone',
      medianRatio(busyMs, quietMs),
      { atMost: 3 },
      `${round(median(busyMs))} ms against ${round(median(quietMs))}.`,
    );
  } finally {
    await agent.stop();
    box.remove();
  }
}
