import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { connect, eventually, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { CLI } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const CANN = ['--cann', STAND_IN['8.5']];

const childrenOf = ({ pid }) =>
  (readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []).map(Number);
const statusOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
const groupOf = (pid) => Number(statusOf(pid)[2]);
const isRunning = (pid) => existsSync(`/proc/${pid}`) && statusOf(pid)[0] !== 'Z';

test('a device has a process group of its own, so Ctrl-C does not reach CANN', async () => {
  const agent = await useAgent(CANN);
  await (await connect(agent)).run('npu:0', 'asin', '0');
  const [child] = childrenOf(agent);
  expect(groupOf(child)).toBe(child);
});

test.each(['SIGHUP', 'SIGKILL'])('a simulation ends when %s ends its agent', async (signal) => {
  const agent = await useAgent();
  const { run } = await connect(agent);
  await run('sim:a2', 'tan', '1');
  let simulation;
  await new Promise((onTiming) => {
    simulation = failureOf(run('sim:a2', 'tan', '1 '.repeat(2 ** 20), { dtype: 'complex128', onTiming }));
  });
  const children = childrenOf(agent);
  expect(children.filter(isRunning)).toHaveLength(1);
  await agent.stop(signal);
  expect((await simulation).kind).toBe('offline');
  await eventually(() => children.filter(isRunning)).toEqual([]);
});

test('Ctrl-C ends a command whose device hangs, and leaves no process', async () => {
  const box = useSandbox();
  // The sweep has two lanes, so it has a finding by the time of its fifth call.
  box.inject('aclnnTan', 'hang', { skip: 4 });
  const args = ['sweep', 'tan', '--threads', '1', '--job-timeout', '86400', ...CANN];
  const command = spawn(process.execPath, [CLI, ...args], { env: box.env, detached: true, stdio: 'ignore' });
  onTestFinished(() => command.kill('SIGKILL'));
  await eventually(() => box.log('injected').length).toBe(1);
  const children = childrenOf(command);
  // A terminal signals the whole group.
  process.kill(-command.pid, 'SIGINT');
  expect(await once(command, 'exit')).toEqual([130, null]);
  expect([children.length, children.filter(isRunning)]).toEqual([1, []]);
});
