import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

test('bit patterns are read once the user says so, from a paste, a file and an output', async ({
  opened: app,
}) => {
  const readAs = (within) => within.getByRole('combobox', { name: 'Read as' });
  const tensor = app.card('Tensor');
  const dialog = app.page.getByRole('dialog');
  await app.paste('0x3e800000, 0xbf000000');
  await expect(tensor).toContainText('“0x3e800000” was read as a number');
  await readAs(tensor).selectOption('Hex bits of float32');
  await expect(app.column(1)).toHaveText(['0.25', '-0.5']);
  await expect(tensor).not.toContainText('was read as a number');
  await app.page.reload();
  await expect(app.column(1)).toHaveText(['0.25', '-0.5']);

  // The choice applies to a text that was refused, and stays for the next one.
  await app.fill('Values', '3800 b400');
  await expect(tensor).toContainText('not a bit pattern of float32');
  await readAs(tensor).selectOption('Hex bits of float16');
  await expect(app.column(1)).toHaveText(['0.5', '-0.25']);
  await app.expectPressed('float16');
  await app.click('Undo');
  await expect(readAs(tensor)).toHaveValue('float32');

  await app.open({ name: 'dump.txt', mimeType: 'text/plain', buffer: Buffer.from('3f00\n0000\n') });
  await expect(dialog).toContainText('“3f00” looks like a bit pattern');
  await app.click('bfloat16', dialog);
  await expect(app.column(1)).toHaveText(['0.5', '0']);

  await app.addTarget('An output');
  await app.field('Paste it here, or choose a file').fill('0x3f06 0x0000');
  await app.click('Use this text');
  await expect(dialog).toContainText('may be a bit pattern');
  await readAs(dialog).selectOption('Hex bits of bfloat16');
  await app.click('Use this text');
  await expect(app.column(2)).toHaveText(['0.523', '0']);
});

test('an old link keeps its values until its text is edited, and a plain text still gives an old link', async ({
  opened: app,
}) => {
  const unpack = (link) =>
    inflateSync(Buffer.from(/[#&]e=([\w-]+)/.exec(link)[1], 'base64url')).toString('latin1');
  const version = (link) => /version(.)/s.exec(unpack(link))[1].charCodeAt(0);
  await app.enter('0.125 0.25\n0.75 0.5');
  await expect(app.column(1)).toHaveText(['0.125', '0.25', '0.75', '0.5']);
  const link = await app.shareLink();
  expect(version(link)).toBe(1);

  // The first release skipped a labelled row. The new text has the length of the old one.
  const packed = Buffer.from(unpack(link).replace('0.125 0.25', 'y: 0.1 0.2'), 'latin1');
  await app.page.goto(link.replace(/(?<=[#&]e=)[\w-]+/, deflateSync(packed).toString('base64url')));
  await expect(app.column(1)).toHaveText(['0.75', '0.5']);
  await expect(app.card('Tensor')).toContainText('keeps the values that an earlier release read');

  await app.field('Values').click();
  await app.page.keyboard.press('Control+End');
  await app.page.keyboard.type('0');
  await expect(app.column(1)).toHaveText(['0.1', '0.2', '0.75', '0.5']);
  await expect(app.card('Tensor')).toContainText('Skipped the label “y:”.');
  expect(version(await app.shareLink())).toBe(3);
});
