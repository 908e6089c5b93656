import { setTimeout as sleep } from 'node:timers/promises';
import { callOf, numbersOf, simulate } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent } from '../fixtures.ts';
import { connectAsReleasedPage } from '../replay/conversation.ts';

const COMPLEX = { operator: 'tan', dtype: 'complex128', outDtype: 'complex128', inplace: false };

/** The view repeats one element, so a call that takes many minutes needs no upload. */
function createLongCall(count, options?) {
  const bytes = new Uint8Array(Float64Array.of(0.5, 0.25).buffer);
  return callOf('tan', [{ dtype: 'complex128', shape: [count], strides: [0], offset: 0, bytes }], options);
}

/** Starts a job, and records what the agent says about it until it is cancelled. */
function watch(start) {
  const controller = new AbortController();
  const fractions = [];
  const positions = [];
  const failure = failureOf(
    start({
      signal: controller.signal,
      onWorking: (fraction) => fractions.push(fraction),
      onQueued: (ahead) => positions.push(ahead),
    }),
  );
  return { fractions, positions, failure, cancel: () => controller.abort() };
}

async function expectToAdvance({ fractions }) {
  const before = fractions.at(-1) ?? 0;
  await eventually(() => fractions.at(-1) ?? 0).toBeGreaterThan(before);
}

test('a long call and a long bench report progress, let others run, and outlast the timeouts', async () => {
  const agent = await useAgent(['--job-timeout', '4', '--idle', '1']);
  const { client } = await connect(agent);
  const other = await connect(agent);
  const jobs = [
    watch((options) => client.run('sim:a2', createLongCall(2 ** 20), options)),
    watch((options) => client.perform('bench', 'sim:a2', { ...COMPLEX, sizes: [2 ** 20] }, options)),
  ];
  for (const job of jobs) await expectToAdvance(job);
  expect(numbersOf((await other.run('sim:a2', 'asin', '0')).output)).toEqual([0]);
  // Only passing time can show that neither timeout ends the jobs.
  await sleep(4000);
  for (const job of jobs) await expectToAdvance(job);

  jobs[0].cancel();
  await expectToAdvance(jobs[1]);
  jobs[1].cancel();
  for (const { failure } of jobs) expect((await failure).kind).toBe('cancelled');
  expect(numbersOf((await other.run('sim:a2', 'asin', '0')).output)).toEqual([0]);
  expect(agent.output()).not.toMatch('faulted');
});

test('calls that take turns in one process each get their own bits', async () => {
  const agent = await useAgent();
  const inputs = [1, 2, 3].map((scale) => ({
    dtype: 'complex128',
    shape: [30, 40],
    strides: [2, 60],
    offset: 1,
    bytes: new Uint8Array(Float64Array.from({ length: 4802 }, (_, i) => scale * Math.sin(i)).buffer),
  }));
  const results = await Promise.all(
    inputs.map(async (input, i) =>
      (await connect(agent)).client.run('sim:a2', callOf('tan', [input], { inplace: i === 1 })),
    ),
  );
  for (const [i, { outputs }] of results.entries()) {
    const alone = await simulate('tan', inputs[i], { inplace: i === 1 });
    expect(Buffer.compare(outputs[0].bytes, alone.output.bytes)).toBe(0);
  }
});

test('a simulation that does not fit in memory waits for one to end, and a small one does not', async () => {
  const agent = await useAgent();
  const { client, run } = await connect(agent);
  // Each bench holds 512 MiB, so the two take all that the simulators may use.
  const benches = ['sim:a2', 'sim:a3'].map((device) =>
    watch((options) => client.perform('bench', device, { ...COMPLEX, sizes: [2 ** 24] }, options)),
  );
  for (const bench of benches) await expectToAdvance(bench);
  const call = watch((options) => client.run('sim:a2', createLongCall(2 ** 18), options));
  await eventually(() => call.positions).toEqual([2]);
  expect(numbersOf((await run('sim:a2', 'asin', '0')).output)).toEqual([0]);
  await expectToAdvance(benches[0]);
  expect([call.positions, call.fractions]).toEqual([[2], []]);
  benches[1].cancel();
  await expectToAdvance(call);
});

test('a client without the feature gets only the messages of version 1', async () => {
  const agent = await useAgent();
  const { client } = await connect(agent);
  // The other job takes every second turn, so this call lasts long enough to have progress.
  await expectToAdvance(watch((options) => client.run('sim:a2', createLongCall(2 ** 20), options)));
  const { ask } = await connectAsReleasedPage(agent);
  await ask(['{"type":"hello","protocol":1}']);
  const input = { dtype: 'complex128', shape: [4096], strides: [0], offset: 0, byteLength: 16 };
  const received = await ask([
    JSON.stringify({ ...COMPLEX, type: 'run', id: 1, device: 'sim:a2', input }),
    { binary: `0100000000000000${'000000000000e03f'.repeat(2)}` },
  ]);
  expect(received.map(({ type, stage }) => stage ?? type ?? 'bytes').join(' ')).toMatch(
    /^(queued )+queueMs simulatorMs queueMs result bytes done$/,
  );
});
