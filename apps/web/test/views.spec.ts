import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, expect, FIRST_NPU, test } from './fixtures.ts';

test('float16 is swept in one click, zoomed into, and its worst input inspected', async ({ opened: app }) => {
  await app.click('Sweep');
  await app.click('All 65,536 float16 inputs');
  await expect(app.headline).toHaveText('As exact as float16 allows');
  await expect(app.answer).toContainText('The safe range is x from -1 to 1');
  await expect(app.card('Inputs by diagnosis')).toContainText('not correctly rounded38');
  await app.click('ULP');
  await expect(app.card('The worst inputs').locator('tbody tr').first()).toHaveText(/0\.7026.*0\.589/);
  await app.drag([0.65, 0.5], [0.75, 0.5]);
  await expect(app.answer).toContainText(/All \d,\d{3} values were tried/);
  await expect(app.field('From')).toHaveValue(/^0\.0\d+$/);
  await app.click('Zoom out');
  await expect(app.answer).toContainText('All 65,536 values');
  await app.click('-0.7026');
  await expect(app.inspector).toContainText(/-0\.70263671875.*It was the kernel/s);
  await app.page.goBack();
  await expect(app.answer).toContainText('All 65,536 values');
});

test('Sweep opens on a quick look that ranks the dtypes, and shades the unsafe ranges', async ({
  app,
  sharedAgent,
}) => {
  await app.page.goto(`${sharedAgent.link}&view=sweep`);
  await app.pick('Operator', /^tanh/);
  await expect(app.answer).toContainText(/aclnnTanh.*A quick look on the simulator/s);
  const rows = app.answer.locator('tbody tr');
  await expect(rows).toHaveText([/^float32.*7\.8\+\d/, /^float16.*3\.9\+3\.3$/, /^bfloat16.*3\.0\+2\.4$/]);
  // In the plot too, no point of a narrow dtype lies above the best of a wider one.
  const highest = async () =>
    (await app.plotted()).filter(({ yaxis }) => yaxis === 'y').map(({ y }) => Math.floor(Math.max(...y)));
  await expect.poll(highest).toEqual([7, 3, 3]);

  await app.pick('Operator', /^exp(?![m2])/);
  await expect(app.answer).toContainText('aclnnExp');
  await app.click(/^float16, Atlas/, app.answer);
  await expect(app.headline).toHaveText('float16: 12,916 of 65,536 results are Inf, 12,202 are lost to 0');
  await expect(app.answer).toContainText('The safe range is x from -17.328 to 11.086');
  await expect(app.card('Plot')).toContainText(
    /lost to 0.*Inf, NaN or saturated.*float16: Inf from 11\.094/s,
  );
  await app.click('中文');
  await expect(app.page.getByRole('heading', { name: /12,916 个是 Inf/ })).toBeVisible();
  await expect(app.page.locator('main')).toContainText('安全范围是 x 从 -17.328 到 11.086');
  await app.click('11.094');
  await expect(app.page.getByRole('heading', { name: /是 Inf/ })).toBeVisible();
  await expect(app.page.getByRole('grid')).toContainText('11.09');
});

test('all of float32 streams in with the time left, and keeps its findings when stopped', async ({
  opened: app,
}) => {
  await app.click('Sweep');
  await app.click(/All 2³² float32/);
  await expect(app.answer).toContainText(/about \d+ (s|min) left/);
  await app.click('Explore');
  await app.enter('0.74');
  await expect(app.column(2)).toHaveText(['0.8330927']);
  await app.click('Sweep');
  await app.click('Stop');
  await expect(app.answer).toContainText(/Unfinished: [\d,]+ of 4,294,967,296 values/);
  await expect(app.card('The worst inputs').locator('tbody tr')).toHaveCount(10);
});

test('sweeps are overlaid, and a complex one is a map with its cuts and poles', async ({ opened: app }) => {
  await app.pick('Operator', /^atanh/);
  await app.click('float16');
  await app.addTarget();
  await app.click('Sweep');
  await app.click('Sweep 131,072 inputs');
  await expect(app.answer.locator('tbody tr')).toHaveText([/^float16.*3\.3$/, /^bfloat16.*2\.4$/]);
  await expect(app.card('Plot').locator('.xy .scatterlayer .trace')).toHaveCount(2);
  await app.click(/^Remove bfloat16/);
  await app.pickDtype('complex64');
  await app.click('logarithmic plane');
  await app.click('Sweep 16,641 inputs');
  await expect(app.answer).toContainText('Sampled: 16,641 values');
  await expect(app.page.locator('.legendtext')).toHaveText(['branch cut', 'pole']);
  const { x, y, width, height } = await app.page.locator('.nsewdrag').boundingBox();
  await app.page.mouse.click(x + width - 2, y + height / 2, { delay: 50 });
  await expect(app.column(1)).toHaveText(['1000+0j']);
});

