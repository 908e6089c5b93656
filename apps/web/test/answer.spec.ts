import { expect, test } from './fixtures.ts';

const WORDS = {
  'en-GB': {
    result: 'Result',
    comparison: 'Comparison',
    question: 'Which dtype is best for tanh?',
    operator: 'Operator',
    text: 'Text',
    values: 'Values',
    overflow: 'float16: 2 of 4 results are Inf',
    cause: 'The cause is the dtype: at x = 13 the true answer is 442413, and float16 ends at 65504.',
    band: 'float16: Inf from 11.09',
  },
  'zh-CN': {
    result: '结果',
    comparison: '对比',
    question: 'tanh 用哪种数据类型最准？',
    operator: '算子',
    text: '文本',
    values: '数值',
    overflow: 'float16：4 个结果中有 2 个是 Inf',
    cause: '原因在数据类型：x = 13 处的真实答案是 442413，而 float16 最大只到 65504。',
    band: 'float16：从 11.09 起是 Inf',
  },
};

for (const [locale, words] of Object.entries(WORDS)) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1280, height: 720 } });

    test('tanh ranks float32 above float16 above bfloat16, and an overflow is the first line', async ({
      app,
      sharedAgent,
    }) => {
      await app.page.goto(sharedAgent.link);
      const rows = app.card(words.comparison).locator('tbody tr');
      await app.openExample(words.question);
      await expect(app.page.locator('.annotation-text').first()).toContainText('tanh(x)');
      await expect(rows.locator('td:first-child')).toHaveText(['float32', 'float16', 'bfloat16']);
      // With 24, 11 and 8 bits, one rounding leaves at least 7.2, 3.3 and 2.4 digits, and typically a little more.
      await expect(rows.locator('td:nth-child(4)')).toHaveText([
        /^7\.[2-9]$/,
        /^3\.[3-9]$/,
        /^(2\.[4-9]|3\.[0-2])$/,
      ]);

      // float32 stays selected, and its answer is right.
      await app.pick(words.operator, /^exp\s*aclnnExp\b/);
      await app.click(words.text);
      await app.fill(words.values, '1, 2, 13, 14');
      const answer = app.card(words.result);
      await expect(answer.getByRole('heading')).toHaveText(words.overflow);
      expect((await answer.innerText()).split('\n')[0]).toBe(words.overflow);
      await expect(answer).toContainText(words.cause);
      await expect(rows.locator('td:first-child')).toHaveText(['float32', 'bfloat16', 'float16']);
      await expect(app.page.locator('.js-plotly-plot')).toContainText(words.band);
      await expect(app.page.locator('.js-plotly-plot')).toBeInViewport({ ratio: 1 });
    });
  });
}

test('a wrong answer leads to its elements, to a wider dtype and into the exports', async ({
  opened: app,
}) => {
  await app.pick('Operator', /^rsqrt/);
  await app.pickDtype('float16');
  await app.enter('0.25, 1e-12, inf, 0.5');
  await expect(app.headline).toHaveText('1 of 4 results is Inf');
  await expect(app.answer).toContainText('1 of 4 inputs is too small for float16, and stored as 0');
  await expect(app.card('Would it pass?').locator('summary').first()).toHaveText(
    /Finite.*fails.*No kernel could pass in float16/,
  );
  for (const item of ['Result as .npy', 'Table as CSV', 'Everything as JSON', 'Plot as SVG'])
    expect(String((await app.export(item)).buffer), item).toContain('1 of 4 results is Inf');

  await app.click('Compare with float32');
  await expect(app.comparisonRows).toHaveText([/^float32/, /^float16/]);
  await expect(app.button('Compare with float32')).toBeHidden();
  await app.comparisonRows.first().getByRole('button').click();
  await expect(app.column(2)).toContainText(['2', '1000000']);
  await app.comparisonRows.getByTitle('List these elements').click();
  await expect(app.table.locator('tbody tr')).toHaveText([/^11e-12Inf1000000/]);
});

test('the worst element follows the scale, and there is a way back to it', async ({ opened: app }) => {
  const scale = (name) => app.click(name, app.page.getByRole('group', { name: 'Scale of errors' }));
  await app.pick('Operator', /^sqrt/);
  await app.enter('1, 1000000, 2.25');
  // The errors are 2^-9, 0.5 and 2.5 · 2^-10. In ULP they are 16,384, 8,192 and 20,480.
  await app.importOutput('1.001953125, 1000.5, 1.50244140625');
  await expect(app.inspector).toContainText(/Element 0the worst.*Correct digits2\.7/s);
  await scale('absolute');
  await expect(app.inspector).toContainText(/Element 1the worst.*Absolute error5\.0e-1/s);
  await expect(app.column(4)).toHaveText(['2.0e-3', '5.0e-1', '2.4e-3']);

  await app.click("Show the kernel's error");
  await expect(app.inspector).toContainText('Element 2the worst');
  await expect(app.column(4)).toHaveText(['16384.0', '8192.0', '20480.0']);
  await expect(app.card('Elements by error (ULP)')).toBeVisible();

  await app.column(1).first().click();
  await scale('absolute');
  await expect(app.inspector).toContainText('Element 0');
  await app.click('Back to the worst');
  await expect(app.inspector).toContainText('Element 1the worst');
});
