import { describe, expect, test } from 'vitest';
import { assessCall } from '../../../test/assess-call.ts';
import { listTensorColumns } from '../columns.ts';
import { marksOf } from '../flags.ts';
import { printDetails, printTitle, writeHeadline } from '../headline.ts';
import { judge } from '../requirements.ts';
import { countPlaceholders, summarySchema } from '../summary.ts';

const HALF = { dtype: 'float16' };

// The values in these sentences were worked out with NumPy.
test.each([
  [
    ['muls', ['1, 0.001'], { ...HALF, other: '100000' }],
    ['wrong', 'dtype', '2 of 2 results are Inf'],
    'float16 stores the scalar 100000 as Inf, so at x = 0.001 the result is Inf where the true answer is 100.',
  ],
  [
    ['divs', ['1000'], { ...HALF, other: '1e5' }],
    ['wrong', 'dtype', 'The result is lost to 0'],
    'stores the scalar 100000 as Inf, so at x = 1000 the result is 0 where the true answer is 0.01.',
  ],
  [
    ['muls', ['0.001'], { ...HALF, other: '100000', got: '65504' }],
    ['wrong', 'dtype', 'The result is saturated'],
    'stores the scalar 100000 as Inf',
  ],
  // PyTorch on a CPU keeps the scalar in float32.
  [
    ['muls', ['0.001'], { ...HALF, other: '100000', got: '100.06' }],
    ['good', null, 'As exact as float16 allows'],
    '3.2',
  ],
  [
    ['muls', ['0.001'], { ...HALF, other: '100000', got: 'nan' }],
    ['wrong', 'kernel', 'The result is NaN'],
    'it gives NaN',
  ],
  [
    ['subs', ['0.10009765625'], { ...HALF, other: '0.1' }],
    ['doubtful', 'dtype', 'The result has 0.6 correct digits'],
    'float16 stores the scalar 0.1 as 0.0999756',
  ],
  [
    ['sub', ['1.003', '1'], HALF],
    ['doubtful', 'data', 'The result has 1.6 correct digits'],
    'at x = 1.003, y = 1 the terms nearly cancel, which magnifies their rounding to float16.',
  ],
  [
    ['sub', ['1.0001', '1'], HALF],
    ['wrong', 'dtype', 'The result is lost to 0'],
    'has rounded away their difference',
  ],
  [
    ['add', ['60000', '60000'], { ...HALF, outDtype: 'float32' }],
    ['wrong', 'dtype', 'The result is Inf'],
    'computed in float16, which ends at 65504, before its cast to float32.',
  ],
  [
    ['add', ['1', '2^-12'], { ...HALF, outDtype: 'float32' }],
    ['good', null, 'As exact as float16 allows'],
    'the wider output gains no digits',
  ],
  [
    ['mul', ['[[1e9], [1]]', '[2, 1e-9, 3]'], { dtype: ['float32', 'float16'] }],
    ['wrong', 'dtype', '2 of 6 results are lost to 0'],
    /^1 of 3 values of y is too small for float16.*at x = 1e9, y = 1e-9, float16 stores y as 0/,
  ],
  [
    ['add', ['0.1', '0.7'], { dtype: ['float32', 'bfloat16'] }],
    ['good', null, 'As exact as bfloat16 allows'],
    '3.0',
  ],
  [
    ['pow', ['1.001', '1000'], HALF],
    ['doubtful', 'data', 'The result has 1.6 correct digits'],
    'pow magnifies the rounding of its inputs to float16',
  ],
  [
    ['div', ['1', '0']],
    ['doubtful', 'data', 'The result is Inf or NaN, like the true answer'],
    'x = 1, y = 0',
  ],
  [
    ['mul', ['2, 3', '5'], { got: '10, 16' }],
    ['doubtful', 'kernel', 'Typically 1.1 correct digits, and 1.1 at worst'],
    'x = 3, y = 5',
  ],
  [
    ['cast', ['1e5'], { outDtype: 'float16' }],
    ['wrong', 'dtype', 'The result is Inf'],
    'float16 ends at 65504',
  ],
  [
    ['cast', ['1+2j'], { dtype: 'complex64', outDtype: 'float32' }],
    ['good', null, 'As exact as float32 allows'],
    'only the real part',
  ],
  [['add', ['[]', '1']], ['good', null, 'The tensor is empty, and the call succeeded'], /^$/],

  [['add', ['1, 2', '3'], { dtype: 'int32' }], ['good', null, 'All results are exact'], /^$/],
  [['add', ['1', '1'], { dtype: 'bool' }], ['good', null, 'The result is exact'], /^$/],
  [
    ['cast', ['2.7, -2.7'], { outDtype: 'int32' }],
    ['good', null, 'All results are exact'],
    'drops any fraction',
  ],
  [
    ['add', ['100, 1', '100'], { dtype: 'int8' }],
    ['wrong', 'dtype', '1 of 2 results is wrapped around'],
    /^The other result is exact.*true answer is 200, and int8 holds only -128 to 127, so the result is -56/,
  ],
  [
    ['add', ['100', '100'], { dtype: 'int8', outDtype: 'float32' }],
    ['wrong', 'dtype', 'The result is wrapped around'],
    'computed in int8, which holds only -128 to 127, so float32 gets -56',
  ],
  [
    ['add', ['9223372036854775807', '2'], { dtype: 'int64' }],
    ['wrong', 'dtype', 'The result is wrapped around'],
    /answer is 9223372036854775809,.*result is -9223372036854775807\./,
  ],
  [
    ['add', ['16777217', '0'], { dtype: 'int32', alpha: '2' }],
    ['wrong', 'dtype', 'The result is not exact'],
    'pass through float32, which gives 16777216 where the true answer is 16777217',
  ],
  [
    ['add', ['9007199254740993', '2'], { dtype: 'int64', got: '9007199254740996' }],
    ['wrong', 'kernel', 'The result is not exact'],
    'it gives 9007199254740996 where the true answer is 9007199254740995',
  ],
  [
    ['cast', ['1e10'], { outDtype: 'int32' }],
    ['wrong', 'dtype', 'The result is saturated'],
    'result is 2147483647',
  ],
  [
    ['cast', ['2.9999'], { ...HALF, outDtype: 'int32' }],
    ['doubtful', 'dtype', 'The result is not exact'],
    'float16 stores x = 2.9999 as 3, which gives 3 where the true answer is 2',
  ],
  [
    ['div', ['1', '0'], { dtype: 'int32', outDtype: 'int32' }],
    ['wrong', 'data', 'The result is wrong where the true answer is Inf or NaN'],
    'which int32 cannot hold',
  ],

  [['log(1 + exp(x))', ['1, 2'], HALF], ['good', null, 'As exact as float16 allows'], 'Typically 3.7'],
  [['log(1 + exp(x))', ['12'], HALF], ['wrong', 'dtype', 'The result is Inf'], /^[^.]*exp\(x\)[^.]*65504\.$/],
  [
    ['log(1 + exp(x))', ['12'], { ...HALF, got: 'inf' }],
    ['wrong', 'formula', 'The result is Inf'],
    "in the formula's steps: at x = 12 they give Inf",
  ],
  [
    ['price - cost', ['1.003', '1'], { ...HALF, got: '0.0029296875' }],
    ['doubtful', 'data', 'The result has 1.6 correct digits'],
    'at price = 1.003, cost = 1, the formula magnifies the rounding of price to float16',
  ],
])('the headline of %j', async (call, expected, details) => {
  const headline = writeHeadline(await assessCall(...call));
  expect([headline.tone, headline.cause, printTitle(headline)]).toEqual(expected);
  expect(printDetails(headline)).toMatch(details);
});

