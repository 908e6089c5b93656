import { hostname } from 'node:os';
import { TOKEN } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, expect, FIRST_NPU, test } from './fixtures.ts';

/** Types into the grid's first cell, and expects that point in the plot. */
async function editAndSee(app, x, y) {
  await app.fill('Shape', '3');
  await expect(app.card('Elements')).toContainText('3 elements');
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '-1' }).click();
  await app.page.keyboard.type(`${x}\n`);
  await expect
    .poll(async () => (await app.plotted())[1])
    .toMatchObject({ x: [0, x, 1], y: [0, Math.fround(y), expect.closeTo(Math.PI / 2, 6)] });
  await expect(app.page.locator('.scatterlayer .point').first()).toBeVisible();
}

test('an edited value is simulated and plotted', async ({ opened: app }) => {
  await expect(app.answer).toContainText('Simulated, not measured on an NPU');
  expect(app.page.url()).not.toContain(TOKEN);
  await editAndSee(app, 0.74, 0.8330927);
  await expect(app.column(3).first()).toHaveText(/^0\.83307035/);
  await expect(app.answer).toContainText(/4\.5 at worst.*at x = 0\.74 it is 374 ULP off/s);
  await expect(app.card(/^Timing/)).toContainText(/not an NPU.*Queue.*Simulator CPU time.*Network/s);
});

test('an edited value goes through koffi and the stand-in, and is plotted', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const agent = await launch(['--cann', STAND_IN['8.5']]);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in, not an NPU');
  await editAndSee(app, 0.74, 0.8330704);
  await expect(app.card(/^Timing/)).toContainText(
    /stand-in.*Queue.*Upload.*Workspace query.*Device time.*Download.*Network/s,
  );

  agent.box.inject('aclnnInplaceAsin', 'crash');
  await app.pickInPlace();
  await expect(app.answer).toContainText('crashed with SIGSEGV');
  await app.click('Try again');
  await expect(app.answer).toContainText('Test stand-in');
  await app.pickDtype('int8');
  await expect(app.answer).toContainText('Element 0 is 0.74, and int8 holds whole numbers only');
  await app.enter('1, 0');
  await expect(app.answer).toContainText(/161002 · ACLNN_ERR_PARAM_INVALID.*EZ1001/s);
});

test('a broken CANN is an error, and simulating is the user’s choice', async ({ app, launch }) => {
  await app.page.goto((await launch([], { ASCEND_HOME_PATH: '/nowhere' })).link);
  await expect(app.answer).toContainText('/nowhere is not a CANN install');
  await app.click('Simulate it instead');
  await expect(app.answer).toContainText('Simulated, not measured on an NPU');
});

test('what is unsupported says why, and can still be sent', async ({ opened: app }) => {
  await app.click('More dtypes');
  await expect(app.page.getByRole('menu')).toContainText('aclnnAsin does not take complex64');
  await app.page.keyboard.press('Escape');
  await app.pick('Product', /Atlas inference series/);
  await app.click('bfloat16');
  await expect(app.answer).toContainText(/has no bfloat16.*161002/s);
  await app.pick('Operator', /^atanh/);
  await app.unfold('A note on');
  await expect(app.card('Run on')).toContainText('leaves out the ½');
  await app.click('float32');
  await app.enter('1e-8');
  await expect(app.column(2)).toHaveText(['0']);
  await app.pick('Product', /^Atlas A3/);
  await expect(app.column(2)).toHaveText(['1e-8']);
});

test('NaN, Inf, complex numbers, scalars, empty tensors and rank 9 all show', async ({ opened: app }) => {
  await app.pick('Operator', /^atanh/);
  await app.enter('0.5, 1, -1, 2');
  await expect(app.answer).toContainText('3 of 4 results are Inf or NaN, like the true answer');
  await expect.poll(async () => (await app.plotted()).map(({ x }) => x)).toContainEqual([-1, 1, 2]);
  await app.enter('2+0j, 2-0j');
  await expect(app.column(2)).toHaveText(['0.54930615+1.5707964j', '0.54930615-1.5707964j']);
  await expect(app.card('Plot')).toContainText('x, coloured by error');
  await expect(app.card('Plot')).toContainText('atanh(x)');
  await app.enter('[]');
  await expect(app.headline).toHaveText(/The tensor is empty/);
  await app.enter('tensor(0.5)');
  await app.expectValue('Shape', '[]');
  await app.fill('Shape', '1,1,1,1,1,1,1,1,1');
  await expect(app.answer).toContainText('at most 8 dimensions');
});

