import { hostname } from 'node:os';
import { runCli } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, drive, expect, FIRST_NPU, test } from './fixtures.ts';

const CANN = ['--cann', STAND_IN['8.1']];
const SYNC = 'aclrtSynchronizeStream';
const VECTOR_CORE_FAULT = 507035;

async function openOnStandIn(app, launch, variables = {}, place = FIRST_NPU) {
  const agent = await launch(CANN, variables);
  await app.page.goto(asinLink(agent, place));
  await expect(app.answer).toContainText('Test stand-in');
  return agent;
}

async function exportCsv(app) {
  const { name, buffer } = await app.downloaded(() => app.click('Export as CSV'));
  const [names, ...lines] = String(buffer)
    .trim()
    .split('\r\n')
    .map((line) => [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map((match) => match[1]));
  return { name, rows: lines.map((cells) => Object.fromEntries(names.map((key, i) => [key, cells[i]]))) };
}

const exportJson = async (app) =>
  JSON.parse(String((await app.downloaded(() => app.click('Export as JSON'))).buffer));

async function holdAt(box, call, start) {
  box.inject(call, 'hold');
  await start();
  await expect.poll(box.held).toBe(true);
}

test('a survey tells a fault, a stop and a lost agent apart, and goes on after a reload', {
  tag: '@native',
}, async ({ app, launch }) => {
  const agent = await openOnStandIn(
    app,
    launch,
    { STAND_IN_SOC: 'Ascend910A' },
    { ...FIRST_NPU, product: '910' },
  );
  const { box } = agent;
  const cell = (row, column) => app.page.locator(`[data-at="${row} ${column}"]`);
  await app.click('Device');
  await holdAt(box, 'aclnnAcos', () => app.click(/^Survey Atlas training series/));
  await app.click('Stop');
  box.release();
  await app.page.reload();
  await expect(cell(0, 0)).toHaveText('3.3');
  await expect(cell(1, 0)).toHaveText('stopped');
  await expect(cell(1, 1)).toHaveText('·');

  // A device that keeps failing is restarted ever more slowly, so the survey is still running at the stop.
  box.inject(SYNC, VECTOR_CORE_FAULT, { times: 1000 });
  await app.click('Go on with the 74 that are left');
  await expect(cell(1, 0)).toHaveText('failed');
  await app.click('Stop');

  await holdAt(box, 'aclnnAsin', () => app.click(/^Survey Atlas training series/));
  await app.stopAgent(agent, 'SIGKILL');
  await expect(cell(0, 0)).toHaveText('3.3 lost');
  await expect(cell(0, 1)).toHaveText(/^≤ [\d.]+$/);
  // The key lists only the marks that a cell has, and no call was refused.
  const key = app.page.getByRole('list', { name: 'Key' });
  await expect(key).toContainText(/failed.*lost.*stopped/);
  await expect(key).not.toContainText('–');

  const { name, rows } = await exportCsv(app);
  expect(name).toMatch(/^38_operators-float16\+float32-910-stand-in-.+-accuracy\.csv$/);
  expect(rows).toHaveLength(76);
  expect([0, 1, 2, 75].map((row) => rows[row].outcome)).toEqual(['lost', 'finished', 'failed', 'untried']);
  expect(rows[0]).toMatchObject({ tried: '63488', earlier: 'true' });
  expect(rows[2]).toMatchObject({ max_ulp: '', status: '507035', kind: 'stand-in', host: hostname() });
});

test('a stopped timing and a lost probe say how far they came, and export it', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const agent = await openOnStandIn(app, launch);
  await app.pickInPlace();
  await app.click('Device');
  await app.click('Speed');
  await app.click('Measure');
  await expect(app.answer).toContainText('Test stand-in');
  await expect(app.card('Medians by size')).toBeVisible();
  await holdAt(agent.box, SYNC, () => {});
  await app.click('Stop');
  agent.box.release();
  await app.page.reload();
  await expect(app.answer).toContainText(/stopped.*Unfinished: \d of 8 sizes/s);
  const timed = await app.card('Medians by size').locator('tbody tr').count();
  const sentence = `Unfinished: ${timed} of 8 sizes`;
  const picture = await app.downloaded(() => app.click('Plot as SVG'));
  expect(picture.name).toMatch(/^asin_inplace-float32-a2-stand-in-.+-speed\.svg$/);
  for (const text of ['aclnnInplaceAsin: Speed', sentence, hostname()])
    expect(String(picture.buffer)).toContain(text);
  const { rows } = await exportCsv(app);
  expect(rows.map(({ outcome, host }) => [outcome, host])).toEqual(
    Array(timed).fill(['stopped', hostname()]),
  );
  const json = await exportJson(app);
  expect([json.complete, json.notes[0]]).toEqual([false, expect.stringContaining(sentence)]);
  const command = await runCli('bench asin --sizes 256 --budget 1 --json'.split(' '), agent.box);
  expect(Object.keys(json)).toEqual(expect.arrayContaining(Object.keys(command.json())));

  await app.click('Support');
  await holdAt(agent.box, 'aclnnAcos', () => app.click('Probe this NPU'));
  await app.stopAgent(agent, 'SIGKILL');
  await expect(app.card('Support')).toContainText(/lost.*Unfinished: \d+ of 1,564 calls/s);
  await expect(app.cell(/^· aclnnErf, float32: It has not been tried yet/)).toBeVisible();
  const probed = (await exportCsv(app)).rows;
  expect(probed[0]).toMatchObject({ outcome: 'finished', kind: 'stand-in', probe_outcome: 'lost' });
  expect(probed[1103]).toMatchObject({ outcome: 'untried', kind: 'predicted', host: hostname() });
});