test('a formula with poor digits takes its causes from its steps', async () => {
  // float16 rounds 1 + exp(-6) to 1.00293, so the logarithm is 0.002926 and not 0.002476.
  const assessment = await assessCall('log(1 + exp(x))', ['-6'], HALF);
  const { causes } = assessment.formula.findings;
  const headline = writeHeadline(assessment);
  expect(printTitle(headline)).toBe('The result has 0.7 correct digits');
  expect(headline).toMatchObject({ cause: causes[0].cause, details: causes.map(({ sentence }) => sentence) });
  expect(headline.tone).not.toBe('good');
});

describe('an undecided element', () => {
  const ZERO = 'sin(x)**2 + cos(x)**2 - 1';

  test.each(['0, 0', '1e-7, 0', 'nan, 0'])(
    'is neither right nor wrong when the results are %s',
    async (got) => {
      const assessed = await assessCall(ZERO, ['1, 0'], { got });
      expect(assessed.summary).toMatchObject({
        undecided: 1,
        compared: 1,
        notCorrectlyRounded: 0,
        maxUlp: 0,
      });
      expect(assessed.accuracy).toMatchObject({ compared: 1, nonFinite: 0, lostToZero: 0 });
      expect(countPlaceholders(assessed.summary)).toBe(0);
      expect(printTitle(writeHeadline(assessed))).toMatch(/^1 of 2 results is undecided/);
      for (const standard of ['finite', 'torch', 'msprobe'])
        expect(judge(assessed, { standard }).passes).toBeNull();
      for (const standard of ['digits', 'ulp'])
        expect(judge(assessed, { standard, bound: 1 }).passes).toBeNull();
    },
  );

  test('does not hide the failure of another', async () => {
    const assessed = await assessCall(ZERO, ['1, 0'], { got: '5, 5' });
    expect(judge(assessed, { standard: 'torch' })).toMatchObject({ passes: false, offender: 1 });
  });

  test('is counted as none in the summary of an older agent', async () => {
    const { undecided, ...older } = (await assessCall('neg', ['1'])).summary;
    expect(summarySchema.parse(older).undecided).toBe(0);
  });
});

