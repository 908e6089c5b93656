import { checkAccess } from './check-access.ts';
import { expect, test } from './fixtures.ts';

test('Formats shows a number in every format and a tensor at every scale, without an agent', async ({
  app,
  sharedAgent,
  context,
}) => {
  const { page } = app;
  // Without its token, the page has no agent.
  await page.goto(`${sharedAgent.link.split('#')[0]}#view=formats`);
  const numbers = app.card('Number');
  const rowOf = (name, card = numbers) => card.getByRole('row').filter({ has: app.button(name) });
  await expect(rowOf('float16')).toContainText(/1\.5996094 × 2-40\.09997558594-2\.4e-53\.6$/);
  await expect(numbers).toContainText('float16 stores exactly 0.0999755859375');

  await app.field('Number').fill('');
  await page.keyboard.type('5e2');
  await expect(rowOf('float8_e4m3fn')).toContainText(/NaN.*overflows/);
  await page.keyboard.type('x');
  await expect(numbers.getByRole('alert')).toContainText('still show 5e2');

  await app.field('Number').fill('1');
  await app.click('Bit 14 (exponent) is 0', rowOf('float16'));
  await expect(app.field('Number')).toHaveValue('Inf');
  await app.click(/^Next number down 65504/);
  await expect(rowOf('bfloat16')).toContainText('65536');

  await app.click('More formats');
  await app.field('Number').fill('1');
  await app.click('hifloat8', numbers);
  await expect(app.button(/\(prefix\)/, rowOf('hifloat8'))).toHaveCount(4);
  // The line runs from 0.6875 to 1.625 here, so nine tenths of it are at 1.53.
  const { x, y, width } = await page.getByRole('slider', { name: 'numbers of hifloat8' }).boundingBox();
  await page.mouse.move(x + width / 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(app.field('Number')).toHaveValue(/^1\.53/);
  await expect(numbers).toContainText('hifloat8 stores exactly 1.5,');
  await app.field('The bits of hifloat8 in hex').fill('6e');
  await expect(app.field('Number')).toHaveValue('32768');
  await expect(app.button(/\(prefix\)/, rowOf('hifloat8'))).toHaveCount(2);

  // A normal distribution has 20.1% of its values below ln(2^-25), which is 0.839 deviations under the mean.
  const fit = app.card('Does this tensor fit?');
  await app.click('float16', fit);
  await expect(fit).toContainText(/No\. In float16, 20\.[01]% of the values are lost to 0/);
  await app.click('Best scale for float16');
  await expect(fit).toContainText('Yes. Scaled by 2097152 in float16');
  await page.getByRole('slider', { name: 'Scale by' }).press('ArrowRight');
  await expect(fit).toContainText('< 0.1% of the values overflow');
  await checkAccess(page, 'Formats', app.card('Limits'));

  const chooser = page.waitForEvent('filechooser');
  await app.click('Use my tensor…');
  await (await chooser).setFiles({ name: 'g.csv', mimeType: '', buffer: Buffer.from('1e-9\n0.1\n0\n7e4\n') });
  await expect(fit).toContainText('25.0% of the values overflow, and 25.0% are lost to 0');
  await page.getByRole('slider', { name: 'Scale by' }).press('ArrowLeft');

  const second = await context.newPage();
  await second.setViewportSize({ width: 390, height: 900 });
  await second.emulateMedia({ colorScheme: 'dark' });
  await second.goto(await app.shareLink());
  await expect(second.getByRole('textbox', { name: 'Number', exact: true })).toHaveValue('32768');
  await checkAccess(
    second,
    'Formats on a phone',
    second.getByText('Scaled by 1/2 in float16, 25.0% of the values are lost'),
  );

  await app.click('Explore');
  await page.goBack();
  await expect(fit).toContainText('Scaled by 1/2');
});
