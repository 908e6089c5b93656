import { describe, expect, test } from 'vitest';
import { assessText } from '../../test/helpers.ts';
import { printDetails, printTitle, writeHeadline } from './headline.ts';
import { judge } from './requirements.ts';

const HALF = { dtype: 'float16' };

test.each([
  [['sqrt', '4, 9'], ['good', null, 'As exact as float32 allows'], 'Every result has 17+ correct digits.'],
  [
    ['exp', '1, 2, 13, 14', HALF],
    ['wrong', 'dtype', '2 of 4 results are Inf'],
    'at x = 13 the true answer is 442413, and float16 ends at 65504',
  ],
  [
    ['rsqrt', '1e-12, inf, 0.5', HALF],
    ['wrong', 'dtype', '1 of 3 results is Inf'],
    /too small for float16, and stored as 0.*already Inf or NaN.*stores x = 1e-12 as 0/,
  ],
  [['exp', '-20, 0', HALF], ['wrong', 'dtype', '1 of 2 results is lost to 0'], 'nothing between 0 and 6e-8'],
  [
    ['reciprocal', '1e-5', { ...HALF, product: '310p' }],
    ['wrong', 'dtype', 'The result is saturated'],
    '100000',
  ],
  [['atanh', '1e-8', { product: '910' }], ['wrong', 'kernel', 'The result is lost to 0'], 'it gives 0 where'],
  [['sqrt', '4, 9', { got: '2, nan' }], ['wrong', 'kernel', '1 of 2 results is NaN'], 'the true answer is 3'],
  [['log', '-1, 2'], ['doubtful', 'data', '1 of 2 results is Inf or NaN, like the true answer'], 'x = -1'],
  [['atan', 'inf, 1', HALF], ['doubtful', 'data', '1 of 2 inputs is already Inf or NaN'], 'correct digits'],
  // float16 stores 1.57 as 1.5703125, whose tangent is 2066.9 and not 1255.8.
  [
    ['tan', '1.57', HALF],
    ['doubtful', 'data', 'The result has 0.1 correct digits'],
    'magnifies the rounding',
  ],
  // Huawei publishes 0.8330927, where the true answer is 0.8330704.
  [['asin', '0.74'], ['doubtful', 'kernel', 'The result has 4.5 correct digits'], '374 ULP off'],
  [
    ['sqrt', '2, 3, 5', HALF],
    ['good', null, 'As exact as float16 allows'],
    /^Typically 3\.\d correct digits/,
  ],
  [['asin', '[]'], ['good', null, 'The tensor is empty, and the call succeeded'], /^$/],
])('the headline of %j', async (call, expected, details) => {
  const headline = writeHeadline(await assessText(...call));
  expect([headline.tone, headline.cause, printTitle(headline)]).toEqual(expected);
  expect(printDetails(headline)).toMatch(details);
});

test('a value that is not a prediction is neither right nor wrong', async () => {
  const assessed = await assessText('asinh', '3e22', { product: '910' });
  expect(printTitle(writeHeadline(assessed))).toBe('The result is not predicted by the simulator');
  expect(judge(assessed, { standard: 'finite' }).passes).toBeNull();
});

describe('a requirement that fails says whether any kernel could pass it', () => {
  test.each([
    [['exp', '1, 13', HALF], { standard: 'finite' }, true],
    [['sqrt', '4', { got: 'inf' }], { standard: 'finite' }, false],
    // float16 gives 1.4140625 for the root of 2, which has 3.97 correct digits.
    [['sqrt', '2', HALF], { standard: 'digits', bound: 4 }, true],
    [['asin', '0.74'], { standard: 'digits', bound: 6 }, false],
    [['asin', '0.74'], { standard: 'torch' }, false],
  ])('%j and %j', async (call, requirement, unattainable) => {
    const verdict = judge(await assessText(...call), requirement);
    expect([verdict.passes, Boolean(verdict.unattainable)]).toEqual([false, unattainable]);
  });

  test('and it passes just below its bound', async () => {
    expect(judge(await assessText('sqrt', '2', HALF), { standard: 'digits', bound: 3.97 }).passes).toBe(true);
  });
});
