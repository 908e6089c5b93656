import { checkFits } from './check-access.ts';
import { asinLink, expect, test } from './fixtures.ts';

const product = ({ page }) => page.getByRole('combobox', { name: 'Product' });
const status = ({ page }) => page.locator('.status');

async function typeInto({ page }, field, text) {
  await field.click();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('a typed chip picks its product, 910B picks none, and the mark travels with the result', async ({
  opened: app,
}) => {
  const { page } = app;
  await expect(status(app)).toContainText('no NPU · simulating');
  await expect(status(app).locator('.dot')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await typeInto(app, app.operator, 'tanh');

  await typeInto(app, product(app), '910B');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    /^Atlas A2 910B1 to B4/,
    /^Atlas training series 910A/,
  ]);
  await expect(page.getByText('Most people mean Atlas A2')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(product(app)).toBeFocused();
  await page.keyboard.type('ascend310p3');
  await page.keyboard.press('Enter');
  await expect(product(app)).toContainText('Atlas inference series 310P');

  await expect(app.answer).toContainText('not measured on an NPU · undocumented');
  for (const item of ['Result as .npy', 'Table as CSV', 'Everything as JSON'])
    expect(String((await app.export(item)).buffer), item).toContain('Undocumented: Huawei does not list');
  await app.open(await app.export(/^Save/));
  await expect(app.answer).toContainText(/Recorded · Simulated.* · undocumented/);
});

test('a sweep keeps the mark across a reload', async ({ opened: app }) => {
  await app.click('Sweep');
  await typeInto(app, app.operator, 'sqrt');
  await typeInto(app, product(app), '310P');
  await app.fill('From', '1');
  await app.fill('To', '1.0001');
  await app.click(/^Sweep [\d,]+ inputs/);
  await expect(app.page.getByText(/All [\d,]+ values were tried/).first()).toBeVisible();
  await app.page.reload();
  await expect(app.button(/not measured on an NPU · undocumented/).first()).toBeVisible();
});

test('Support leads with a sentence, and its key has every mark', async ({ opened: app }) => {
  await app.click('Device');
  await app.click('Support');
  for (const [name, sentence] of [
    [/^Atlas A2 \(910B1/, 'All 54 operators should run on Atlas A2 (910B1 to B4)'],
    [/\(310P\)/, '39 of 54 operators should run on Atlas inference series (310P), and 15 more may'],
    [/\(310B\)/, '12 of 54 operators should run on Atlas 200I/500 A2 (310B)'],
  ]) {
    await app.click(name);
    await expect(app.card('Support').getByRole('heading')).toHaveText(sentence);
    for (const form of await app.button(/^(in place|\w+ output)$/).all()) {
      await form.click();
      await expect(form).toHaveAttribute('aria-pressed', 'true');
      const marks = await app.page.locator('.matrix td button').allTextContents();
      expect(new Set(await app.page.locator('.matrix-key span').allTextContents())).toEqual(new Set(marks));
    }
  }
  await app.page.setViewportSize({ width: 1280, height: 800 });
  await app.click(/^Ascend 950/);
  await app.click('separate output');
  await expect(app.page.getByRole('columnheader', { name: 'float4_e1m2' })).toBeVisible();
  await checkFits(app.page.locator('.wide'), 'the dtypes of the 950');
});

test('a talk does not count undocumented operators as supported', async ({ app, sharedAgent }) => {
  await app.page.goto(asinLink(sharedAgent, { device: 'sim:310p', product: '310p' }));
  await expect(product(app)).toContainText('310P');
  await app.click('Present');
  const slide = app.page.locator('.slide');
  await expect(slide.locator('footer')).toContainText('310P');
  await app.click('Set up…');
  await app.page.getByLabel('The supported operators').check();
  await app.page.getByLabel('Conclusion').uncheck();
  await app.click('Close');
  await app.page.keyboard.press('End');
  await expect(slide).toContainText(/39 of these 54 .*\(✓\) tanh.*\(✓\) undocumented/s);
  await expect(slide.locator('footer')).toBeInViewport({ ratio: 1 });
});
