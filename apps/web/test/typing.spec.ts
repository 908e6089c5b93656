import { drive, expect, test } from './fixtures.ts';

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('Share, tapped at once, has the value that is being typed in a cell', async ({
    opened: app,
    context,
  }) => {
    await app.enter('0.1, 0.2');
    await app.click('Grid');
    await app.grid.getByRole('gridcell', { name: '0.2' }).tap();
    await app.page.keyboard.type('0.61');
    await app.button('Share').tap();
    const link = await app.copied(() => app.button('Copy link').tap());
    const other = drive(await context.newPage());
    await other.page.goto(link);
    await expect(other.column(1)).toHaveText(['0.1', '0.61']);
  });
});

test('half-typed values leave the dtype alone, and are one step of Undo', async ({ opened: app }) => {
  await app.click('Text');
  await app.typeSlowly('Values', '0.5, inf');
  await expect(app.column(1)).toHaveText(['0.5', 'Inf']);
  await app.expectPressed('float32');
  await app.click('Undo');
  await expect(app.card('Elements')).toContainText('1,001 elements');
  await expect(app.button('Undo')).toBeDisabled();
});

test('text that is left unfinished stays in its field, and changes nothing', async ({ opened: app }) => {
  await app.click('Text');
  await app.typeSlowly('Values', '0.5, in');
  await app.field('Values').blur();
  await expect(app.card('Elements')).toContainText('1,001 elements');
  await app.expectPressed('float32');
  await expect(app.field('Values')).toHaveValue('0.5, in');
  await expect(app.card('Tensor')).toContainText('“in” is not a number');
});

test('a half-typed shape loses neither edits nor elements', async ({ opened: app }) => {
  await app.fill('Shape', '4, 6');
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '-1', exact: true }).click();
  await app.page.keyboard.type('0.61\n');
  for (const [typed, shape] of [
    ['4, 6', '4, 6'],
    ['2, -1', '2, 12'],
  ]) {
    await app.typeSlowly('Shape', typed);
    await app.page.keyboard.press('Enter');
    await app.expectValue('Shape', shape);
    await expect(app.card('Elements')).toContainText('24 elements');
    await expect.poll(async () => (await app.plotted())[1].x).toContain(0.61);
  }
});

test('a print that is pasted over the text brings its own shape and dtype', async ({ opened: app }) => {
  await app.enter('tensor([0.1, 0.2, 0.3, 0.4, 0.5, 0.6], dtype=torch.float32)');
  await app.fill('Shape', '2, 3');
  await app.fill('View', '.T');
  await app.click('float16');
  await app.field('Values').click();
  await app.page.keyboard.press('Control+A');
  await app.paste('tensor([[0.1, 0.2], [0.3, 0.4], [0.5, 0.75]], dtype=torch.float32)');
  await expect(app.column(1)).toHaveText(['0.1', '0.2', '0.3', '0.4', '0.5', '0.75']);
  await app.expectValue('Shape', '3, 2');
  await app.expectValue('View', '');
  await app.expectPressed('float32');
});

test('Left and Right leave a cell that is typed over, and move the caret in one that was opened', async ({
  opened: app,
}) => {
  const { keyboard } = app.page;
  await app.enter('[[0.1, 0.2, 0.3]]');
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '0.2' }).click();
  for (const [typed, key] of [
    ['0.5', 'ArrowRight'],
    ['0.6', 'ArrowLeft'],
  ]) {
    await keyboard.type(typed);
    await keyboard.press(key);
  }
  await keyboard.press('F2');
  await expect(app.grid.getByRole('textbox')).toHaveValue('0.5');
  await keyboard.press('End');
  await keyboard.press('ArrowLeft');
  await keyboard.type('2\n');
  await expect(app.column(1)).toHaveText(['0.1', '0.25', '0.6']);
});

test('the operator picker finds short and aclnn names, and a second search replaces the first', async ({
  opened: app,
}) => {
  async function pickFirstMatch(name) {
    await expect(app.page.locator('[data-combobox-selected]')).toHaveText(new RegExp(`^${name}aclnn`));
    await app.page.keyboard.press('Enter');
    await expect(app.card('What to run')).toContainText(`${name}(x) =`);
  }

  await app.operator.click();
  for (const [name, start] of [
    ['tanh', () => {}],
    ['exp', () => {}],
    ['erf', () => app.operator.click()],
  ]) {
    await start();
    await app.page.keyboard.type(name);
    await expect(app.operator).toHaveValue(name);
    await pickFirstMatch(name);
  }

  for (const [pasted, name] of [
    ['sin', 'sin'],
    ['aclnnInplaceRsq', 'rsqrt'],
    ['tanh', 'tanh'],
  ]) {
    await app.operator.fill(pasted);
    await pickFirstMatch(name);
  }
  await expect(app.card('What to run')).toContainText('Derivative: 1 − tanh²(x)');
});
