import { readFileSync } from 'node:fs';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, expect, test } from './fixtures.ts';

const frozen = (name) => ({
  name,
  mimeType: '',
  buffer: readFileSync(new URL(`../../../packages/shared/test/frozen/${name}`, import.meta.url)),
});

async function choose(app, button, file) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click(button);
  await (await chooser).setFiles(file);
}

test('a lesson asks first, and then explains with the live result', async ({ opened: app }) => {
  const lesson = app.card('Lessons');
  await app.click('Lessons');
  await app.click(/^3\. It was the input/);
  await expect(lesson).toContainText('What will bfloat16 give?');
  await expect(app.answer).toBeHidden();
  await app.click('Run it');
  await expect(lesson).toContainText(/It gives 2064, .* the kernel is 0 ULP/);
  await expect(app.card('Examples')).toBeHidden();
  await app.click('float32');
  await app.click("Back to the lesson's experiment");
  await expect(app.column(2)).toHaveText(['2064']);
  await app.click('Next step');
  await app.page.reload();
  await app.click('Run it');
  await expect(lesson).toContainText(/It gives Inf in place of 4\.95.*Try next/s);
  await expect(lesson).not.toContainText('did otherwise');
});

test('what a lesson says to try next can be done from where it ends', async ({ opened: app }) => {
  async function finish(lesson, step) {
    await app.page.evaluate((hash) => location.assign(hash), `#view=lessons&lesson=${lesson}&step=${step}`);
    await app.click('Run it');
    await expect(app.card('Lessons')).toContainText('Try next');
  }

  await finish('overflow-or-saturation', 2);
  await app.click('Generate');
  await app.page.getByRole('combobox', { name: 'Generator' }).selectOption('Edge cases');
  await expect(app.comparisonRows).toHaveCount(2);
  await app.click(/910A/, app.comparisonRows);
  await app.click('not a prediction · 3');
  await expect(app.column(1)).toHaveText(['Inf', '-Inf', 'NaN']);

  await finish('more-bits', 3);
  await expect(app.inspector).toContainText('finds the sign of x by a division');
  await app.click('Sweep');
  await app.fill('From', '0.5');
  await app.fill('To', '1');
  await expect(app.button(`Sweep ${(2 ** 23 + 1).toLocaleString('en')} inputs`)).toBeEnabled();

  // This sweep takes neither the range above nor a real dtype along.
  await finish('branch-cuts', 3);
  await app.click('Sweep');
  await expect(app.field('From')).toHaveValue('');
  await app.click(/^Sweep \d\d,\d{3} inputs/);
  await expect(app.card('Plot')).toContainText('branch cut');
});

test('each step opens on the scale that its words use', async ({ opened: app }) => {
  await app.click('Lessons');
  await app.click(/^4\. More bits/);
  await app.click('Run it');
  await expect(app.card('Lessons')).toContainText('It is 937 ULP off');
  await expect(app.card('Plot')).toContainText("The kernel's error (ULP)");
  await app.click('Next step');
  await app.click('Run it');
  await expect(app.card('Plot')).toContainText('Correct digits');
  await expect(app.comparisonRows).toHaveText([/^float32/, /^float16/]);
});

test('a device that behaves otherwise is said to', { tag: '@native' }, async ({ app, launch }) => {
  await app.page.goto(`${(await launch(['--cann', STAND_IN['8.1']])).link}&view=lessons&lesson=more-bits`);
  await expect(app.button(/1 stand-in device/)).toBeVisible();
  await app.click('Run it');
  await expect(app.card('Lessons')).toContainText(
    /Test stand-in.*did otherwise.*ulp: expected 937, got 0\.\d+/s,
  );
});

test('a teacher’s lesson opens from a file, and its text stays text', async ({ opened: app }) => {
  await app.click('Lessons');
  await choose(app, 'Open a lesson file…', frozen('lesson-1.json'));
  await app.click('Run it');
  await expect(app.card('Lessons')).toContainText(
    /<b>My<\/b> lesson.*<img src=x onerror=alert\(1\)>.*It is 0\.8330927, 374 ULP off/s,
  );
});

test('the slides go by arrow keys with the origin in view, and export as one file', async ({
  opened: app,
  context,
}) => {
  await app.pick('Operator', /^tanh/);
  await app.click('Present');
  const slide = app.page.locator('.slide');
  await expect(slide.locator('dt')).toHaveText(['float32', 'float16', 'bfloat16']);
  for (const text of [
    // Rounding to 11 and to 8 bits leaves at least 3.3 and 2.4 digits, and typically 0.4 more.
    /^tanh in float32, on 1,001 numbers.*float16typically [34]\.\d.*bfloat16typically [23]\.\d/,
    /1,001 values of tanh/,
    /simulation of Atlas A2/,
    /Speed needs an NPU/,
    /(\d+) of these \1/,
  ]) {
    await expect(slide).toContainText(text);
    await expect(slide.locator('footer')).toBeInViewport({ ratio: 1 });
    await expect(slide.locator('footer')).toContainText('Simulated Atlas A2, not measured on an NPU.');
    await app.page.keyboard.press('ArrowRight');
  }
  const html = String((await app.downloaded(() => app.click('Export as HTML'))).buffer);
  expect(html).not.toMatch(/<script|<link|src=|url\(/);
  const report = await context.newPage();
  await report.setContent(html);
  await expect(report.locator('footer')).toHaveText(Array(5).fill(/^Recorded on .*Simulated Atlas A2/));
  await expect(report.locator('.slide').first()).toContainText(/tanh in float32.*correct digits/);
  expect(String(await report.pdf()).match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(3);
});

test('a talk is saved, and plays as recorded when the agent has gone', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const agent = await launch(['--cann', STAND_IN['8.1']]);
  await app.page.goto(agent.link);
  await expect(app.answer).toContainText('Test stand-in');
  await app.click('Present');
  const file = await app.downloaded(() => app.click('Save for offline'));
  await agent.stop();
  await choose(app, 'Open a saved talk…', file);
  const slide = app.page.locator('.slide');
  await expect(slide).toContainText(/correct digits.*Recorded on/s);
  for (let i = 0; i < 2; i++) await app.page.keyboard.press('ArrowRight');
  await expect(slide).toContainText(/test stand-in, not Atlas A2.*Recorded on/s);
  await app.page.keyboard.press('ArrowRight');
  await expect(slide).toContainText(/The stand-in, on a CPU: [\d.]+ million answers a second/);
  await choose(app, 'Open a saved talk…', frozen('talk-1.json'));
  await expect(slide).toContainText(/how many digits are right.*float32.*bfloat16.*Recorded on 2026-12-25/s);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page, its errors and its diagnoses are Chinese, until English is chosen', async ({
    app,
    launch,
  }) => {
    await app.page.goto(asinLink(await launch()));
    await expect(app.card('结果')).toContainText(/正确位数通常为 [\d.]+ 位.*模拟结果/s);
    await expect(app.card(/^元素 \d/)).toContainText('问题出在 kernel');
    await app.pick('产品', /Atlas 推理系列产品/);
    await app.click('bfloat16');
    await expect(app.card('结果')).toContainText('Atlas 推理系列产品不支持 bfloat16');
    await app.click('English');
    await expect(app.answer).toContainText('has no bfloat16');
    await app.page.reload();
    await expect(app.page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(app.answer).toContainText('has no bfloat16');
  });
});