test('speed is drawn as it arrives, with the baseline named, and a simulator has none', {
  tag: '@native',
}, async ({ app, launch }) => {
  await app.page.goto(`${asinLink(await launch(['--cann', STAND_IN['8.1']]), FIRST_NPU)}&view=speed`);
  // Until it is asked, Speed leaves the NPU alone.
  await expect(app.answer).toContainText(/not an NPU.*Simulated.*a quick example/s);
  await expect(app.card('Medians by size').locator('tbody tr')).toHaveCount(4);
  await expect(app.card('Plot')).toContainText('Each dot is a median');
  await app.click('Measure');
  await expect(app.answer).toContainText('Test stand-in');
  await expect(app.card('Medians by size').locator('tbody tr').nth(1)).toBeVisible();
  await expect(app.answer).toContainText(
    /not an NPU.*first call.*one core of JavaScript Math.*ten to twenty times/s,
  );
  await expect(app.page.locator('.legendtext')).toHaveText([
    /device time/,
    /with transfers/,
    /JavaScript Math/,
  ]);
  await app.click('simulator');
  await app.click('Measure');
  await expect(app.answer).toContainText('there is no speed-up');
  await expect(app.page.locator('.legendtext')).toHaveText([/simulator CPU time/]);
});

test('support shows each reason, a probe marks only real disagreements, and a cell can be tried', {
  tag: '@native',
}, async ({ app, launch }) => {
  await app.page.goto((await launch(['--cann', STAND_IN.withoutTan], { STAND_IN_SOC: 'Ascend310P3' })).link);
  await expect(app.answer).toContainText('Test stand-in');
  await expect(app.page.locator('.status')).toContainText('1 stand-in device');
  await expect(app.page.locator('.status .dot.hollow')).toBeVisible();
  await app.click('Device');
  await app.click('Support');
  await expect(app.cell(/^\(✓\) aclnnExp, float32: Huawei does not list/)).toBeVisible();
  await app.click('Probe this NPU');
  await expect(app.card('Support').getByRole('heading')).toHaveText(/stand-in\) ran 53 of the 54 operators/, {
    timeout: 90_000,
  });
  await expect(app.card('Support')).toContainText('Ran, although undocumented: tanh, exp,');
  await expect(app.cell(/^ran aclnnExp, float32/)).toBeVisible();
  await expect(app.card('Support')).toContainText(/against the prediction in \d+ of [\d,]+ calls/);
  await expect(app.cell(/^≠ refused aclnnTan, float32/)).toBeVisible();
  await app.cell(/^ran aclnnAsin, float16/).focus();
  await app.page.keyboard.press('ArrowRight');
  await expect(app.page.locator('.pinned')).toContainText(/aclnnAsin, bfloat16.*PARAM_INVALID/);
  await app.page.keyboard.press('Enter');
  await expect(app.answer).toContainText('161002');
});

test('an NPU is surveyed in one click, exported, and a cell opens its worst input', {
  tag: '@native',
}, async ({ app, launch }) => {
  const variables = { STAND_IN_SOC: 'Ascend910A', STAND_IN_ONLY: 'Asin Tanh Sqrt Sigmoid Abs' };
  await app.page.goto((await launch(['--cann', STAND_IN.withoutTan], variables)).link);
  await app.click('Device');
  // The view opens on the simulator, and asks nothing of the NPU.
  await expect(app.cell(/^≤ 3\.3 asin, float16: .*Simulated/).first()).toBeVisible();
  await expect(app.cell(/asin, float16: .*stand-in/)).toBeHidden();
  await app.click(/^Survey Atlas training series/);
  await expect(app.cell(/^≤ .* abs, float32: .*Sampled.*stand-in/)).toBeVisible({ timeout: 90_000 });
  await expect(app.card('Accuracy').getByRole('heading')).toHaveText(
    /^On the test stand-in, 5 of the 5 operators tried/,
  );
  await expect(app.cell(/^3\.3 tanh, float16/)).toBeVisible();
  await expect(app.cell(/^≤ [67]\.\d tanh, float32/)).toBeVisible();
  await app.click('ULP');
  await expect(app.cell(/^0\.5 sqrt, float16/)).toBeVisible();
  await expect(app.cell(/^– tan, float16: The call was refused: This CANN has no aclnnTan/)).toBeVisible();
  await expect(app.page.getByRole('list', { name: 'Key' })).toContainText('– the device refused the call');
  const rows = String((await app.downloaded(() => app.click('Export as CSV'))).buffer)
    .trim()
    .split('\r\n');
  // Each operator has a row for float16 and one for float32.
  const operators = await app.page.locator('.matrix tbody tr:has(td)').count();
  expect(rows).toHaveLength(1 + 2 * operators);
  expect(rows.find((row) => row.startsWith('sqrt,float16'))).toMatch(
    /,0\.49\d+,.*,63488,exhaustive,.*not measured on an NPU/,
  );
  await app.cell(/ sigmoid, float32: .*stand-in/).click();
  await expect(app.inspector).toBeVisible();
  await expect(app.page.getByRole('combobox', { name: 'Operator' })).toHaveValue('sigmoid');
  await app.page.getByRole('combobox', { name: 'Operator' }).click();
  await expect(app.page.getByRole('option', { name: /This CANN has no/ })).toHaveText([/^tanaclnnTan/]);
});
