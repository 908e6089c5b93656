import { request } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { useAgent, useSandbox } from '../fixtures.ts';
import { runCli, TOKEN } from '../harness.ts';

/** The socket always connects to the agent on loopback. Only its headers name other hosts. */
function upgrade({ port }, headers = {}, path = `/ws?token=${TOKEN}`) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
  return new Promise((resolve, reject) => {
    socket.on('open', () => resolve(101)).on('error', reject);
    socket.on('unexpected-response', (_, response) => resolve(response.statusCode));
  }).finally(() => socket.terminate());
}

function get({ port }, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, headers, agent: false }, (response) =>
      resolve(response.resume()),
    )
      .on('error', reject)
      .end();
  });
}

test('the socket needs the token', async () => {
  const agent = await useAgent();
  const paths = [
    `/ws?token=${TOKEN}`,
    '/ws',
    '/ws?token=',
    `/ws?token=${TOKEN}x`,
    '/ws?token=%zz',
    `/other?token=${TOKEN}`,
  ];
  expect(await Promise.all(paths.map((path) => upgrade(agent, {}, path)))).toEqual([
    101, 401, 401, 401, 401, 404,
  ]);
  expect((await get(agent, '/ws?token=wrong')).statusCode).toBe(401);
  expect((await get(agent, `/ws?token=${TOKEN}`)).statusCode).toBe(426);
});

test('a foreign origin or an unknown host name gets 403', async () => {
  const agent = await useAgent([
    '--allow-origin',
    'https://Slides.example/',
    '--allow-host',
    'atlas.example',
  ]);
  const { port } = agent;
  const cases = [
    [{ Origin: `http://127.0.0.1:${port}` }, 101],
    [{ Origin: `http://localhost:${port}` }, 101],
    [{ Host: 'localhost:9000', Origin: 'http://localhost:9000' }, 101],
    [{ Host: '[::1]:9000' }, 101],
    [{ Host: '192.0.2.7:7910', Origin: 'http://192.0.2.7:7910' }, 101],
    [{ Host: 'atlas.example', Origin: 'https://atlas.example' }, 101],
    [{ Origin: 'https://slides.example' }, 101],
    [{ Origin: 'https://other.example' }, 403],
    [{ Origin: 'http://localhost:1' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Host: 'other.example', Origin: 'http://other.example' }, 403],
    [{ Host: '127.0.0.1.other.example' }, 403],
    [{ Host: 'other.example@localhost' }, 403],
  ];
  expect(await Promise.all(cases.map(async ([headers]) => [headers, await upgrade(agent, headers)]))).toEqual(
    cases,
  );
  expect((await get(agent, '/', { Host: 'other.example' })).statusCode).toBe(403);
});

test('only the page is served, under a policy without eval', async () => {
  const agent = await useAgent();
  for (const path of ['/../cli.js', '/..%2fcli.js', '/%'])
    expect((await get(agent, path)).statusCode).toBe(404);
  const policy = (await get(agent, '/')).headers['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain("'unsafe-eval'");
});

test('the token can come from the environment, and rides in the fragment of a loopback link', async () => {
  const agent = await useAgent([], useSandbox({ ACLNN_PLAYGROUND_TOKEN: 'a b&c' }));
  expect(agent.link).toBe(`http://127.0.0.1:${agent.port}/#token=a%20b%26c`);
  expect(await upgrade(agent, {}, '/ws?token=a%20b%26c')).toBe(101);
});

test('a port in use and an empty token are named', async () => {
  const { port, box } = await useAgent();
  expect(await runCli(['--port', String(port), '--no-open'], box)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('port is in use'),
  });
  expect(await runCli(['--port', '0', '--token', '', '--no-open'], box)).toMatchObject({
    code: 2,
    stderr: 'The token cannot be empty.\n',
  });
});
