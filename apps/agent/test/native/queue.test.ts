import { expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

test('a job that is cancelled in the queue never reaches the device', async () => {
  const agent = await useAgent(['--cann', STAND_IN['8.1']]);
  const { run, ping } = await connect(agent);
  const controller = new AbortController();
  agent.box.inject('aclrtSetDevice', 'hold');
  const first = run('npu:0', 'asin', '0');
  await eventually(agent.box.held).toBe(true);
  const second = run('npu:0', 'asin', '0, 0, 0', {
    signal: controller.signal,
    onQueued: (ahead) => {
      if (ahead === 1) controller.abort();
    },
  });
  expect(await failureOf(second)).toMatchObject({ kind: 'cancelled' });
  // The agent answers in order, so the pong shows that it has read the cancel.
  await ping();
  agent.box.release();
  expect(agent.box.held()).toBe(false);
  await Promise.all([first, run('npu:0', 'asin', '0')]);
  expect(agent.box.log('aclCreateTensor').filter((line) => line.includes('shape=3'))).toEqual([]);
});
