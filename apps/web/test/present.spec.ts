import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { choose, frozen } from './files.ts';
import { expect, test } from './fixtures.ts';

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
