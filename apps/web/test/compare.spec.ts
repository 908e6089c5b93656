import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { TOKEN } from '../../agent/test/harness.ts';
import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { checkAccess } from './check-access.ts';
import { expect, test } from './fixtures.ts';

const OLD_REPORT = readFileSync(
  new URL('../../../packages/shared/test/frozen/device-report-1.json', import.meta.url),
);

test('Compare sets a saved report beside a live device, and opens what differs', { tag: '@native' }, async ({
  app,
  launch,
}) => {
  const { page } = app;
  const agent = await launch(['--cann', STAND_IN['8.5']], {
    STAND_IN_SOC: 'Ascend310P3',
    STAND_IN_LOG: '/dev/null',
    STAND_IN_ONLY: 'Asin Atanh Tan Exp Add',
  });
  await page.goto(`${agent.link}&view=compare&from=file:old.json&to=npu:0`);
  const [from, to] = ['From', 'To'].map((name) => page.getByRole('group', { name, exact: true }));
  async function open(side, name, buffer) {
    const chooser = page.waitForEvent('filechooser');
    await app.click('Open a report…', side);
    await (await chooser).setFiles({ name, mimeType: '', buffer });
  }
  await expect(from).toContainText('The report old.json is not in this tab');
  await open(from, 'lesson.json', Buffer.from('{"format": "aclnn-lesson", "version": 1}'));
  await expect(page.getByRole('alert')).toContainText('aclnn-device-report');
  // In this copy, tan of the smallest float16 number has become 1.
  await open(
    from,
    'old.json',
    Buffer.from(String(OLD_REPORT).replace(/("output":[^}]*"bits":"0000) 0001/, '$1 3c00')),
  );
  await expect(from).toContainText(/Recorded.*Test stand-in/);

  await app.click('Measure this NPU');
  await app.click('Stop');
  await app.click('Measure this NPU');
  await expect(app.card('Compare').getByRole('heading')).toContainText('so far');
  // The measurement goes on behind another view.
  await app.click(/^aclnnTan$/, app.card('Other results'));
  await expect(app.comparisonRows).toHaveText([/npu:0, stand-in/, /imported from old\.json.*stand-in/]);
  await page.goBack();

  const saved = await app.downloaded(() => app.button('Save the report', to).click({ timeout: 0 }));
  expect(saved.name).toMatch(/^Ascend310P3-cann-8\.5.*stand-in-report\.json$/);
  expect(String(saved.buffer)).not.toMatch(new RegExp(`${TOKEN}|"host"|127\\.0\\.0\\.1|"${hostname()}"`));
  await expect(app.card('Newly refused')).toContainText(/bfloat16aclnnTan/);
  await checkAccess(page, 'Compare', app.card('Newly refused'));

  await page.reload();
  await app.click('Swap the two sides');
  await expect(app.card('Newly runs')).toContainText(/bfloat16aclnnTan/);
  await open(to, 'old.json', saved.buffer);
  await expect(app.card('Compare').getByRole('heading')).toContainText('old.json (2), nothing changes');

  // Of two dropped reports, the older one is where the move starts.
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const year of [2031, 2030])
      transfer.items.add(new File([text.replace(/"savedAt": "\d+/, `"savedAt": "${year}`)], `${year}.json`));
    return transfer;
  }, String(saved.buffer));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.card('Compare').getByRole('heading')).toContainText('From 2030.json to 2031.json');

  // A simulator needs no click. The stand-in does not saturate, as the 310P does.
  await to.getByRole('combobox').selectOption('sim:310p');
  await expect(app.card('Overflows differently')).toContainText('65504');
});
