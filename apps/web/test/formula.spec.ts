import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, DEVICES, expect, test } from './fixtures.ts';

const GELU = '0.5 * x * (1 + tanh(0.7978845608 * (x + 0.044715 * x**3)))';

const formulaField = ({ page }) => page.getByRole('combobox', { name: 'Operator or formula' });

for (const { name, origin, tag, place } of DEVICES) {
  test(`on ${name}, 1 + tanh(…) zeroes the tail of a float16 GELU, and the built-in keeps more`, {
    tag,
  }, async ({ app, launch }) => {
    const { page } = app;
    await page.goto(asinLink(await launch(place ? ['--cann', STAND_IN['8.5']] : []), place));
    await formulaField(app).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type(GELU);
    await app.pickDtype('float16');
    await app.fill('From', '-6');
    await app.fill('To', '6');

    // NumPy in float16 gives 0 for 202 of linspace(-6, 6, 1001), and for every float16 input up to -3.586.
    await expect(app.headline).toHaveText('202 of 1,001 results are lost to 0');
    await expect(app.answer).toContainText(origin);
    await expect(app.card('Plot')).toContainText('float16: lost to 0 below -3.585');
    const steps = page.getByRole('toolbar', { name: 'Steps' }).getByRole('button');
    await expect(steps).toHaveCount(8);
    await expect(steps.and(page.locator('[data-tone=wrong]'))).toHaveText([
      /^tanh\(…\)aclnnTanh-1 to 1rounds to -1$/,
      /^1 \+ …aclnnAdds0 to 2cancels to 0$/,
    ]);

    // At x = -4.8, 1 + tanh(…) is 3.5264e-7, and the true answer is -8.4634e-7.
    await app.fill('Go to index', '100');
    await expect(app.inspector).toContainText(
      /Element 100.*It was tanh\(…\)\..*Then 1 \+ tanh\(…\) cancels/s,
    );
    await expect(app.inspector.locator('tr[data-blamed]')).toContainText('tanh(…)-1');
    await expect(app.inspector.locator('tr[data-faulty]')).toHaveText([
      /^1 \+ …03\.526\d*…?e-7$/,
      /^… \* …-0-8\.463\d*…?e-7$/,
    ]);
    await expect(app.card('Where the error comes from')).toContainText(
      /tanh\(…\)\+.*Device − true\+8\.46e-7/s,
    );
    await steps.first().focus();
    for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await expect(app.inspector.getByRole('img', { name: 'tanh(…): 0xbc00' })).toBeVisible();

    // Rounded once to float16, the tanh form is 0 for 60 of those inputs.
    await app.click('Compare with gelu(x)');
    await expect(app.comparisonRows.locator('td:first-child')).toHaveText([/^gelu\(x\)/, /^0\.5 \* x/]);
    await expect(app.comparisonRows.locator('td:nth-child(3)')).toHaveText(['60', '202']);
    await expect(app.button('Compare with gelu(x)')).toBeHidden();
    await expect(app.card('Plot')).toContainText(/gelu\(x\): lost to 0 below -5\.28/);
    // The two results share one true answer.
    await expect.poll(async () => (await app.plotted()).filter(({ yaxis }) => yaxis === 'y').length).toBe(3);
  });
}

test('two inputs that broadcast are a heat map, whose cells can be inspected, zoomed and saved', async ({
  opened: app,
}) => {
  const { page } = app;
  await app.pickDtype('float16');
  await formulaField(app).fill('mul');
  for (const [name, values] of [
    ['x', '[[300], [2], [0.0001]]'],
    ['y', '400, 0.0001, 3, nan'],
  ]) {
    const card = app.card(`Tensor ${name}`);
    await app.click('Text', card);
    await card.getByRole('textbox', { name: 'Values' }).fill(values);
  }
  await expect(app.headline).toContainText('1 of 12 results is Inf, 1 is lost to 0');
  await expect(app.card('Plot')).toContainText(/mul\(x, y\).*Inf.*lost to 0.*no finite true answer/);

  // The error map's bottom left cell is 0.0001 × 0.0001, which is below float16's smallest number, 6e-8.
  const errorMap = page.locator('.nsewdrag').nth(1);
  await errorMap.click({ position: { x: 20, y: (await errorMap.boundingBox()).height - 20 }, force: true });
  await expect(app.inspector).toContainText(
    /Element 9 · \[2, 1\].*You gave x0\.0001You gave y0\.0001.*Device0/s,
  );
  await app.click('y', app.table);
  await expect(app.column(2)).toContainText(['0.0001', '0.0001', '0.0001', '3']);
  // Without its sign bit, the product stays as it is only if the flip went to y's cell.
  await app.inspector.getByRole('toolbar', { name: /^y:/ }).getByRole('button').first().click();
  await expect(app.inspector).toContainText(/You gave x0\.0001You gave y-0\.0001/);

  await app.drag([0.75, 0.3], [0.98, 0.45]);
  await expect(app.button('Zoom out')).toBeVisible();
  await expect(page.locator('.xtick')).toHaveText(['300']);
  expect(String((await app.export('Plot as SVG')).buffer)).toMatch(/<image [^>]*data:image\/png/);

  await page.getByRole('combobox', { name: 'What the axes show' }).selectOption('against y');
  await expect.poll(async () => (await app.plotted()).some(({ yaxis }) => yaxis === 'y2')).toBe(true);
  await expect(app.button('Zoom out')).toBeHidden();
});

test('a formula and its rewrite go into a link and through Sweep, and two tensors are turned away there', async ({
  opened: app,
}) => {
  const { page } = app;
  await app.openExample('How exact is pow?');
  await expect(app.inspector).toContainText('You gave y');
  // The table follows the selection, although it has just become ten times shorter.
  await app.openExample('Why is 0.001 × 100000 Inf?');
  await expect(app.inspector).toContainText(/Element 0.*other = 100000 becomes Inf in float16/s);
  await expect(app.column(0).first()).toHaveText('0');

  await app.openExample('Is softplus safe in float16?');
  await app.click('Compare with softplus(x)');
  await app.click(/^Remove .*float32/);
  await page.goto(await app.shareLink());
  await page.reload();
  await expect(app.comparisonRows.locator('td:first-child')).toHaveText([/^softplus/, /^log/]);

  // NumPy's float16 is finite and not 0 from -7.6211 to 11.086.
  await app.click('Sweep');
  await expect(app.answer).toContainText(/from -7\.6211 to 11\.086.*exp\(x\) should be 65758\.9/s);
  await expect(app.answer).toContainText('-17.328 to 65504');
  await expect(page.getByText('Underlined: the step most to blame')).toHaveCount(0);
  await formulaField(app).fill('x * y');
  await expect(page.getByText(/this formula has 2: x, y/).first()).toBeVisible();
});
