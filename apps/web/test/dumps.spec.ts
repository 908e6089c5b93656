import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNpy } from '@aclnn-playground/shared/formats/npy';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { checkAccess } from './check-access.ts';
import { expect, test } from './fixtures.ts';

/** Only the browser's own protocol can drop a real folder. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

test('Dumps finds the first wrong call of dropped folders, and opens it in Explore', async ({
  app,
  launch,
}) => {
  const { page } = app;
  const agent = await launch();
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await page.goto(`${agent.link}&view=dumps`);
  const headline = app.card(/^(Comparison|Check)$/).getByRole('heading');
  const selected = app.card('The selected call');
  await expect(headline).toHaveText('It first goes wrong at call 2, Tensor.__mul__.0');
  await expect(app.card('The two dumps')).toContainText('This is an example');
  await checkAccess(page, 'Dumps', app.button('Open in Explore'));

  const mine = join(agent.box.folder, 'mine');
  cpSync(casePath('dumps/npu'), mine, { recursive: true });
  rmSync(join(mine, 'step0/rank0/dump_tensor_data/Torch.matmul.1.forward.output.0.pt'));
  const stack = join(mine, 'step0/rank0/stack.json');
  writeFileSync(stack, readFileSync(stack, 'utf8').replaceAll('h * h', '<img src=x> * h'));
  sent.length = 0;
  await drop(page, [casePath('dumps/bench'), mine]);
  await expect(page.getByRole('group', { name: 'Got' })).toContainText('mine/ · 12 calls · float16');
  await expect(selected).toContainText('squares = <img src=x> * h');
  await expect(page.getByRole('table', { name: 'Elements' }).locator('tbody tr').first()).toHaveText(
    /\[0, 2, 5\]Inf90053\.8/,
  );
  await page.getByRole('grid', { name: 'Calls' }).press('End');
  await expect(app.card('Its inputs and outputs').first()).toContainText('output.0.pt is missing');
  expect(String((await app.downloaded(() => app.click('Export as CSV'))).buffer)).toContain('0.866024126531');
  expect(sent.filter((payload) => !/ping/.test(payload))).toEqual([]);

  await page.getByRole('gridcell', { name: 'Functional.linear.0' }).click();
  await app.click('Open in Explore');
  await expect(app.operator).toHaveValue('linear(x, w)');
  await expect(app.comparisonRows).toHaveText([/imported from mine/, /simulated/]);
  await page.goBack();
  await expect(selected).toContainText('Functional.linear.0');

  await app.pickFromMenu(/^Run again on/, /^Atlas A2/);
  await expect(headline).toHaveText('The first to go wrong by itself is call 2, Tensor.__mul__.0');
  await expect(app.card('Check')).toContainText('Simulated, not measured on an NPU');

  const chooser = page.waitForEvent('filechooser');
  await app.pickFromMenu(/^mine/, 'Choose a folder…');
  await (await chooser).setFiles(casePath('dumps/bench'));
  await expect(headline).toHaveText('Every output is identical');

  // Explore takes the same files. Its picker has each tensor's range, and a tensor past the limit opens in part.
  await app.click('Explore');
  await drop(page, [casePath('dumps/pt/nested.pt')]);
  await expect(page.getByRole('dialog')).toContainText(/model\.w.*-2\.26 to 0\.897, no Inf or NaN/);
  await page.keyboard.press('Escape');
  const big = join(agent.box.folder, 'big.npy');
  writeFileSync(big, writeNpy({ dtype: 'float16', shape: [2 ** 23, 6], bytes: new Uint8Array() }));
  truncateSync(big, 128 + 12 * 2 ** 23);
  await drop(page, [big]);
  await app.field('View').fill('[0, 0, 0]');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('The view indexes 3 dimensions');
  await app.field('View').fill('[-3:]');
  await page.keyboard.press('Enter');
  await expect(page.getByText('big.npy [-3:] · float16')).toBeVisible();
});
