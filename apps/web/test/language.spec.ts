import { asinLink, expect, test } from './fixtures.ts';

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page, its errors and its diagnoses are Chinese, until English is chosen', async ({
    app,
    sharedAgent,
  }) => {
    await app.page.goto(asinLink(sharedAgent));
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
