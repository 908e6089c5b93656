import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { drop } from './files.ts';
import { asinLink, expect, FIRST_NPU, test } from './fixtures.ts';

const sample = (name) =>
  fileURLToPath(new URL(`../../../packages/shared/test/cases/files/${name}`, import.meta.url));

test('a tensor comes in by paste, picker and drop, and a refusal changes nothing', async ({
  opened: app,
}) => {
  await app.paste("tensor([[0.5000, 0.2500]], device='npu:0', dtype=torch.float16)");
  await expect(app.column(1)).toHaveText(['0.5', '0.25']);
  await expect(app.button('float16')).toHaveAttribute('aria-pressed', 'true');
  await app.expectValue('Shape', '1, 2');

  await app.fill('Values', 'tensor([0.1, ..., 0.9])');
  await expect(app.card('Tensor')).toContainText('Line 1, column 14: the print left values out');
  await app.open(sample('truncated.npy'));
  await expect(app.page.getByRole('alert')).toContainText('truncated.npy is shorter than its shape needs');
  await expect(app.column(1)).toHaveText(['0.5', '0.25']);

  await app.choose(sample('two.npz'));
  await expect(app.page.getByRole('dialog')).toContainText('Which tensor of two.npz?');
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /no Inf or NaN$/ })
    .first()
    .click();
  await expect(app.card('Tensor')).toContainText('two.npz: ');

  await drop(app.page, { name: 'input_x.bin', buffer: readFileSync(sample('input_x.bin')) });
  await app.click('float16', app.page.getByRole('dialog'));
  await expect(app.column(1)).toHaveText(['0.0236', '0.901', '-0.712', '0.8975', '-0.3762', '-0.1533']);

  // A view that takes no file opens it in Explore, and stays if the file is bad.
  await app.click('Sweep');
  await expect(app.answer).toContainText('quick look');
  await drop(app.page, { name: 'cut.npy', buffer: readFileSync(sample('truncated.npy')) });
  await expect(app.page.getByRole('alert')).toContainText('cut.npy is shorter than its shape needs');
  await expect(app.page).toHaveURL(/view=sweep/);
  await drop(app.page, { name: 'x.txt', buffer: Buffer.from('0.125 0.25 0.5') });
  await expect(app.column(1)).toHaveText(['0.125', '0.25', '0.5']);
});

test('the grid works as a spreadsheet does', async ({ opened: app }) => {
  const { keyboard } = app.page;
  const inputs = (text) => expect(app.column(1)).toHaveText(text.split(' '));
  await app.enter('1 2 3 4 5 6 7 8');
  await app.fill('Shape', '2, -1, 2');
  await app.expectValue('Shape', '2, 2, 2');
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '1', exact: true }).click();
  await keyboard.type('2^-1');
  await keyboard.press('Tab');
  await keyboard.type('0.25\n');
  await inputs('0.5 0.25 3 4 5 6 7 8');

  await keyboard.press('Control+A');
  await keyboard.press('Control+C');
  await expect.poll(app.clipboard).toBe('0.5\t0.25\n3\t4\n');
  await app.page.getByLabel('Axis 0').fill('1');
  await app.grid.getByRole('gridcell', { name: '6' }).click();
  await keyboard.press('Control+V');
  await expect(app.card('Tensor')).toContainText('The pasted block is 2 × 2, and there is room for 2 × 1');
  await keyboard.press('ArrowLeft');
  await keyboard.press('Control+V');
  await inputs('0.5 0.25 3 4 0.5 0.25 3 4');
  await keyboard.press('Control+Z');
  await inputs('0.5 0.25 3 4 5 6 7 8');
  await keyboard.press('Control+Shift+Z');
  await inputs('0.5 0.25 3 4 0.5 0.25 3 4');

  await keyboard.type('oops\n');
  await expect(app.card('Tensor')).toContainText('“oops” is not a number');
  await expect(app.grid.getByRole('textbox')).toHaveValue('oops');
  await keyboard.press('Escape');
  await inputs('0.5 0.25 3 4 0.5 0.25 3 4');
});

