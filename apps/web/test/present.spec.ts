import { hostname } from 'node:os';
import { readCases } from '@aclnn-playground/shared/test/helpers';
import { DRAWN_DIGITS } from '@aclnn-playground/shared/test/strokes';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { choose, frozen } from './files.ts';
import { asinLink, expect, FIRST_NPU, test } from './fixtures.ts';

const VECTOR_CORE_FAULT = 507035;
const TITLE = '<b>Atlas A2</b> & ../us';

async function draw(page, digit) {
  const { x, y, width } = await page.locator('.pad.live').boundingBox();
  const [, strokes] = DRAWN_DIGITS.find(([label]) => label === digit);
  for (const stroke of strokes) {
    for (const [index, [across, down]] of stroke.entries()) {
      await page.mouse.move(x + (across * width) / 100, y + (down * width) / 100);
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
}

async function setUp(app, change) {
  await app.click('Set up…');
  await change(app.page.getByRole('dialog'));
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('dialog')).toBeHidden();
}

/** Presses Ctrl+Z in the first moment that a slide is on the page. A real key meets that moment only by chance. */
function undoAsSlideAppears(page) {
  return page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.slide')) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, bubbles: true }));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

/** Counts the answers that PyTorch changes when it rounds the weights in this way. */
function countChanged(name) {
  const cases = readCases('model.json');
  return [...cases[name].answers].filter((answer, image) => answer !== cases.float32.answers[image]).length;
}

test('a presenter sets a talk up, has a digit drawn, and exports it all', async ({
  app,
  launch,
  context,
}) => {
  const { page } = app;
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.npz') && fetched.push(request.url()));
  await page.setViewportSize({ width: 1280, height: 720 });
  const agent = await launch();
  await page.goto(asinLink(agent));
  await expect(app.card('Elements')).toBeVisible();
  expect(fetched).toEqual([]);
  await app.click('Present');
  const slide = page.locator('.slide');
  const title = slide.getByRole('heading');
  const changed = slide.locator('tbody tr:last-child td:last-child');
  await expect(title).toHaveText('AI arithmetic on a simulated Atlas A2');
  await setUp(app, async (dialog) => {
    await dialog.getByLabel('Title').pressSequentially(TITLE);
    await expect(dialog.getByLabel(/^Matrix multiplication.*a simulator has no speed/)).toBeChecked();
    await dialog.getByLabel('its curve').check();
  });
  await expect(title).toHaveText(TITLE);

  await page.keyboard.press('Space');
  await expect(slide).toContainText(/It reads \d.*98\.1%.*215 KiB/s);
  await draw(page, 4);
  await expect(title).toContainText('It reads 4');
  await app.click(/^4 bits/);
  await expect(slide).toContainText(/97\.6%.*27\.4 KiB.*The CPU rounded the weights to 4 bits/s);
  await expect(slide).not.toContainText('a second');
  const address = page.url();
  await app.click('Open in Explore');
  await expect(app.answer).toContainText('Simulated');
  await expect(app.operator).toHaveValue(/relu\(x @ w1 \+ b1\)/);
  await undoAsSlideAppears(page);
  await page.goBack();
  await expect(title).toContainText('It reads 4');
  await page.keyboard.press('Control+Z');

  // Space presses a button that the keyboard has reached, and goes on after one that the mouse has pressed.
  await app.button(/^8 bits/).focus();
  await page.keyboard.press('Space');
  await app.expectPressed(/^8 bits/);
  await app.click(/^4 bits/);
  await page.keyboard.press('Space');
  await expect(changed).toHaveText(String(countChanged('4 bits')));
  expect(page.url()).toBe(address);
  await setUp(app, () => app.click(/^Ascend 950/));
  await expect(slide).toContainText("The device's own Cast rounded the weights to 8 bits and 4 bits");
  await expect(changed).toHaveText(String(countChanged('4 bits through bfloat16')));
  expect(fetched).toHaveLength(1);
  await page.reload();
  await expect(app.button('Export as HTML')).toBeEnabled();

  await app.stopAgent(agent);
  await expect(app.button('Problems…')).toBeVisible();
  await expect(page.getByRole('note')).toBeHidden();
  for (const text of [
    /7\.9 times less memory/,
    // Rounding to 11 and to 8 bits leaves about 3.3 and 2.4 digits, and typically 0.4 more.
    /^asin in float32, on 1,001 numbers.*float16typically [34]\.\d.*bfloat16typically [23]\.\d/,
    /1,001 values of asin/,
    /^Conclusion.*4 bits are enough.*978 of 1,000 right, against 981.*nothing about speed/,
  ]) {
    await expect(slide).toContainText(text);
    await expect(slide.locator('footer')).toContainText('Simulated Ascend 950, not measured on an NPU.');
    expect(
      await slide.locator('> div').evaluate((body) => body.scrollHeight - body.clientHeight),
    ).toBeLessThan(2);
    await page.keyboard.press('Space');
  }

  const { name, buffer } = await app.downloaded(() => app.click('Export as HTML'));
  expect(name).toBe('b_Atlas_A2_b_us-950-simulated-report.html');
  expect(String(buffer)).not.toMatch(/<script|<link|<b>|src=|url\(/);
  const report = await context.newPage();
  await report.setContent(String(buffer));
  await expect(report).toHaveTitle(`${TITLE} (on a simulated Ascend 950)`);
  await expect(report.locator('footer')).toHaveText(Array(6).fill(/^Recorded on .*Simulated Ascend 950/));
  await expect(report.locator('.precision-switch small')).toHaveText(Array(5).fill(/^4 · /));
  await expect(report.locator('.pad path')).toHaveAttribute('d', /^M.*M/);
  expect(String(await report.pdf()).match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(3);
});

test('an NPU is timed only on request, and its talk plays when the agent has gone', {
  tag: '@native',
}, async ({ app, launch }) => {
  const { page } = app;
  const agent = await launch(['--cann', STAND_IN['8.1']]);
  await page.goto(asinLink(agent, FIRST_NPU));
  await expect(app.answer).toContainText('Test stand-in');
  await app.click('Present');
  const slide = page.locator('.slide');
  const counter = page.locator('.stage-controls .note');
  await expect(app.button('Save for offline')).toBeEnabled();
  await expect(slide).toContainText(/^AI arithmetic on the test stand-in.*not Atlas A2/);
  await expect(counter).toHaveText('1 / 5');
  await page.keyboard.press('Space');
  await expect(slide).toContainText('98.1%');
  await expect(slide).not.toContainText('a second');

  // A fault costs the talk only the slide that it was for.
  agent.box.inject('aclnnAsin', VECTOR_CORE_FAULT);
  await setUp(app, async (dialog) => {
    await dialog.getByLabel('The digit model').uncheck();
    await dialog.getByLabel('What each precision').uncheck();
    await dialog.getByLabel('Matrix multiplication').uncheck();
  });
  await app.click('Measure speed');
  await app.click('Problems…');
  await expect(page.getByRole('dialog')).toContainText(/its speed.*507035/s);
  await expect(counter).toHaveText('2 / 3');
  await app.click('Try again');
  await page.keyboard.press('Space');
  await expect(slide).toContainText(/The stand-in, on a CPU: [\d.]+ million answers a second/);
  await setUp(app, async (dialog) => {
    await dialog.getByLabel('The digit model').check();
    await dialog.getByLabel('Matrix multiplication').check();
  });

  const report = await app.downloaded(() => app.click('Export as HTML'));
  expect(report.name).toMatch(/^asin-float32-a2-stand-in-.+-report\.html$/);
  expect(String(report.buffer)).toContain('<title>AI arithmetic on the test stand-in</title>');
  expect(String(report.buffer)).toContain(`Host: ${hostname()}.`);
  const file = await app.downloaded(() => app.click('Save for offline'));
  await app.stopAgent(agent);
  await page.keyboard.press('Home');
  await page.keyboard.press('Space');
  await draw(page, 1);
  await expect(slide).toContainText(/The device gave no answer.*test stand-in/s);
  await expect(app.button('Measure speed')).toBeHidden();

  await choose(app, 'Open a saved talk…', file);
  await expect(counter).toHaveText('1 / 6');
  await page.keyboard.press('Space');
  await app.click(/^8 bits/);
  await expect(slide).toContainText(/It reads \d.*97\.8%.*Images a second \(CPU\)[\d,]+.*Recorded on/s);
  await page.keyboard.press('Space');
  // The stand-in names itself a 910B3, whose 20 cores at 1,800 MHz do 2 × 16³ operations in a cycle.
  await expect(slide).toContainText(/The stand-in, on a CPU: [\d.e-]+\sTFLOPS.*float16.*% of 295/s);

  await choose(app, 'Open a saved talk…', frozen('lesson-1.json'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('lesson-1.json');
  await app.click('Close');
  await choose(app, 'Open a saved talk…', frozen('talk-1.json'));
  await expect(slide).toContainText(/how many digits are right.*float32.*bfloat16.*Recorded on 2026-12-25/s);
});
