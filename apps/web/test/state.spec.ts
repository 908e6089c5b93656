import { TOKEN } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { drop, frozen } from './files.ts';
import { asinLink, drive, expect, FIRST_NPU, test } from './fixtures.ts';

// A result must never show, or be exported, under another experiment's name.

const CANN = ['--cann', STAND_IN['8.1']];

async function openOnStandIn(app, launch) {
  const agent = await launch(CANN);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in');
  return agent;
}

test('while a run hangs, every export is of the new call or says what it lacks', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const { box } = await openOnStandIn(app, launch);
  const item = (name) => app.page.getByRole('menuitem', { name });
  box.inject('aclnnAtanh', 'hold');
  await app.pick('Operator', /^atanh/);
  await expect.poll(box.held).toBe(true);
  await expect(app.page.getByText('The dimmed results are the earlier ones, of asin')).toBeVisible();

  await app.click(/^Export/);
  for (const name of ['Result as .npy', 'Input as .npy', 'Table as CSV', 'Everything as JSON', 'Plot as SVG'])
    await expect(item(name)).toBeDisabled();
  await item('C++ aclnn program').click();
  await expect(app.page.getByRole('dialog')).toContainText('aclnnAtanhGetWorkspaceSize');
  await app.click('Close');
  expect((await app.export('Save experiment and results')).name).toBe('atanh-float32-a2-no_result.aclnn');
  await expect(app.page.getByRole('alert')).toContainText('saved without 1 result that is still running');

  box.release();
  expect(JSON.parse(String((await app.export('Everything as JSON')).buffer)).operator).toBe('atanh');
  await app.export('Save experiment and results');
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('recorded results stay, and are named, when a target is added or removed', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const { box } = await openOnStandIn(app, launch);
  await app.enter('0.5');
  await app.addTarget();
  await expect(app.comparisonRows).toHaveText([/^float32.*e-8/, /^float16.*e-4/]);
  await app.open(await app.export('Save experiment and results'));
  await expect(app.card('Comparison').locator('thead')).toContainText('recorded');

  const tensorsBefore = box.log('aclCreateTensor').length;
  await app.addTarget();
  await app.click(/^Remove float32/);
  const rows = [/^float16.*recorded.*e-4/, /^bfloat16(?!.*recorded).*e-4/];
  await expect(app.comparisonRows).toHaveText(rows);
  expect(String((await app.export('Plot as SVG')).buffer)).toMatch(/>float16[^<]*recorded</);
  // The one new call made two tensors. In CANN's numbering, bfloat16 is 27.
  expect(box.log('aclCreateTensor').slice(tensorsBefore)).toEqual(
    Array(2).fill(expect.stringContaining('dtype=27')),
  );
  await app.click('Undo');
  await expect(app.comparisonRows).toHaveText([/^float32.*recorded/, ...rows]);
});

test('an imported output is marked when its input or operator changes, also in a link', async ({
  opened: app,
  context,
}) => {
  await app.pick('Operator', /^atanh/);
  await app.enter('1e-8');
  await app.importOutput('0');
  await expect(app.inspector).toContainText('It was the kernel');

  await app.enter('0.5');
  await expect(app.headline).toHaveText('This output belongs to another call');
  await expect(app.inspector).toBeHidden();
  await app.pick('Operator', /^tan/);
  await expect(app.answer).toContainText('It was loaded for atanh');

  const other = drive(await context.newPage());
  await other.page.goto(await app.shareLink());
  await expect(other.comparisonRows.last()).toContainText('belongs to another call');
  await other.click('Go back to its call');
  await expect(other.operator).toHaveValue('atanh');
  await expect(other.column(1)).toHaveText(['1e-8']);
  await expect(other.column(2)).toHaveText(['0']);
});

