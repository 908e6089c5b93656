import { checkAccess, checkFits } from './check-access.ts';
import { expect, test } from './fixtures.ts';

// The browser runs without WebGL in every test.

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 }, reducedMotion: 'reduce' });

    test('no view has a serious violation or scrolls sideways', async ({ opened: app }) => {
      const { page } = app;
      const check = (name, ready) => checkAccess(page, name, ready);

      await app.click('Grid');
      await app.addTarget();
      await check('Explore', app.card('Comparison'));
      await checkFits(page.locator('.tabs, .wide'), 'the tabs and the comparison');
      await app.click(/no NPU found/);
      await check('agents', page.getByRole('dialog'));
      await app.click('Close');
      await app.click(/^Remove float32/);
      await app.click('Sweep');
      await app.click('All 65,536 float16 inputs');
      await check('Sweep', app.card('The worst inputs'));
      await checkFits(page.locator('.wide'), 'the tables of Sweep');
      await app.click('Device');
      await app.click('Speed');
      await app.click('Measure');
      await check('Speed', app.card('Medians by size'));
      await app.click('Support');
      await check('Support', app.card('Support'));
      await app.click('Accuracy');
      await app.click(/^Survey/);
      await expect(app.cell(/^≤ .* asin, float32/).first()).toBeVisible();
      await app.click('Stop');
      await check('Accuracy', app.card('Accuracy'));
      await app.click('Lessons');
      await app.click(/^1\. What/);
      await app.guess();
      await check('Lessons', page.locator('.number-line'));
      await app.click('Edit a copy');
      await check('a draft', app.field('Question'));
      await app.click('Help');
      await check('Help', page.getByRole('heading', { level: 1 }).last());
      await app.click('Present');
      await expect(page.locator('.slide')).toBeVisible();
      await page.keyboard.press('Space');
      await check('Present', page.getByRole('heading', { name: /^It reads/ }));
    });
  });
}

test('a term explains itself on focus, and a dialog gives the focus back', async ({ opened: app }) => {
  await app.button('lost to 0').focus();
  await app.page.keyboard.press('Tab');
  await expect(app.page.getByRole('tooltip').filter({ hasText: 'leading decimal digits' })).toBeVisible();

  for (const [opener, item] of [
    [/no NPU found/],
    [/^Export/, 'torch_npu script'],
    [/^\+ Add/, 'An output'],
  ]) {
    await (item ? app.pickFromMenu(opener, item) : app.click(opener));
    await expect(app.button('Close')).toBeFocused();
    await app.page.keyboard.press('Escape');
    await expect(app.button(opener)).toBeFocused();
  }
});
