import { STAND_IN } from '../../agent/test/stand-in/build.ts';
import { checkAccess } from './check-access.ts';
import { asinLink, DEVICES, expect, FIRST_NPU, test } from './fixtures.ts';

const BY_HAND = 'x * torch.rsqrt((x * x).mean(-1, keepdim=True) + 1e-6)';

for (const { name, origin, tag, place } of DEVICES) {
  test(`on ${name}, one 400 zeroes a row of a float16 RMSNorm written by hand, and the built-in is right`, {
    tag,
  }, async ({ app, launch }) => {
    const { page } = app;
    await page.goto(asinLink(await launch(place ? ['--cann', STAND_IN['8.5']] : []), place));
    await app.operator.click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type(BY_HAND);
    await app.pickDtype('float16');
    await app.enter('[[1, 2, 3, 4], [5, 6, 7, 8]]');
    await expect(app.column(1)).toHaveText(['1', '2', '3', '4', '5', '6', '7', '8']);
    await expect(app.headline).toContainText(/exact as float16 allows/);

    await app.click('Grid');
    await app.grid.getByText('6', { exact: true }).click();
    await page.keyboard.type('400');
    await page.keyboard.press('Enter');
    await expect(app.headline).toHaveText('4 of 8 results are lost to 0');
    await expect(app.answer).toContainText(origin);
    await expect(app.answer).toContainText('x * x should be 160000, and float16 ends at 65504');
    const steps = page.getByRole('toolbar', { name: 'Steps' }).getByRole('button');
    await expect(steps.and(page.locator('[data-tone=wrong]'))).toHaveText([
      /^x \* xaclnnMul.*overflows from 256$/,
    ]);
    await expect(app.inspector.locator('tr[data-blamed]')).toContainText('x * x [1, 1]Inf160000');
    await expect(app.column(2)).toContainText(['0.365', '0.73', '1.09', '1.46', '0', '0', '0', '0']);

    await app.click('Compare with rms_norm(x, eps=1e-6)');
    await expect(app.comparisonRows.locator('td:first-child')).toHaveText([/^rms_norm/, /^x \* torch/]);
    await expect(app.comparisonRows.locator('td:nth-child(3)')).toHaveText(['0', '4']);
    await app.click(/^rms_norm/, app.card('Comparison'));
    // These are NumPy's float64 results for the second row, rounded to float16.
    await expect(app.column(2)).toContainText(['0.025', '1.999', '0.03497', '0.03998']);
    await expect(app.answer).toContainText(/rms_norm\(x, eps=1e-6\): (Nearly as|As) exact as float16 allows/);
  });
}

test('a cell of a product shows its row and column, and HF32’s cost goes with its remedy', async ({
  opened: app,
}) => {
  const { page } = app;
  await app.openExample('What does HF32 cost?');
  await expect(app.answer).toContainText(/rounded to HF32.*within what any correct kernel may give/s);
  await expect(app.answer).toContainText('order of additions is assumed');
  // The first row is at the top.
  await expect(page.locator('.ytitle')).toHaveText('row');
  await page
    .locator('.nsewdrag')
    .first()
    .click({ position: { x: 2, y: 2 }, force: true });
  await expect(app.card('Terms')).toContainText(
    /64 terms.*x\[0, :\].*y\[:, 0\].*products.*Condition number/s,
  );
  await expect(app.card('Where the error comes from')).toContainText(
    /Storing the inputs.*The host's casts.*Accumulating.*The last rounding/s,
  );
  await app.drag([0.3, 0.55], [0.8, 0.95]);
  await expect(app.button('Zoom out')).toBeVisible();
  await expect(page.locator('.ytick').first()).toHaveText(/^[3-6]\d$/);

  await app.unfold('Determinism');
  await app.click('on');
  await app.click('Compare with full float32');
  await page.goto(await app.shareLink());
  await page.reload();
  await expect(app.card('Comparison')).toContainText('deterministic');
  // float32 has 12 more fraction bits than HF32, which are about three digits.
  await expect(app.comparisonRows.locator('td:nth-child(4)')).toHaveText([/^[67]\.\d$/, /^3\.\d$/]);
});

