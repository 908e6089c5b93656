import { readFileSync } from 'node:fs';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { asinLink, drive, expect, FIRST_NPU, test } from './fixtures.ts';

const frozen = (name) =>
  readFileSync(new URL(`../../../packages/shared/test/frozen/${name}`, import.meta.url));

test('back, forward and reload keep every step', async ({ opened: app }) => {
  await app.enter('0.74');
  await expect(app.column(2)).toHaveText(['0.8330927']);
  await app.click('float16');
  await expect(app.column(2)).toHaveText(['0.8335']);
  await app.page.goBack();
  await expect(app.column(2)).toHaveText(['0.8330927']);
  await app.page.goBack();
  await expect(app.page.getByLabel('Generator')).toHaveValue('linspace');
  await app.page.goForward();
  await app.page.reload();
  await expect(app.field('Values')).toHaveValue('0.74');

  await app.page.goto(app.page.url().slice(0, -20));
  await expect(app.page.getByRole('alert')).toContainText('This link is damaged');
  await expect(app.column(2)).toHaveText(['0.8330927']);
});

test('a tensor too large for a link survives a reload, and is offered as a file', async ({ opened: app }) => {
  const values = Float32Array.from({ length: 100_000 }, (_, i) => Math.sin(i));
  await app.open({ name: 'x.bin', mimeType: '', buffer: Buffer.from(values.buffer) });
  await app.click('float32', app.page.getByRole('dialog'));
  await expect(app.card('Elements')).toContainText('100,000 elements');
  await expect(app.page).toHaveURL(/#local=/);
  await app.page.reload();
  await expect(app.card('Elements')).toContainText('100,000 elements');
  await app.click('Share');
  await expect(app.page.getByRole('dialog')).toContainText('too large for a link');
  const { buffer } = await app.downloaded(() => app.click('Save experiment and results'));
  expect(buffer.includes(Buffer.from(values.buffer))).toBe(true);
});

test('a saved file opens with no agent, and is shown as recorded', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const agent = await launch(['--cann', STAND_IN['8.1']]);
  await app.page.goto(asinLink(agent, FIRST_NPU));
  await app.enter('0.74');
  await expect(app.column(2)).toHaveText(['0.8330704']);
  const file = await app.export('Save experiment and results');
  await app.enter('0.1');
  await expect(app.column(1)).toHaveText(['0.1']);
  await app.open(file);
  await expect(app.answer).toContainText('Recorded · Test stand-in, not an NPU');
  await expect(app.page).toHaveURL(/#local=/);
  await app.page.reload();
  await expect(app.answer).toContainText('Recorded · Test stand-in, not an NPU');

  await app.stopAgent(agent);
  await app.open({ name: 'old.aclnn', mimeType: '', buffer: frozen('saved-1.aclnn') });
  await expect(app.answer).toContainText('Recorded · Simulated');
  await app.open(file);
  await expect(app.answer).toContainText('Recorded · Test stand-in, not an NPU');
  await expect(app.column(2)).toHaveText(['0.8330704']);
  await app.click('Run it now');
  await expect(app.headline).toHaveText('The device is out of reach');
});

test('every export carries its origin', async ({ opened: app }) => {
  const ORIGIN = 'Simulated Atlas A2, not measured on an NPU.';
  await app.enter('0.74');
  await expect.poll(async () => (await app.plotted())[1]?.x).toHaveLength(1);
  for (const item of ['Result as .npy', 'Table as CSV', 'Everything as JSON', 'Plot as SVG']) {
    expect(String((await app.export(item)).buffer), item).toContain(ORIGIN);
  }
  expect((await app.export('Result as .npy')).buffer.subarray(-4).readFloatLE()).toBe(Math.fround(0.8330927));
  const { buffer: png } = await app.export('Plot as PNG');
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(['PNG', 2000]);
});

test('a sweep outlives a reload, saves as a picture, and its link holds the range', async ({
  opened: app,
  context,
}) => {
  await app.click('Sweep');
  await app.click('float16');
  await app.fill('From', '1/2');
  await app.fill('To', '0.75');
  await app.click('Sweep 513 inputs');
  await expect(app.answer).toContainText(/As exact as float16 allows.*All 513 values/s);
  await expect(app.answer).not.toContainText('quick look');
  await expect(app.page).toHaveURL(/to=0\.75/);
  await app.page.reload();
  await expect(app.answer).toContainText(/As exact as float16 allows.*All 513 values/s);
  await expect(app.answer).not.toContainText('quick look');
  const { buffer } = await app.downloaded(() => app.click('Plot as SVG'));
  expect(String(buffer)).toMatch(/not measured on an NPU.*All 513 values were tried/s);

  await app.click('Share');
  const other = drive(await context.newPage());
  await other.page.goto(await app.field('Link').inputValue());
  await expect(other.field('From')).toHaveValue('1/2');
  await expect(other.button('Sweep 513 inputs')).toBeVisible();
});

test('a sweep goes on when the browser has no room to keep it', async ({ opened: app }) => {
  await app.page.evaluate(() => {
    for (let size = 2 ** 23, i = 0; size >= 2 ** 10; i++) {
      try {
        sessionStorage.setItem(`filler ${i}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await app.click('Sweep');
  await app.click('All 65,536 float16 inputs');
  await expect(app.headline).toHaveText('As exact as float16 allows');
  await expect(app.page.getByRole('alert')).toContainText('will be lost when the tab closes');
});

test('version 1 of a tab’s findings is read', { tag: '@native' }, async ({ app, launch }) => {
  await app.page.addInitScript(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) sessionStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(frozen('findings-1.json')),
  );
  await app.page.goto(`${(await launch(['--cann', STAND_IN['8.1']])).link}&view=lessons&lesson=file`);
  await expect(app.card('Lessons')).toContainText('<b>My</b> lesson');
  await app.click('Sweep');
  await app.click('Go back to asin');
  await expect(app.answer).toContainText(/0\.5893 ULP.*ULP figures only.*All 513 values/s);
  await expect(app.card('Plot')).toContainText("The kernel's error (ULP)");
  await expect(app.field('To')).toHaveValue('0.75');
  await app.click('Device');
  await app.click('Speed');
  await expect(app.card('Medians by size').locator('tbody td:first-child')).toHaveText(['256', '1,024']);
  await app.click('Support');
  await expect(app.card('Support')).toContainText(/ of (the )?4 calls/);
  await app.click('Accuracy');
  await expect(app.cell(/^[\d.]+ ULP asin, float16: .*stand-in/)).toBeVisible();
  await app.click('Present');
  await expect(app.page.locator('main')).toContainText(/Recorded on 2026-12-25.*2 \/ 4/s);
});
