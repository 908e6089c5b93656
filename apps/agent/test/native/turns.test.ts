import { readFileSync } from 'node:fs';
import { numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

const CANN = ['--cann', STAND_IN['8.5']];
const EVERY_FLOAT32 = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false };

test('an NPU that hangs in a sweep delays no other device’s sweep', async () => {
  const box = useSandbox({ STAND_IN_DEVICES: '2' });
  const agent = await useAgent([...CANN, '--threads', '1', '--job-timeout', '86400'], box);
  const { client } = await connect(agent);
  const few = { ...EVERY_FLOAT32, samples: 99 };
  box.inject('aclnnAsin', 'hold');
  const held = client.perform('sweep', 'npu:0', few);
  await eventually(box.held).toBe(true);
  for (const device of ['npu:1', 'sim:a2'])
    expect((await client.perform('sweep', device, few)).summary.count).toBe(99);
  expect(box.held()).toBe(true);
  box.release();
  expect((await held).summary.count).toBe(99);
});

test.each([false, true])(
  'a sweep in small calls finds the same as in whole slices, in place: %s',
  async (inplace) => {
    const agent = await useAgent(CANN);
    const { client, run } = await connect(agent);
    const request = { ...EVERY_FLOAT32, inplace, from: '0.5', to: '1', samples: 2 ** 15 + 5 };
    const { elapsedMs: _, ...whole } = await client.perform('sweep', 'npu:0', request);
    // A run makes the sweeps of the next two seconds use small calls. A slow machine may need another try.
    await eventually(async () => {
      await run('npu:0', 'asin', '0');
      expect(await client.perform('sweep', 'npu:0', request)).toMatchObject(whole);
      return agent.box.log('aclCreateTensor').some((line) => line.includes('shape=16384'));
    }).toBe(true);
  },
);

test('a simulator that crashes fails the calls that it has started, as one fault', async () => {
  const agent = await useAgent();
  const { run } = await connect(agent);
  const started = new Set();
  const failures = [0, 1, 2].map((job) =>
    failureOf(
      run('sim:a2', 'tan', '1 '.repeat(2 ** 18), { dtype: 'complex128', onWorking: () => started.add(job) }),
    ),
  );
  await eventually(() => started.size).toBe(3);
  process.kill(Number(readFileSync(`/proc/${agent.pid}/task/${agent.pid}/children`, 'utf8')), 'SIGKILL');
  expect(await Promise.all(failures)).toMatchObject(Array(3).fill({ kind: 'crashed', signal: 'SIGKILL' }));
  expect(numbersOf((await run('sim:a2', 'asin', '0')).output)).toEqual([0]);
  expect(agent.output().match(/device faulted/g)).toHaveLength(1);
});
