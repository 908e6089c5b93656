import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { expect, test } from './fixtures.ts';

const boxOf = (locator) => locator.boundingBox();
const targetsOf = (app) => app.card('Run on').locator('[aria-current]');

async function openFirstScreen(app, agent) {
  await app.page.goto(agent.link);
  await app.card('Elements').waitFor();
}

async function reopenLink(app) {
  await app.page.goto(await app.shareLink());
  await app.page.reload();
}

test('the first screen fits a laptop in both languages, and a phone gets the answer first', async ({
  app,
  sharedAgent,
}) => {
  const { page } = app;
  await page.setViewportSize({ width: 1280, height: 720 });
  await openFirstScreen(app, sharedAgent);
  await expect(app.operator).toHaveValue('atanh');
  await app.expectPressed('atanh in three dtypes');
  await expect(targetsOf(app)).toHaveText([/^float32/, /^float16/, /^bfloat16/]);
  expect((await boxOf(app.answer)).width).toBeGreaterThanOrEqual(660);

  for (const [examples, runOn, otherLanguage] of [
    ['Examples', 'Run on', '中文'],
    ['示例', '运行于', 'English'],
  ]) {
    await expect(app.card(runOn)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.js-plotly-plot')).toBeInViewport({ ratio: 1 });
    const { y, height } = await boxOf(app.card(examples));
    expect(y + height).toBeLessThan(90);
    expect(await app.card(examples).locator('button:visible').count()).toBeGreaterThan(4);
    await app.click(otherLanguage);
  }

  await page.setViewportSize({ width: 390, height: 720 });
  await expect(app.button('Why is my rsqrt Inf?')).toBeHidden();
  await expect(app.headline.first()).toBeInViewport({ ratio: 1 });
  await app.pickFromMenu('More examples', 'Why is my rsqrt Inf?');
  await expect(app.operator).toHaveValue('rsqrt');
  await expect(app.button('Why is my rsqrt Inf?')).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('an example loses nothing typed, is one step of Undo and of Back, and is highlighted until it is edited', async ({
  app,
  sharedAgent,
}) => {
  await openFirstScreen(app, sharedAgent);
  await app.enter('0.25, 0.5');
  await app.fill('Values', '0.25, 0.5, oops');
  await app.click('Is exp safe in float16?');
  await app.expectValue('From', '-20');
  await app.page.goBack();
  await app.expectValue('Values', '0.25, 0.5, oops');
  await expect(app.column(1)).toHaveText(['0.25', '0.5']);

  await app.click('Is exp safe in float16?');
  await expect(targetsOf(app)).toHaveText([/^float16/, /^float32/]);
  await app.openExample('Where is asin worst?');
  await app.click('Undo');
  await app.expectPressed('Is exp safe in float16?');
  await app.page.goBack();
  await app.expectPressed('Where is asin worst?');
  await app.page.reload();
  await app.expectPressed('Where is asin worst?');
  await app.fill('To', '0.5');
  await expect(app.card('Examples').getByRole('button', { pressed: true })).toHaveCount(0);
});

test('an NPU without bfloat16 opens on the two dtypes that it has', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  await openFirstScreen(app, await launch(['--cann', STAND_IN['8.1']], { STAND_IN_SOC: 'Ascend310P3' }));
  await expect(targetsOf(app)).toHaveText([/^float32.*npu:0, stand-in/, /^float16.*npu:0, stand-in/]);
  await app.expectPressed('atanh in two dtypes');
});

test('the pickers change the target that they stand in, and a fold tells what it holds', async ({
  app,
  sharedAgent,
}) => {
  await openFirstScreen(app, sharedAgent);
  const selected = app
    .card('Run on')
    .getByRole('listitem')
    .filter({ has: app.button('More dtypes') });
  await app.pickDtype('bfloat16');
  await expect(selected).toContainText(/^bfloat16/);
  await app.pickDtype('float64');
  await expect(targetsOf(app)).toHaveText([/^float32/, /^float16/, /^float64/]);
  await app.expectPressed('float64');

  await app.unfold('Output dtype');
  await app.click('in place');
  await app.click(/^Output dtype/);
  await expect(app.button(/^Output dtype/)).toHaveText('Output dtype, in place in place');
  await app.addTarget();
  await app.pickDtype('float16');
  await app.addTarget('Another product');
  await expect(selected).toContainText(/^float16, in place.*310P/);
  await expect(targetsOf(app)).toHaveCount(5);

  await app.fill('Shape', '4, 6');
  await app.fill('View', '.T');
  await reopenLink(app);
  await expect(app.button(/^Shape and view/)).toHaveText('Shape and view 4 × 6, .T');
});

test('a normal distribution refuses a negative deviation, and its link opens the same values', async ({
  opened: app,
}) => {
  await app.page.getByRole('combobox', { name: 'Generator' }).selectOption('normal');
  await app.fill('Std. dev.', '-2');
  await expect(app.card('Tensor')).toContainText('0 or more');
  for (const [name, text] of [
    ['Std. dev.', '2'],
    ['Mean', '0.5'],
    ['Seed', '7'],
  ])
    await app.fill(name, text);
  await app.fill('Shape', '1');
  await reopenLink(app);
  await app.click('Text');
  // This is the first value of the frozen sample.
  await expect(app.field('Values')).toHaveValue(/-4\.1181/);
});
