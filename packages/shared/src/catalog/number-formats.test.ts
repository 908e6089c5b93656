import { expect, test } from 'vitest';
import { findLimits, NUMBER_FORMATS } from './number-formats.ts';

const entryOf = (id) => NUMBER_FORMATS.find((entry) => entry.id === id);

// The first seven rows are those of finfo in ml_dtypes. The others follow from Huawei's layouts.
test.each([
  ['float64', 1.7976931348623157e308, 2.2250738585072014e-308, 5e-324, 2.220446049250313e-16, 2 ** 53],
  [
    'float32',
    3.4028234663852886e38,
    1.1754943508222875e-38,
    1.401298464324817e-45,
    1.1920928955078125e-7,
    2 ** 24,
  ],
  ['bfloat16', 3.3895313892515355e38, 1.1754943508222875e-38, 9.183549615799121e-41, 0.0078125, 256],
  ['float16', 65504, 6.103515625e-5, 2 ** -24, 0.0009765625, 2048],
  ['float8_e5m2', 57344, 6.103515625e-5, 1.52587890625e-5, 0.25, 8],
  ['float8_e4m3fn', 448, 0.015625, 0.001953125, 0.125, 16],
  ['float4_e2m1', 6, 1, 0.5, 0.5, 4],
  ['float4_e1m2', 1.75, 1, 0.25, 0.25, 1],
  ['hifloat8', 32768, 2 ** -15, 2 ** -22, 0.125, 16],
  ['hf32_e8m11', 4095 * 2 ** 116, 2 ** -126, 2 ** -137, 2 ** -11, 4096],
  ['hf32_e8m10', 2047 * 2 ** 117, 2 ** -126, 2 ** -136, 2 ** -10, 2048],
])('%s has its limits', (id, ...limits) => {
  expect(Object.values(findLimits(entryOf(id).format))).toEqual(limits);
});

test('each format names the products that take it', () => {
  const productsOf = (id) => entryOf(id).products.join(' ');
  expect(['float16', 'bfloat16', 'hifloat8', 'hf32_e8m11', 'hf32_e8m10'].map(productsOf)).toEqual([
    '910 310p 310b a2 a3 950',
    'a2 a3 950',
    '950',
    'a2 a3',
    '950',
  ]);
});
