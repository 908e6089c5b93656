import { describe, expect, test } from 'vitest';
import { analyseResult, callOf, explore, tensorOfText } from '../../test/helpers.ts';
import { toTensor } from '../tensor/tensor.ts';
import { FLAG, MARKS } from './flags.ts';

const marksOf = ({ flags }) => MARKS.filter((mark) => flags[0] & FLAG[mark]);

async function imported(operator, input, output, dtype) {
  const origin = { kind: 'imported', device: 'y.npy', product: 'unknown' };
  const call = callOf(operator, [await tensorOfText(input, dtype)]);
  return analyseResult(call, { outputs: [await tensorOfText(output, dtype)], origin });
}

test('float32 asin(0.74) is 374 ULP off', async () => {
  const analysis = await explore('asin', '0.74');
  expect(analysis.summary.maxUlp).toBeCloseTo(374.4, 1);
});

test('all of float16 asin: 0.5893 ULP at worst, and 38 not correctly rounded', async () => {
  const bytes = new Uint8Array(Uint16Array.from({ length: 65536 }, (_, bits) => bits).buffer);
  const input = toTensor({ dtype: 'float16', bytes, shape: [65536] });
  const { summary } = await explore('asin', input);
  expect(summary.maxUlp).toBeCloseTo(0.5893, 4);
  // 0x3c01 patterns of each sign lie in [-1, 1].
  const inDomain = 2 * 0x3c01;
  expect(summary).toMatchObject({
    count: 65536,
    compared: inDomain,
    notCorrectlyRounded: 38,
    nonFinite: { bothNan: 65536 - inDomain },
  });
  expect(summary.histogram.slice(0, 3)).toEqual([inDomain - 38, 38, 0]);
});

test('a float64 error is measured against the true value, not the rounded one', async () => {
  // π/2 - fl(π/2) = 6.123233995736766e-17, and one ULP there is 2^-52.
  const { summary } = await imported('asin', '1', 'pi/2', 'float64');
  expect(summary.maxUlp).toBeCloseTo(6.123233995736766e-17 * 2 ** 52, 12);
});

test('a complex error uses the modulus for the distance and for the ULP', async () => {
  const { summary } = await imported('tan', '0+100j', '3*2^-23 + (1 + 4*2^-23)*1j', 'complex64');
  expect(summary.maxUlp).toBeCloseTo(5, 9);
});

test('NaN and Inf are counted by kind, outside the ULP figures', async () => {
  const { summary } = await imported('atanh', '2, 1, 0.5, 0.5, 2, 1, 0', 'nan, inf, nan, inf, 7, 7, 0');
  expect(summary).toMatchObject({
    count: 7,
    compared: 1,
    maxUlp: 0,
    notCorrectlyRounded: 4,
    nonFiniteMismatch: 4,
  });
  expect(summary.nonFinite).toEqual({
    bothNan: 1,
    bothInf: 1,
    deviceNan: 1,
    deviceInf: 1,
    missingNan: 1,
    missingInf: 1,
  });
});

describe('diagnoses', () => {
  test.each([
    ['asin', '0.25', { dtype: 'float16' }, []],
    ['asin', '2', {}, ['outsideDomain']],
    ['asin', 'nan', {}, []],
    [
      'asin',
      '2',
      { product: '910' },
      ['outsideDomain', 'notPrediction', 'notCorrectlyRounded', 'nonFiniteMismatch'],
    ],
    ['atanh', '1', {}, ['pole']],
    ['atanh', '1e-8', { product: '910' }, ['flushed', 'notCorrectlyRounded']],
    ['atanh', '1e-8', { outDtype: 'float16' }, ['underflow']],
    ['atanh', '-0', {}, ['lostSign']],
    ['tan', '177.5', { dtype: 'float16' }, ['overflow', 'illConditioned']],
    [
      'tan',
      '177.5',
      { dtype: 'float16', product: '310p' },
      ['saturation', 'illConditioned', 'notCorrectlyRounded', 'nonFiniteMismatch'],
    ],
    ['tan', '16777217', { dtype: 'int64' }, ['integerRounded', 'notPrediction', 'notCorrectlyRounded']],
    ['tan', '0.5', { product: '910', outDtype: 'bfloat16' }, ['notPrediction']],
  ])('%s(%s) with %j', async (operator, text, options, marks) => {
    expect(marksOf(await explore(operator, text, options))).toEqual(marks);
  });

  test('an Inf in place of a small result is no overflow of that result', async () => {
    expect(marksOf(await imported('tan', '0.5', 'inf'))).toEqual([
      'notCorrectlyRounded',
      'nonFiniteMismatch',
    ]);
  });

  test('the wrong side of a branch cut', async () => {
    expect(marksOf(await imported('atanh', '2-0j', '0.54930615+1.5707964j', 'complex64'))).toEqual([
      'branchCut',
      'notCorrectlyRounded',
    ]);
    expect(marksOf(await imported('atanh', '2+0j', '0.54930615+1.5707964j', 'complex64'))).toEqual([]);
  });
});
