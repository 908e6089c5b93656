import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sandbox, TOKEN } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, test as base, expect, FIRST_NPU } from './fixtures.ts';

const CANN = ['--cann', STAND_IN['8.1']];
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const test = base.extend({
  /** Starts a real nginx with one `location`, and returns its address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  nginx: async ({}, use) => {
    const box = sandbox();
    let child;
    await use(async (location) => {
      const probe = createServer().listen(0, '127.0.0.1');
      await once(probe, 'listening');
      const { port } = probe.address();
      await new Promise((closed) => probe.close(closed));
      const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
        .map((kind) => `${kind}_temp_path ${kind};`)
        .join(' ');
      const types = 'types { text/html html; text/css css; text/javascript js; }';
      const config = `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary} ${types} server { listen 127.0.0.1:${port}; ${location} } }`;
      writeFileSync(join(box.folder, 'nginx.conf'), config);
      child = spawn('nginx', ['-p', box.folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'ignore' });
      const address = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(address).then(Boolean, () => false)).toBe(true);
      return address;
    });
    if (child?.kill()) await once(child, 'exit');
    box.remove();
  },
});

async function addAgent(app, link) {
  await app.page.locator('.status').click();
  await app.page.getByLabel("The agent's link").fill(link);
  await app.click('Connect');
}

test('an A2 and a 310P on two agents are compared on one plot', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const first = await launch(CANN, { STAND_IN_DEVICES: '2' });
  const origin = new URL(first.link).origin;
  const closed = await launch(CANN);
  const second = await launch([...CANN, '--allow-origin', origin], { STAND_IN_SOC: 'Ascend310P3' });
  await app.page.goto(asinLink(first, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in');
  await addAgent(app, closed.link);
  await expect(app.card(`127.0.0.1:${first.port}`)).toContainText(
    /npu:0.*in use by this agent · 4 GiB of 4 GiB free · 0 jobs.*npu:1.*not in use/s,
  );
  await expect(app.card(`127.0.0.1:${closed.port}`)).toContainText(`Start it with --allow-origin ${origin}`);
  await app.click('Disconnect');
  await app.click('Close');
  await addAgent(app, second.link);
  await expect(app.card(`127.0.0.1:${second.port}`)).toContainText('Ascend310P3');
  await app.click('Close');

  await app.addTarget();
  await app.pick('Product', /Atlas inference series/);
  await expect(app.answer).toContainText(`Test stand-in, not an NPU · 127.0.0.1:${second.port}`);
  // Both agents run on this machine, so the port tells them apart.
  const json = String((await app.export('Everything as JSON')).buffer);
  expect(JSON.parse(json).origin.host).toBe(`${hostname()}:${second.port}`);
  expect(json).not.toContain(TOKEN);
  await app.page.reload();
  await expect(app.comparisonRows).toHaveText([
    /Atlas A2 \(npu:0, stand-in\)/,
    new RegExp(`inference series .*:${second.port}`),
  ]);
  const countErrorTraces = async () =>
    (await app.plotted()).filter(({ x, yaxis }) => yaxis === 'y2' && x.length > 100).length;
  await expect.poll(countErrorTraces).toBe(2);
  expect(app.page.url()).not.toContain(TOKEN);
});

test('the page notices an agent that has gone silent', { tag: '@native' }, async ({ app, launch }) => {
  const agent = await launch(['--heartbeat', '1']);
  await app.page.goto(agent.link);
  await expect(app.button(/no NPU found/)).toBeVisible();
  process.kill(agent.pid, 'SIGSTOP');
  try {
    await expect(app.page.getByText('The page keeps trying')).toBeVisible();
  } finally {
    process.kill(agent.pid, 'SIGCONT');
  }
  await app.click(/no NPU found/);
  await expect(app.page.getByRole('dialog')).toContainText(
    /CANN install.*No CANN install was found.*--cann/s,
  );
});

test('an agent of another protocol version is named', async ({ app, launch }) => {
  await app.page.routeWebSocket(/\/ws\?/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(String(message).replace('"protocol":1', '"protocol":2')));
  });
  await app.page.goto((await launch()).link);
  await expect(app.page.getByText('This agent speaks protocol 1, and the client speaks 2')).toBeVisible();
});

test('the documented nginx set-up serves the agent under a prefix', { tag: ['@native', '@nginx'] }, async ({
  app,
  launch,
  nginx,
}) => {
  const agent = await launch(CANN);
  const [, location] = /```nginx\n(.*?)```/s.exec(readFileSync(path('../../../docs/atlas-host.md'), 'utf8'));
  const link = `${await nginx(location.replace('7910', agent.port))}/aclnn/#token=${TOKEN}`;
  await app.page.goto(asinLink({ link }, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in');
  await app.pickDtype('float64');
  await app.enter('0.5');
  await expect(app.column(3)).toHaveText(['0.5235987755982989']);
});

test('a static host serves links, lessons and sweeps with no agent, and one can join later', {
  tag: ['@native', '@nginx'],
}, async ({ app, launch, nginx }) => {
  const address = await nginx(`location /some/where/ { alias ${path('../../../dist/web/')}; }`);
  await app.page.goto(`${address}/some/where/#view=lessons&lesson=branch-cuts`);
  await app.guess();
  await expect(app.card('Lessons')).toContainText('0.54930615+1.5707964j and 0.54930615-1.5707964j');
  await expect(app.button(/No agent · simulated in this browser/)).toBeVisible();
  await app.click('Explore');
  await app.click('Share');
  const link = await app.field('Link').inputValue();
  expect(link).toContain('/some/where/#e=');
  await app.page.goto('about:blank');
  await app.page.goto(link);
  await expect(app.column(1)).toHaveText(['2+0j', '2-0j']);
  await app.click('Sweep');
  await app.click('All 65,536 float16 inputs');
  await expect(app.answer).toContainText('All 65,536 values were tried');

  await addAgent(app, (await launch([...CANN, '--allow-origin', address])).link);
  await expect(app.page.getByRole('dialog')).toContainText('Ascend910B3');
  await app.click('Close');
  await app.click('Explore');
  await app.click(/^npu:0 @/);
  await expect(app.answer).toContainText('Test stand-in');
});
