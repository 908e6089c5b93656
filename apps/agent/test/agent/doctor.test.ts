import { expect, test } from 'vitest';
import { connect, useAgent, useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

test('without CANN, doctor exits 1 with a fix, and the agent tells the page the same', async () => {
  const { code, json } = await runCli(['doctor', '--json'], useSandbox());
  expect([code, json().status, json().verdict.state]).toEqual([1, null, 'failed']);
  expect(json().checks.slice(0, 2)).toMatchObject([
    { name: 'platform', state: process.platform === 'linux' ? 'ok' : 'failed' },
    { name: 'install', state: 'failed' },
  ]);
  expect(json().checks[1].fix.text).toMatch('--cann');
  expect((await connect(await useAgent())).inventory.npu.checks).toEqual(json().checks);
});
