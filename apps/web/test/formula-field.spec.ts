import { expect, test } from './fixtures.ts';

test('a formula is typed key by key, with completion and mistakes, as one step of Undo', async ({
  opened: app,
}) => {
  const { page, operator: field } = app;
  const { keyboard } = page;
  const card = app.card('What to run');
  const underlined = card.locator('u');

  // The keys pass through a picked operator and through a tensor e, and neither leaves a trace.
  await field.click();
  await keyboard.type('log');
  await expect(card).toContainText('log(x) =');
  await keyboard.type('(x) + e');
  await expect(app.card(/^Tensor e\b/)).toBeVisible();
  await keyboard.type('x');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    /^expaclnnExp/,
    /^exp2/,
    /^expm1/,
    /^expit/,
  ]);
  await keyboard.press('Enter');
  await keyboard.type('x * 20');
  await expect(field).toHaveValue('log(x) + exp(x * 20');
  await expect(field).toHaveAccessibleDescription('This “(” is not closed.');
  await expect(underlined).toHaveText('(');
  await expect(app.card('Elements')).toBeVisible();
  await keyboard.type('0）');
  await keyboard.press('Enter');
  await expect(card).toContainText('4 calls, as torch_npu would make them');
  await expect(app.card(/^Tensor e\b/)).toBeHidden();
  // exp(200) is past float32.
  await expect(underlined).toHaveText('exp(x * 200）');

  await app.click('Undo');
  await expect(field).toHaveValue('asin');
  await expect(app.button('Undo')).toBeDisabled();

  await field.click();
  await keyboard.type('t = x.dou');
  await page.getByRole('option', { name: /^double/ }).click();
  await keyboard.press('Enter');
  await keyboard.type('1 + gelu(t)');
  await expect(field).toHaveValue('t = x.double()\n1 + gelu(t)');
  await expect(app.answer).toContainText(
    /\(simulated\)Step 2, gelu\(t\) \(aclnnGelu\):aclnnGelu does not take/,
  );
  await expect(underlined).toHaveText('gelu(t)');

  // Refused text stays in its field, and the Experiment goes back to what it was before the first key.
  await keyboard.type(' ^ 2');
  await field.blur();
  await expect(field).toHaveAccessibleDescription('Write a power with **, as in x ** 2.');
  await expect(app.card('Elements')).toBeVisible();
  await app.click('Browse');
  await page.getByRole('option', { name: /^tanh/ }).click();
  await expect(field).toHaveValue('tanh');
  await expect(card).toContainText('tanh(x) =');

  // A click counts when an edit moves its button during the press, but not when the pointer moves away.
  async function press(dtype) {
    await app.button(dtype, page.getByRole('group', { name: 'Input dtype' })).hover();
    await page.mouse.down();
  }
  await field.fill('x + y');
  await expect(app.card(/^Tensor y\b/)).toBeVisible();
  await press('float16');
  await keyboard.press('Control+Z');
  await expect(app.card(/^Tensor y\b/)).toBeHidden();
  await page.mouse.up();
  await app.expectPressed('float16');
  await press('bfloat16');
  await page.mouse.move(5, 5, { steps: 2 });
  await page.mouse.up();
  await app.enter('0.5');
  await expect(app.column(1)).toHaveText(['0.5']);
  await app.expectPressed('float16');
});
