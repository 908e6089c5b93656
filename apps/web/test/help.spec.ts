import { asinLink, expect, test } from './fixtures.ts';

test('Help opens at the view’s page, works without the agent, and keeps the experiment', async ({
  app,
  launch,
}) => {
  const { page } = app;
  const agent = await launch();
  await page.goto(asinLink(agent));
  const article = page.getByRole('article');
  const heading = (name) => article.getByRole('heading', { name, exact: true });
  await app.enter('0.74');
  await app.click('Device');
  await app.click('Speed');
  await app.click('Help');
  await expect(heading('Speed')).toBeInViewport();
  await expect(app.button('Explore')).toBeInViewport();
  await app.click('中文');
  await expect(heading('速度')).toBeVisible();
  await app.stopAgent(agent);

  await page.getByRole('link', { name: 'Security', exact: true }).click();
  await expect(page.locator('main')).toContainText('本页只有英文版');
  await app.click('English');
  await article.getByRole('link', { name: 'limits' }).click();
  await expect(heading('Limits')).toBeInViewport();
  await expect(heading('Architecture')).not.toBeInViewport();
  await page.goBack();
  await expect(heading('Security')).toBeVisible();
  await page.goBack();
  await expect(heading('Long jobs')).toBeAttached();
  await app.click('Explore');
  await app.click('Text');
  await expect(app.field('Values')).toHaveValue('0.74');

  await page.evaluate(() => location.assign('#view=help&topic=<b>gone'));
  await expect(page.locator('main')).toContainText('The manual has no page named “<b>gone”');
});
