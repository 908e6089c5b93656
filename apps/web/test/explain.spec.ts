import { TOKEN } from '../../agent/test/harness.ts';
import { drive, expect, test } from './fixtures.ts';

test('an engineer finds who is to blame, and sends a link and a reproducer', async ({
  opened: app,
  browser,
}) => {
  await app.pick('Operator', /^tan/);
  await app.click('bfloat16');
  await app.enter('0.25, pi/2 - 1e-4, 0.5');
  await app.click(/^ill-conditioned · 1/);
  await expect(app.column(2)).toHaveText(['2064']);
  await app.column(2).click();
  await expect(app.inspector).toContainText(
    /It was the input.*The kernel is not to blame.*Stored as1\.5703125/s,
  );

  await app.click('Share');
  const link = await app.copied(() => app.click('Copy link'));
  expect(link).not.toContain(TOKEN);
  const colleague = drive(await browser.newPage());
  await colleague.page.goto(link);
  await expect(colleague.inspector).toContainText(/Element 1.*2064.*It was the input/s);
  await colleague.page.close();

  await app.click(/^Export/);
  await app.page.getByRole('menuitem', { name: 'C++ aclnn program' }).click();
  expect(await app.copied(() => app.click('Copy'))).toMatch(
    /0x3e80, 0x3fc9, 0x3f00,.*ACL_BF16.*aclnnTanGetWorkspaceSize/s,
  );
});

test('a point is selected in the plot, and its bits can be flipped and stepped', async ({ opened: app }) => {
  await app.click('float16');
  await app.enter('0.25, 0.5, 0.75');
  await expect.poll(async () => (await app.plotted())[1]?.x).toEqual([0.25, 0.5, 0.75]);
  const { x, y, width, height } = await app.page.locator('.subplot.xy2 .point').nth(1).boundingBox();
  await app.page.mouse.click(x + width / 2, y + height / 2, { delay: 50 });
  await expect(app.table.getByRole('row', { selected: true })).toContainText('0.5234');

  await app.click(/^Bit 15 \(sign\)/);
  await expect(app.column(1)).toHaveText(['0.25', '-0.5', '0.75']);
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('ArrowDown');
  await expect(app.inspector).toContainText(`Stored as${-0.5 - 2 * 2 ** -11}`);
});

test('each verdict shows its formula and its first offender', async ({ opened: app }) => {
  const verdicts = app.card('Would it pass?');
  await app.enter('0.1, 0.74');
  await expect(app.answer).toContainText('374 ULP');
  await expect(verdicts.locator('summary')).toHaveText([
    /Finite.*passes/,
    /torch.*fails/,
    /passes/,
    /passes/,
    /passes/,
    /1 ULP.*fails/,
  ]);
  await verdicts.getByText('torch.testing').click();
  await expect(verdicts.getByText('|a − g| ≤ 1e-5 + 1.3e-6·|g|')).toBeVisible();
  await expect(app.button('First past the limit: element 1')).toBeVisible();
  await verdicts.getByText('Your own bound').click();
  await app.fill('Your bound, in ULP', '400');
  await expect(verdicts.locator('summary').last()).toHaveText(/400 ULP.*passes/);
});

test('targets are compared, a refused one hides none, and an imported one is named so', async ({
  opened: app,
}) => {
  const rows = app.card('Comparison').locator('tbody tr');
  await app.pick('Operator', /^atanh/);
  await app.enter('1e-8, 0.5');
  await app.addTarget();
  await app.click('float32');
  await app.pick('Product', /Atlas training series/);
  await app.addTarget();
  await app.click('bfloat16');
  await expect(rows).toHaveText([/Atlas A2 \(simulated\)/, /Ascend 910/, /has no bfloat16/]);

  await rows.first().getByRole('button').first().click();
  await rows.nth(1).getByTitle('List the results that differ').click();
  await expect(app.table.locator('tbody tr')).toHaveText([/^01e-81e-80/]);

  const name = '<a href="x">%{y}<b>.txt';
  await app.addTarget('An output');
  await app.choose({ name, mimeType: '', buffer: Buffer.from('1 2 3') });
  await expect(app.page.getByRole('alert')).toContainText(
    'The result has the shape [3], but the input has [2]',
  );
  await app.choose({ name, mimeType: '', buffer: Buffer.from('1e-8\nnan') });
  await expect(app.answer).toContainText(/1 of 2 results is NaN.*Imported, not computed here/s);
  await expect(app.headline).toContainText(`float32, imported from ${name}`);
  await expect(app.page.locator('.annotation-text', { hasText: 'imported' })).toContainText(name);
  const picture = String((await app.export('Plot as SVG')).buffer);
  const readTexts = (svg) =>
    Array.from(
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text'),
      (text) => text.textContent,
    );
  expect(await app.page.evaluate(readTexts, picture)).toContain(`float32, imported from ${name}`);
});
