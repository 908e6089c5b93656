import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { choose, frozen } from './files.ts';
import { expect, test } from './fixtures.ts';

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