test('a result’s files name the host', {
  tag: '@native',
}, async ({ app, launch }) => {
  await openOnStandIn(app, launch);
  await app.pickInPlace();
  await expect(app.answer).toContainText('Test stand-in');
  for (const item of [
    'Result as .npy',
    'Input as .npy',
    'Table as CSV',
    'Everything as JSON',
    'Plot as SVG',
  ]) {
    const { name, buffer } = await app.export(item);
    expect(name).toMatch(/^asin_inplace-float32-a2-stand-in-/);
    expect(String(buffer), item).toContain(hostname());
    if (item === 'Plot as SVG') expect(String(buffer)).toContain('aclnnInplaceAsin: ');
  }
});

test('two tabs’ findings outlive both, name their origin, and can be forgotten', async ({
  opened: app,
  context,
}) => {
  const openTab = async (view) => {
    const tab = drive(await context.newPage());
    await tab.page.goto(`${asinLink(app.agent)}&view=${view}`);
    return tab;
  };
  const rowsIn = (tab) => tab.page.getByRole('dialog').getByRole('listitem');
  const second = await openTab('sweep');
  await second.pick('Operator', /^tanh/);
  await app.click('Sweep');
  for (const [operator, tab] of Object.entries({ asin: app, tanh: second })) {
    await tab.click('All 65,536 float16 inputs');
    await tab.click('Findings');
    await expect(rowsIn(tab).first()).toContainText(`Sweep · ${operator} · float16Recorded · Simulated`);
  }
  await app.click('Close');
  await app.click('Present');
  await expect(app.button('Save for offline')).toBeEnabled();
  await app.click('Findings');
  await expect(rowsIn(app).first()).toContainText('Present · asin');
  await Promise.all([app.page.close(), second.page.close()]);

  const tab = await openTab('support');
  await tab.click('Findings');
  const show = (name) => tab.click('Show', rowsIn(tab).filter({ hasText: name }));
  await show('Sweep · asin · float16');
  await expect(tab.answer).toContainText(/Recorded · Simulated.*All 65,536 values/s);
  await tab.click('Findings');
  await show('Sweep · tanh · float16');
  await expect(tab.operator).toHaveValue('tanh');
  await expect(tab.answer).toContainText(/Recorded · Simulated.*All 65,536 values/s);
  await tab.click('Findings');
  await show('Present · asin');
  await expect(tab.page.locator('.slide')).toContainText(/Recorded on .*Simulated Atlas A2/);

  await tab.page.goBack();
  await tab.click('Findings');
  await tab.click('Forget', rowsIn(tab).filter({ hasText: 'Present' }));
  await expect(tab.page.getByRole('dialog')).not.toContainText('Present');
  await tab.click('Forget all…');
  await tab.click('Yes, forget');
  await expect(tab.page.getByRole('dialog')).toContainText('Nothing is kept yet.');
  await tab.page.reload();
  await expect(tab.answer).not.toContainText('Recorded');
});