test('a view reaches aclCreateTensor uncopied, and the rest of the storage stays', {
  tag: '@native',
}, async ({ app, launch }) => {
  const agent = await launch(['--cann', STAND_IN['8.1']]);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  await app.fill('Shape', '4, 6');
  await app.fill('View', '[1:, ::2].T');
  await app.pickInPlace();
  await expect(app.answer).toContainText('All 15 elements of the storage outside the view are untouched');
  expect(agent.box.log('aclCreateTensor').at(-1)).toBe(
    'aclCreateTensor dtype=0 shape=3,3 strides=2,6 offset=6 stored=24',
  );
});

test('every one of four million elements can be reached, and the worst is plotted', async ({
  opened: app,
}) => {
  await app.fill('Shape', '4000000');
  await expect(app.card('Elements')).toContainText('4,000,000 elements');
  const worst = Number(/it is (\d+) ULP off/.exec(await app.answer.textContent())[1]);
  await app.click('ULP', app.card('Plot'));
  await expect.poll(async () => Math.round(10 ** Math.max(...(await app.plotted())[2].y))).toBe(worst);
  expect((await app.plotted())[2].y.length).toBeLessThan(2000);

  await app.fill('Go to index', '3,141,592');
  await expect(app.table.getByRole('row', { selected: true })).toContainText('3141592');
  await app.table.hover();
  await app.page.mouse.wheel(0, 48);
  await expect(app.column(0).first()).toHaveText('3141590');
  await app.table.press('End');
  await expect(app.column(0).last()).toHaveText('3999999');
  await app.page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
  await expect(app.column(0).first()).toHaveText('0');

  await app.click('Grid');
  await expect(app.grid.getByRole('row').last()).toHaveText('39999991');
});

test('a pasted block lands cell for cell, or is refused by its cell', async ({ opened: app }) => {
  const inputs = (text) => expect(app.column(1)).toHaveText(text.split(' '));
  await app.enter('[[1, 2], [3, 4]]');
  await app.click('Grid');
  await app.grid.getByRole('gridcell', { name: '1', exact: true }).click();
  await app.paste('5\t\r\n7\t8\r\n');
  await expect(app.card('Tensor')).toContainText('row 1, column 2 of the block is blank');
  await app.paste('0,5');
  await expect(app.card('Tensor')).toContainText('is “0,5”, which can be read in two ways');
  await inputs('1 2 3 4');

  await app.page.evaluate(() =>
    navigator.clipboard.write([
      new ClipboardItem({
        'text/plain': '0,5\r\n0,25\r\n',
        'text/html': '<table><tr><td>0,5</td></tr><tr><td>0,25</td></tr></table>',
      }),
    ]),
  );
  await app.page.keyboard.press('Control+V');
  await inputs('0.5 2 0.25 4');
});

test('the longest numbers keep their size and both their parts', async ({ opened: app }) => {
  const tiny = '-2.2250738585072014e-308';
  const shownTiny = String.raw`-2(\.2\d*)?(…|014)e-308`;
  const cases = [
    ['float64', tiny, shownTiny],
    ['complex128', `${tiny}${tiny}j`, `${shownTiny}${shownTiny}j`],
    ['int64', '-9223372036854775808', String.raw`-9223372036854775808|-9\.22\d*…e18`],
  ];
  const listClipped = () =>
    app.page
      .locator('[role=grid] tbody td:not(.text)')
      .evaluateAll((cells) =>
        cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
      );
  await app.pick('Operator', /^tan/);
  for (const [dtype, value, shown] of cases) {
    const row = `[${Array(4).fill(value).join(', ')}]`;
    await app.enter(`array([${row}, ${row}], dtype=${dtype})`);
    await expect(app.column(1).first()).toHaveAttribute('title', value);
    await app.click('Grid');
    for (const width of [1440, 390]) {
      await app.page.setViewportSize({ width, height: 900 });
      for (const table of [app.grid, app.table])
        await expect(table.getByTitle(value).first()).toHaveText(new RegExp(`^(${shown})$`));
      await expect.poll(listClipped).toEqual([]);
    }
  }
});
