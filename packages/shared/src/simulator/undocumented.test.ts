import { expect, test } from 'vitest';
import { explore, numbersOf } from '../../test/helpers.ts';
import { marksOf } from '../analysis/flags.ts';
import { markUndocumented, predictChoice } from '../catalog/check.ts';
import { printOrigin } from '../catalog/origin.ts';

// The finite values are NumPy's, in float16. The 0 of tanh is the older kernel's own: 1 - exp(-2e-9) is 0 in float32.
test.each([
  ['exp', '310p', 'float16', '1, 2', [2.71875, 7.390625]],
  ['exp', '910', 'float16', '1, 2', [2.71875, 7.390625]],
  ['log', '310p', 'float16', '10', [2.302734375]],
  ['sqrt', '310p', 'float16', '2', [1.4140625]],
  ['tanh', '310p', 'float32', '1e-9', [0]],
])('%s on the %s runs, is marked, and is a prediction', async (operator, product, dtype, text, expected) => {
  const { output, origin, summary } = await explore(operator, text, { product, dtype });
  expect(numbersOf(output)).toEqual(expected);
  expect(origin.undocumented).toBe(true);
  expect(printOrigin(origin)).toContain('Undocumented');
  expect(summary).toMatchObject({ notPrediction: 0, compared: expected.length });
});

test('its overflow saturates, and what is unknown on every saturating chip stays so', async () => {
  const { output, flags } = await explore('exp', '13', { product: '310p', dtype: 'float16' });
  expect([numbersOf(output), marksOf(flags[0])]).toEqual([[65504], ['saturation', 'nonFiniteMismatch']]);
  expect((await explore('log', '0, -1, 2', { product: '310p' })).summary.notPrediction).toBe(2);
  expect((await explore('exp', '1', { product: '310p', outDtype: 'bfloat16' })).summary.notPrediction).toBe(
    1,
  );
});

test('a documented pair and a real device have no mark', async () => {
  expect((await explore('tanh', '1', { product: '910' })).origin).not.toHaveProperty('undocumented');
  const measured = { kind: 'npu', device: 'npu:0', product: '310p' };
  expect(markUndocumented(measured, 'exp')).toEqual(measured);
});

test('the 310B refuses, and the checks of dtypes still apply on the others', async () => {
  await expect(explore('exp', '1', { product: '310b' })).rejects.toThrow('as unsupported on');
  const statusOf = (operator, dtype) =>
    predictChoice({ operator, dtype, outDtype: null, inplace: false }, '310p').status;
  expect([statusOf('exp', 'int8'), statusOf('exp', 'bfloat16'), statusOf('sqrt', 'bfloat16')]).toEqual([
    161002,
    161002,
    null,
  ]);
});
