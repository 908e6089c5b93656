import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { choose, drop, frozen } from './files.ts';
import { drive, expect, test } from './fixtures.ts';

test('a lesson takes a guess first, and then explains it beside the controls and the plot', async ({
  opened: app,
}) => {
  const { page } = app;
  const lesson = app.card('Lessons');
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.click('Lessons');
  await app.click(/^3\. It was the input/);
  await expect(lesson).toContainText('What will bfloat16 give?');
  await expect(app.answer).toBeHidden();
  await expect(app.button('Run it')).toBeDisabled();
  await app.guess('About 10000');
  await expect(lesson).toContainText(
    /Your guess: About 10000The answer: About 2000It gives 2064, .* the kernel is 0 ULP/,
  );
  for (const part of [lesson, app.field('Values'), page.locator('.js-plotly-plot')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(app.card('Examples')).toBeHidden();

  // The answer outlasts a change of the experiment, and a visit to another tab.
  await app.click('float32');
  await app.click('Formats');
  await app.click('Lessons');
  await expect(lesson).toContainText('It gives 2064');
  await app.click("Back to the lesson's experiment");
  await expect(app.column(2)).toHaveText(['2064']);

  await app.click('Next step');
  await expect(lesson.getByRole('heading')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Tab', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await expect(lesson).toContainText(
    /Right: Inf.*It gives Inf in place of 4\.95.*Try next.*1 of your 2 guesses/s,
  );
  await expect(lesson).not.toContainText('did otherwise');
  await page.reload();
  await expect(lesson).toContainText(/Step 2 of 2.*Pick your guess first/s);
});

test('what a lesson says to try next can be done from where it ends', async ({ opened: app }) => {
  async function finish(lesson, step) {
    await app.page.evaluate((hash) => location.assign(hash), `#view=lessons&lesson=${lesson}&step=${step}`);
    await app.guess();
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

test('each step opens its view, on the scale that its words use', async ({ opened: app }) => {
  const open = (fields) =>
    app.page.evaluate((hash) => location.assign(hash), `#view=lessons&lesson=${fields}`);
  await open('more-bits');
  await app.guess();
  await expect(app.card('Lessons')).toContainText('It is 937 ULP off');
  await expect(app.card('Plot')).toContainText("The kernel's error (ULP)");
  await app.click('Next step');
  await app.guess('No');
  await expect(app.card('Plot')).toContainText('Correct digits');
  await expect(app.comparisonRows).toHaveText([/^float32/, /^float16/]);

  await open('loss-scaling&step=2');
  await app.guess('None');
  await expect(app.card('Does this tensor fit?')).toContainText(
    'Scaled by 65536 in float16, no value is lost',
  );
  await expect(app.page.getByRole('slider', { name: 'Scale by' })).toBeInViewport();

  // An earlier sweep of the same operator does not take the place of the step's own.
  await open('softmax-maximum&step=2');
  await app.guess('88');
  await app.click('All 65,536 float16 inputs');
  await expect(app.card('Result')).toContainText('-17.328 to 11.086');
  await expect(app.card('Result')).not.toContainText(/quick look|bfloat16|Stop/);
  await app.click('Next step');
  await app.click('Back');
  await expect(app.card('Result')).toContainText(/bfloat16.*-92\.5 to 88\.5.*quick look/s);

  // Nor does one that is still running when the step opens.
  await app.pickDtype('float32');
  await app.click(/^Sweep 4,\d{3},\d{3},\d{3} inputs/);
  await expect(app.card('Result')).not.toContainText('quick look');
  await app.click('Next step');
  await app.click('Back');
  await app.click('Stop');
  await expect(app.button('Stop')).toBeHidden();
  await expect(app.card('Result')).toContainText('quick look');

  await open('fault-in-a-dump&step=2');
  await app.guess('rsqrt');
  await expect(app.card('Comparison')).toContainText('It first goes wrong at call 2');
  await app.click('Try in bfloat16');
  await expect(app.comparisonRows).toHaveCount(3);
  await app.click('Lessons');
  await expect(app.card('Lessons')).toContainText('Right: rsqrt');

  await open('fault-in-a-dump&step=4');
  await expect(app.card('Lessons').getByRole('listitem')).toHaveCount(4);
  await app.click('Finish');
  await expect(app.card('Floating point for deep learning')).toContainText('12 lessons, about 90 minutes');
});

test('a device that behaves otherwise is said to', { tag: '@native' }, async ({ app, launch }) => {
  await app.page.goto(`${(await launch(['--cann', STAND_IN['8.1']])).link}&view=lessons&lesson=more-bits`);
  await expect(app.button(/1 stand-in device/)).toBeVisible();
  await app.guess();
  await expect(app.card('Lessons')).toContainText(
    /Test stand-in.*did otherwise.*ulp: expected 937, got 0\.\d+/s,
  );
});

test('a lesson’s file opens where it is dropped, and a bad file or step says why', async ({
  opened: app,
}) => {
  const { page } = app;
  const lesson = app.card('Lessons');
  const changed = (right, wrong) => ({
    name: 'week3.json',
    mimeType: '',
    buffer: Buffer.from(String(frozen('lesson-1.json').buffer).replace(right, wrong)),
  });
  await app.click('Help');
  await expect(page.getByRole('article')).toBeVisible();
  await drop(page, frozen('lesson-1.json'));
  await app.click('Run it');
  await expect(lesson).toContainText(
    /<b>My<\/b> lesson.*<img src=x onerror=alert\(1\)>.*It is 0\.8330927, 374 ULP off/s,
  );

  await drop(page, changed('{{output}}', '{{output 3}}'));
  await expect(app.answer).toBeHidden();
  await app.click('Run it');
  await expect(lesson).toContainText('figures that this result does not have: output 3');

  await app.click('All lessons');
  await choose(app, 'Open a lesson file…', changed(/"values": "?[\d.]+"?/, '"values": "0.7, oops"'));
  await app.click('Run it');
  await expect(lesson.getByRole('alert')).toContainText(/experiment did not run.*oops/s);

  await app.click('All lessons');
  await page.setViewportSize({ width: 390, height: 700 });
  await app.click('中文');
  await app.card('昇腾之旅').scrollIntoViewIfNeeded();
  await drop(page, changed('"float32"', '"float33"'));
  await expect(page.getByRole('alert')).toContainText(
    /week3.json 有误，位于第 1 步的 .*"float33" 不在可选范围内/,
  );
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

test('a teacher builds a lesson in the page, and its link opens it in another browser', async ({
  opened: app,
  browser,
}) => {
  const { page } = app;
  await app.enter('0.5');
  await app.click('Share');
  await app.click('Add this experiment as a step');
  await app.typeSlowly('Title', '1/2');
  await app.fill('Question', 'What is **asin** of a half?');
  await app.fill('Guess A', 'π/3');
  await app.fill('Guess B', 'π/6');
  await page.getByRole('checkbox', { name: 'B is right' }).check();
  await app.fill('Explanation', 'It is {{outptu}}.');
  await expect(app.card('Your lesson')).toContainText('in step 1, at explanation. “outptu” is not a figure');
  await expect(app.button('Try it as a student')).toBeDisabled();
  await app.fill('Explanation', 'It is {{intended}}.');

  await app.click('Formats', page.locator('main'));
  await app.click('Weights');
  await app.click('Add this experiment as a step');
  await expect(app.field('Question')).toHaveValue('What will Formats show?');
  await page.keyboard.type('Fit?');
  await expect(app.field('Question')).toHaveValue('Fit?');
  await app.click('Remove');
  await app.click('Take that back');
  await page.reload();
  await expect(page.locator('.draft-steps > li')).toHaveText([/^1\. Explore/, /^2\. Formats/]);

  await app.click('Link or file');
  const link = await app.field('Link').inputValue();
  const file = await app.downloaded(() => app.click('Save as a file'));
  expect([file.name, JSON.parse(file.buffer).steps.length]).toEqual(['1-2-lesson.json', 2]);
  await page.keyboard.press('Escape');
  await app.click('Try it as a student');
  await expect(app.button('Edit')).toBeVisible();
  // The address bar holds the lesson too.
  expect(page.url()).toContain(link.split('&').at(-1));

  const context = await browser.newContext({ locale: 'en-GB' });
  const student = drive(await context.newPage());
  await student.page.goto(link);
  await expect(student.card('Lessons').locator('.question strong')).toHaveText('asin');
  await student.guess('π/6');
  await expect(student.card('Lessons')).toContainText(/1\/2.*Right: π\/6It is 0\.523599\./s);
  await student.click('Next step');
  await student.click('Run it');
  await student.expectPressed('Weights');
  await student.page.goto(link.slice(0, -20));
  await expect(student.page.getByRole('alert')).toContainText('This link is damaged');
  await student.click('1/2');
  await expect(student.card('Lessons')).toContainText('Step 1 of 2');
  await context.close();
});