test('a double click adds an output once', async ({ opened: app }) => {
  await app.enter('0.5');
  await app.addTarget('An output');
  await app.field('Paste it here, or choose a file').fill('0.5');
  await app.button('Use this text').evaluate((button) => {
    button.click();
    button.click();
  });
  await app.addTarget();
  await expect(app.comparisonRows).toHaveText([/^float32/, /^float16/, /imported/]);
});

test('the filter of differences stays with its target, and the selected target is in the link', async ({
  opened: app,
  context,
}) => {
  await app.enter('0.1, 0.3');
  await app.addTarget();
  await app.importOutput('0.25 0.5');
  await app.importOutput('0.125 0.5');
  await app.comparisonRows.getByTitle('List the results that differ').getByText('1').click();
  await app.click(/^Remove float32/);
  await expect(app.comparisonRows).toHaveCount(3);
  await expect(app.card('Elements')).toContainText(/Only where it differs from float16, imported.*: 1\./);
  await app
    .button(/^Remove float16, imported/)
    .first()
    .click();
  await expect(app.card('Elements')).not.toContainText('Only where');

  const other = drive(await context.newPage());
  await other.page.goto(await app.shareLink());
  await expect(other.column(2)).toHaveText(['0.125', '0.5']);
});

test('a notice, refused text and the output dtype go with their cause', async ({ opened: app }) => {
  await app.open({ name: 'x.npy', mimeType: '', buffer: Buffer.from('damaged') });
  await expect(app.page.getByRole('alert')).toContainText('x.npy');
  await app.unfold('Output dtype');
  await app.pick('Output dtype', 'float64');
  await expect(app.page.getByRole('alert')).toBeHidden();
  await app.click('float16');
  await expect(app.page.getByRole('combobox', { name: 'Output dtype' })).toHaveValue(/^float16/);

  await app.fill('Shape', 'wide');
  await app.fill('View', '[1, 2, 3]');
  await expect(app.card('Tensor').locator('[aria-invalid=true]')).toHaveCount(2);
  await app.tryInput('random');
  await expect(app.card('Tensor').locator('[aria-invalid=true]')).toHaveCount(0);
  await app.expectValue('Shape', '1001');
  await app.expectValue('View', '');

  await app.click('Grid');
  await app.grid.getByRole('gridcell').first().click();
  await app.page.keyboard.type('oops\n');
  await expect(app.card('Tensor')).toContainText('“oops” is not a number');
  await app.tryInput('edge cases');
  await app.click('Grid');
  await expect(app.card('Tensor')).not.toContainText('oops');
  await expect(app.grid.getByRole('textbox')).toBeHidden();
});

test('a zoom ends when the values leave it', async ({ opened: app }) => {
  const zoomOut = app.button('Zoom out');
  await app.enter('0.1, 0.5, 0.9');
  await expect.poll(async () => (await app.plotted())[1]?.x).toHaveLength(3);
  await app.drag([0.4, 0.5], [0.6, 0.5]);
  await expect(zoomOut).toBeVisible();
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '0.5' }).click();
  await app.page.keyboard.type('0.2\n');
  await expect(zoomOut).toBeHidden();

  await app.drag([0.7, 0.5], [0.999, 0.5]);
  await expect(zoomOut).toBeVisible();
  await app.fill('View', '[:2]');
  await expect(zoomOut).toBeHidden();
  await expect(app.page.locator('.subplot.xy2 .point')).toHaveCount(2);
});

