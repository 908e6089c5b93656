import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect, eventually, useAgent } from '../fixtures.ts';
import { TOKEN } from '../harness.ts';

test('the health route needs no token, and the log is JSON without one', async () => {
  const agent = await useAgent(['--log-level', 'debug']);
  expect(await (await fetch(`http://127.0.0.1:${agent.port}/healthz`)).json()).toEqual({
    status: 'ok',
    protocol: 1,
    npu: 'absent',
  });
  await (await connect(agent)).run('sim:a2', 'tan', '1');
  await once(new WebSocket(`ws://127.0.0.1:${agent.port}/ws?token=${TOKEN}-not`), 'error');
  await eventually(agent.output).toMatch(/socket refused"\}\n/);
  const lines = agent
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'));
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    'listening',
    'client connected',
    'device started',
    'job ended',
    'socket refused',
  ]);
  expect(lines.join()).not.toContain(TOKEN);
});
