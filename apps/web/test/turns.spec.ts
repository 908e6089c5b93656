import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, expect, FIRST_NPU, test } from './fixtures.ts';

test('a long simulation shows its progress on the agent and in the browser, which has no network', async ({
  opened: app,
}) => {
  const timing = app.card(/^Timing/);
  await app.pick('Operator', /aclnnTan\b/);
  await app.pickDtype('complex128');
  await app.fill('Shape', '131072');
  await expect(app.card('Tensor')).toContainText('131,072 elements');
  await expect(timing).toContainText(/Simulating: [1-9]\d*%Queue/);

  // Without a socket, the run starts again in the browser, which has no queue.
  await app.page.routeWebSocket(/\/ws\?/, (socket) => socket.close());
  await app.page.reload();
  await expect(timing).toContainText(/Simulating: [1-9]\d*%$/);

  await app.fill('Shape', '3');
  await expect(app.card('Elements')).toContainText('3 elements');
  await expect(timing).toContainText('Simulator CPU time');
  await expect(timing).not.toContainText(/Network|Simulating/);
});

test('a device time that includes the launch is marked', { tag: '@native' }, async ({ app, launch }) => {
  const agent = await launch(['--cann', STAND_IN['8.1']], { STAND_IN_LAUNCH_US: '20' });
  agent.box.inject('aclrtMemcpyAsync', 207000);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  const timing = app.card(/^Timing/);
  await expect(timing).toContainText(/Device time≤ \d.*may include the host's work/s);
  await app.pickInPlace();
  await expect(timing).toContainText(/Device time\d.*first call/s);
  await expect(timing).not.toContainText('may include');
});