test('the table sorts, and a slow answer never replaces a newer one', async ({ opened: app }) => {
  await app.enter('0.1, 0.74, 0.5');
  await app.click(/^digits/, app.table);
  await expect(app.column(1).first()).toHaveText('0.74');
  await app.tryInput('random');
  await app.fill('Shape', '4000000');
  await app.enter('0.5');
  await expect(app.card('Elements')).toContainText('1 element');
  // The agent answers in order, so the large run is over once a later one is.
  await app.click('float16');
  await expect(app.column(2)).toHaveText(['0.5234']);
});

test('an edit made while the agent is away runs when it is back', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const cann = ['--cann', STAND_IN['8.1']];
  const first = await launch(cann);
  await app.page.goto(asinLink(first, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in');
  await app.stopAgent(first);
  await expect(app.page.getByText('The page keeps trying')).toBeVisible();
  await app.enter('0.74');
  await expect(app.headline).toHaveText('The device is out of reach');
  await launch([...cann, '--port', String(first.port)]);
  await expect(app.column(2)).toHaveText(['0.8330704']);
  await expect(app.page.getByText('The page keeps trying')).toBeHidden();
});

test('float64 and Chinese still work when the agent has gone', async ({ app, launch }) => {
  const agent = await launch();
  const fetched = [];
  app.page.on('requestfinished', (request) => fetched.push(request.url()));
  await app.page.goto(agent.link);
  await app.stopAgent(agent);
  // Each of the two workers fetches MPFR, and the Chinese texts are two files.
  expect(fetched.filter((url) => /gmp-wasm|zh-CN/.test(url))).toHaveLength(4);
  await expect(app.page.getByText('The page keeps trying')).toBeVisible();
  await app.pick('Operator', /^tan\b/);
  await app.enter('1j');
  // The three real dtypes merge into one target, which closes any menu of theirs.
  await app.expectPressed('complex64');
  await app.pickDtype('complex128');
  // tan(i) is i·tanh(1).
  await expect(app.column(2)).toContainText(['0.76159415595']);
  await app.click('中文');
  await expect(app.button('分享')).toBeVisible();
});

test('a saved fault says which device and host gave it', { tag: '@native' }, async ({ app, launch }) => {
  const agent = await launch(['--cann', STAND_IN['8.5']]);
  agent.box.inject('aclnnAsin', 507035);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  await expect(app.answer).toContainText('507035');
  const saved = await app.export('Save experiment and results');
  expect([saved.name, saved.buffer.includes(hostname())]).toEqual([
    expect.stringContaining('-a2-stand-in-'),
    true,
  ]);
  await app.open(saved);
  await expect(app.answer).toContainText('(npu:0, stand-in), recorded');
});

test('a wrong token is named, and the right one can be pasted', async ({ app, launch }) => {
  const agent = await launch();
  await app.page.goto(agent.link.replace(TOKEN, 'wrong'));
  await expect(app.page.getByText('The agent needs its token')).toBeVisible();
  await app.page.getByLabel('Token or link').fill(agent.link);
  await app.click('Connect');
  await expect(app.button(/no NPU found/)).toBeVisible();
  await app.page.reload();
  await expect(app.button(/no NPU found/)).toBeVisible();
});

test('version 1 of the stored preferences is read', async ({ app, launch }) => {
  const address = `http://127.0.0.1:${(await launch()).port}/`;
  const stored = `{"state":{"scheme":"dark","language":"en","tokens":{"${address}":"${TOKEN}"}},"version":1}`;
  await app.page.addInitScript((text) => localStorage.setItem('aclnn-playground', text), stored);
  await app.page.goto(address);
  await expect(app.button(/no NPU found/)).toBeVisible();
  await expect(app.button('Switch to light')).toBeVisible();
});