test('a saved talk ends with Back, and a sweep is shown only under its own operator', async ({
  opened: app,
}) => {
  await app.click('Present');
  await expect(app.page.locator('.slide')).toBeVisible();
  await drop(app.page, { name: 'x.csv', buffer: Buffer.from('1,2') });
  await expect(app.page.getByRole('dialog')).toContainText('x.csv');
  await app.click('Close');
  await drop(app.page, frozen('talk-1.json'));
  await expect(app.page.locator('.slide')).toContainText('Recorded on');
  await app.page.goBack();
  await app.click('Present');
  await expect(app.page.locator('.slide footer')).toContainText(
    'Simulated Atlas A2, not measured on an NPU.',
  );
  await app.click('Leave');

  await app.click('Sweep');
  await app.click('All 65,536 float16 inputs');
  await expect(app.answer).toContainText(/aclnnAsin.*All 65,536 values/s);
  await app.pick('Operator', /^tan/);
  await expect(app.answer).toContainText(/aclnnTan.*quick look/s);
  await app.click('Go back to asin');
  await expect(app.answer).toContainText(/aclnnAsin.*All 65,536 values/s);
  await app.click('bfloat16');
  await expect(app.answer).toContainText('about other targets');
});

test('“Try again” connects to an agent that refused', { tag: '@native' }, async ({ app, launch }) => {
  const agent = await launch(CANN);
  // The page's own retries never come, since its clock stands still after the refusal.
  await app.page.clock.install();
  await app.page.goto(agent.link);
  await expect(app.answer).toContainText('Test stand-in');
  const port = ['--port', String(agent.port)];
  await app.stopAgent(agent);
  const stranger = await launch(port, { ACLNN_PLAYGROUND_TOKEN: 'another' });
  await app.enter('0.74');
  await expect(app.page.getByText('The agent needs its token')).toBeVisible();
  await expect(app.headline).toHaveText('The device is out of reach');
  await expect(async () =>
    app.page.clock.pauseAt((await app.page.evaluate(() => Date.now())) + 200),
  ).toPass();
  await stranger.stop();
  await launch([...CANN, ...port]);
  await app.click('Try again');
  await expect(app.answer).toContainText('Test stand-in');
});

test('an agent that refused is tried again without a click', async ({ app, launch }) => {
  const stranger = await launch([], { ACLNN_PLAYGROUND_TOKEN: 'another' });
  await app.page.goto(stranger.link.replace('another', TOKEN));
  await expect(app.page.getByText('The agent needs its token')).toBeVisible();
  await app.stopAgent(stranger);
  await launch(['--port', String(stranger.port)]);
  await expect(app.button(/no NPU found/)).toBeVisible();
});

test('an old tab keeps the token that a new tab stored', async ({ app, launch, context }) => {
  const agent = await launch();
  await app.page.goto(agent.link.replace(TOKEN, 'outdated'));
  await expect(app.page.getByText('The agent needs its token')).toBeVisible();
  const newTab = drive(await context.newPage());
  await newTab.page.goto(agent.link);
  await expect(newTab.button(/no NPU found/)).toBeVisible();
  await app.click('Switch to dark');
  await newTab.page.reload();
  for (const tab of [newTab, app]) await expect(tab.button(/no NPU found/)).toBeVisible();
  await expect(newTab.button('Switch to light')).toBeVisible();
});

test('many changes to a large tensor leave another tab’s experiment alone', async ({
  opened: app,
  context,
}) => {
  async function openLarge(tab, count) {
    const buffer = Buffer.from(Float32Array.from({ length: count }, (_, i) => Math.sin(i)).buffer);
    await tab.open({ name: 'x.bin', mimeType: '', buffer });
    await tab.click('float32', tab.page.getByRole('dialog'));
    await expect(tab.page).toHaveURL(/#local=/);
  }
  await openLarge(app, 3001);
  const busy = drive(await context.newPage());
  await busy.page.goto(app.agent.link);
  await openLarge(busy, 3002);
  // The Sweep view has the same pickers, and no large tensor to draw after each change.
  await busy.click('Sweep');
  for (let change = 0; change < 26; change++) {
    const before = busy.page.url();
    await busy.button(change % 2 ? 'float32' : 'float16').dispatchEvent('click');
    await busy.page.waitForURL((url) => url.href !== before);
  }
  await app.page.reload();
  await expect(app.card('Elements')).toContainText('3,001 elements');
});
