import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventually, useAgent, useSandbox } from '../fixtures.ts';
import { runCli, TOKEN } from '../harness.ts';

test('it serves TLS from a certificate, and warns when it listens widely without', {
  tags: 'openssl',
}, async () => {
  const box = useSandbox();
  execFileSync(
    'openssl',
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1'.split(
      ' ',
    ),
    { cwd: box.folder, stdio: 'ignore' },
  );
  const secure = await useAgent(['--host', '0.0.0.0', '--tls-cert', 'cert.pem', '--tls-key', 'key.pem'], box);
  await once(
    new WebSocket(`wss://127.0.0.1:${secure.port}/ws?token=${TOKEN}`, {
      ca: readFileSync(join(box.folder, 'cert.pem')),
    }),
    'open',
  );
  expect([secure.link.slice(0, 6), /without TLS/.test(secure.output())]).toEqual(['https:', false]);
  await eventually((await useAgent(['--host', '0.0.0.0'])).output).toMatch('beyond loopback without TLS');

  const serve = (line) => runCli(['--no-open', ...line.split(' ')], box);
  expect(await serve('--tls-cert key.pem --tls-key key.pem')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Cannot use key.pem'),
  });
  expect(await serve('--tls-cert cert.pem')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Give both'),
  });
  expect(await serve(`--port ${secure.port}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The port is in use'),
  });
});