test.describe('on a phone', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 390, height: 900 }, reducedMotion: 'reduce' });

  test('Sweep shows a float16 scan lose its digits, and a length opens in Explore', async ({
    opened: app,
  }) => {
    const { page } = app;
    await app.pickDtype('float16');
    await app.click('Sweep');
    // The field keeps the focus when the view changes from inputs to lengths.
    await app.operator.fill('cumsum(x, 0)');
    await expect(app.card('By length').locator('tbody tr')).toHaveCount(7);
    await expect(app.operator).toBeFocused();
    await expect(app.answer).toContainText('A quick look on the simulator');
    await app.field('To').fill('one');
    await expect(app.button(/^Sweep 2 to/)).toBeDisabled();
    await app.field('To').fill('1');
    await app.click('Sweep 2 to 65,536 terms');
    await expect(app.card('By length').locator('tbody tr')).toHaveCount(16);
    await expect(app.headline).toHaveText(/^Correct digits fall from 3\.\d .* to 0\.0 with 65,536 terms$/);
    await checkAccess(page, 'growth', app.card('Plot'));
    const { buffer } = await app.downloaded(() => app.click('Export as CSV'));
    expect(String(buffer).match(/Simulated Atlas A2/g)).toHaveLength(16);

    await app.click('8,192');
    await expect(app.answer).toContainText(/at \[8191, \d+\].*aclnnCumsum gives 2048/);
    await expect(page.locator('.xtitle')).toHaveText('position');
    await checkAccess(page, 'terms', app.card('Terms'));
    await page.goBack();
    await page.reload();
    await expect(app.card('By length').locator('tbody tr')).toHaveCount(16);

    await app.click('Device');
    await app.click('Arithmetic');
    await expect(app.card('Arithmetic')).toContainText(
      /Simulated.*HF32 keeps 11.*the simulator's own arithmetic/s,
    );
    await checkAccess(page, 'Arithmetic', app.card('HF32'));
  });
});

test('one click finds a device’s arithmetic, and its products are timed against its peak', {
  tag: '@native',
}, async ({ app, launch, context }) => {
  const { page } = app;
  const secrets = { STAND_IN_ORDER: 'fold', STAND_IN_HF32_BITS: '9', STAND_IN_LOG: '/dev/null' };
  const link = `${asinLink(await launch(['--cann', STAND_IN['8.5']], secrets), FIRST_NPU)}&view=arithmetic`;
  await page.goto(link);
  await expect(app.card('Arithmetic')).toContainText('This device has not been tried yet');
  await app.click('Run the experiments');
  await expect(app.card('Arithmetic')).toContainText(/Test stand-in.*HF32 keeps 9 of/s);
  await expect(app.card('HF32')).toContainText('9 bits≠ The simulator has: 11 bits');
  await expect(app.card('Order of additions')).toContainText(/aclnnReduceSum[^?]*\?Folded in halves/);
  // Folding 200 terms adds term 128 to term 0, term 192 to term 64, and then those two sums.
  await app.click('Number the terms', page.locator('.tree').first());
  await expect(page.locator('.tree .numbers span').first().locator('..')).toHaveText(/^0128641921129/);
  await expect(app.button('Stop')).toBeHidden();
  const { name, buffer } = await app.downloaded(() => app.click('Export as JSON'));
  expect([name, JSON.parse(buffer).hf32FractionBits]).toEqual([
    expect.stringMatching(/stand-in.*-arithmetic/),
    9,
  ]);
  const second = await context.newPage();
  await second.goto(link);
  await expect(second.getByRole('region', { name: 'Arithmetic' })).toContainText(/ecorded.*HF32 keeps 9 of/s);
  await second.close();

  await app.click('Speed');
  await app.operator.fill('matmul');
  await app.pickDtype('float16');
  await expect(app.answer).toContainText(/aclnnMatmul.*float16.*say nothing of an NPU's speed/s);
  await expect(page.locator('main')).not.toContainText('TFLOPS');
  await app.click('Measure');
  // The stand-in names itself a 910B3, whose 20 cores at 1,800 MHz do 2 × 16³ operations in a cycle.
  await expect(app.answer).toContainText(
    /TFLOPS on a CPU, not an NPU.*peak of 295 TFLOPS.*computed from the configuration/s,
  );
  await expect(page.locator('.legendtext').last()).toContainText('peak of 295 TFLOPS');
  await app.click('Stop');
  await app.click('Present');
  await app.click('Set up…');
  for (const slide of ['The digit model', 'What each precision', 'The device'])
    await page.getByRole('checkbox', { name: slide }).uncheck();
  await app.click('Close');
  await expect(page.locator('.slide')).toContainText(
    /matmul.* in float16, on 64 × 64 and 64 × 64 random numbers from 0 to 1/,
  );
});
