import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Once `ready` shows, the page must have no serious violation, and must not scroll sideways. */
export async function checkAccess(page, name, ready) {
  await expect(ready).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.mouse.move(0, 0);
  // Plotly's thousands of points are one image to a screen reader.
  const { violations } = await new AxeBuilder({ page })
    // The other mode opens a second page for each check, which only a page with frames needs.
    .setLegacyMode()
    .exclude('.main-svg')
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}

/** No part of `scrollers` may lie beyond their right edge. */
export async function checkFits(scrollers, name) {
  const hidden = await scrollers.evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  expect.soft(new Set(hidden), name).toEqual(new Set([0]));
}