test.each([
  [
    ['add', ['1, 2', '3'], { dtype: 'int8' }],
    [true, true, true, true],
  ],
  [
    ['add', ['100', '100'], { dtype: 'int8' }],
    [false, false, true, true],
  ],
  [
    ['add', ['2^53', '1'], { dtype: 'int64', got: '9007199254740992' }],
    [true, true, false, false],
  ],
  [
    ['maximum', ['1, 0', '0'], { dtype: 'bool', got: '0, 0' }],
    [true, false, false, false],
  ],
])('%j has these verdicts for finite, digits:3, torch and ulp:100', async (call, expected) => {
  const assessed = await assessCall(...call);
  const requirements = [
    { standard: 'finite' },
    { standard: 'digits', bound: 3 },
    { standard: 'torch' },
    { standard: 'ulp', bound: 100 },
  ];
  expect(requirements.map((one) => judge(assessed, one).passes)).toEqual(expected);
  expect([...assessed.ulps].every(Number.isNaN)).toBe(true);
});

test('a table repeats the elements of a broadcast input', async () => {
  const columns = listTensorColumns(await assessCall('a * b', ['[[1], [2]]', '[3, 4, 5]']), 0);
  const rows = [0, 1, 2, 3, 4, 5];
  expect(
    columns.slice(0, 2).map(({ name, inputName, indexAt }) => [name, inputName, rows.map(indexAt)]),
  ).toEqual([
    ['input', 'a', [0, 0, 0, 1, 1, 1]],
    ['input2', 'b', [0, 1, 2, 0, 1, 2]],
  ]);
});

test('a cast that is not predicted still says that its values do not fit', async () => {
  const headline = writeHeadline(await assessCall('cast', ['127.9, 128, -300'], { outDtype: 'int8' }));
  expect(printTitle(headline)).toBe('2 of 3 results are not predicted by the simulator');
  expect(printDetails(headline)).toMatch(
    /^No chip can get 2 of them right, since int8 holds only -128 to 127\./,
  );
});

test.each([
  ['linear(x, w)', ['[[0.2, 0.3]]', '[[0.8, 1]]'], 'kernel', []],
  ['linear(x, w, b)', ['[[0.2, 0.3]]', '[[0.3, 1]]', '0.1'], 'kernel', []],
  ['clamp(x, 0, 1)', ['[[0.46]]'], 'kernel', []],
  ['tanh(x) * 2', ['[[0.234]]'], 'formula', []],
  ['tanh', ['[[0.5]]'], 'kernel', []],
  ['mul', ['[[0.5]]', '0.92'], 'kernel', []],
  ['tanh(x) * 2', ['[[1e-40]]'], 'formula', ['flushed']],
  ['tanh', ['[[1e-8]]'], 'kernel', ['flushed']],
])('an imported 0 for %s of %j has the cause %s and the marks %j', async (what, texts, cause, marks) => {
  const assessment = await assessCall(what, texts, { got: '[[0]]' });
  expect(assessment.accuracy.lostToZero).toBe(1);
  expect(marksOf(assessment.flags[0])).toEqual(marks);
  expect(writeHeadline(assessment).cause).toBe(cause);
});
