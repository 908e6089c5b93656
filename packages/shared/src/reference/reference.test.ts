import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsOf, readCases, tensorOfBits, tensorOfText } from '../../test/helpers.ts';
import { UNARY_IDS } from '../catalog/operators.ts';
import { allocate, countOf, writeParts } from '../numbers/codec.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { conditionNumber, FUNCTIONS } from './functions.ts';
import { loadMpfr, roundPrecise } from './mpfr.ts';
import { evaluate } from './precise.ts';
import { expectedResults } from './unary.ts';

const expected = (operator, input, outDtype = input.dtype) =>
  expectedResults(operator, input, outDtype, 0, countOf(input));

const cases = Object.entries(readCases('reference.json')).flatMap(([operator, byDtype]) =>
  Object.entries(byDtype).map(([dtype, { input, rounded }]) => ({ operator, dtype, input, rounded })),
);

test.each(cases)(
  '$operator in $dtype is what MPFR and MPC give',
  async ({ operator, dtype, input, rounded }) => {
    const tensor = tensorOfBits(dtype, input);
    const reference = allocate(dtype, countOf(tensor));
    writeParts(reference, 0, (await expected(operator, tensor)).rounded);
    expect(bitsOf(reference)).toEqual(rounded.split(' '));
  },
);

test('the cases cover every operator', () => {
  expect([...new Set(cases.map(({ operator }) => operator))].sort()).toEqual([...UNARY_IDS].sort());
});

test('an input on a tie of the output goes the way of the next term of the series', async () => {
  // 2^-25 is halfway between float16's 0 and 2^-24, and all three functions exceed x there.
  for (const operator of ['asin', 'atanh', 'tan']) {
    expect([...(await expected(operator, await tensorOfText('2^-25, -2^-25'), 'float16')).rounded]).toEqual([
      2 ** -24,
      -(2 ** -24),
    ]);
  }
  const tie = '2^-100 * (1 + 2^-24)';
  expect((await expected('tan', await tensorOfText(tie, 'float64'), 'float32')).rounded[0]).toBe(
    2 ** -100 * (1 + 2 ** -23),
  );
  const complex = await tensorOfText(`${tie} + 0j`, 'complex128');
  expect((await expected('atanh', complex, 'complex64')).rounded[0]).toBe(2 ** -100 * (1 + 2 ** -23));
});

test('an int64 is taken exactly', async () => {
  const { rounded } = await expected(
    'tan',
    await tensorOfText('16777217, 2^60, 2^60 + 1', 'int64'),
    'float32',
  );
  expect(rounded[0]).toBeCloseTo(0.1064, 4);
  // The addition theorem gives the expected result from a value that float64 holds.
  const base = Math.tan(2 ** 60);
  expect(rounded[2]).toBeCloseTo((base + Math.tan(1)) / (1 - base * Math.tan(1)), 5);
});

test('the sign of zero picks the side of a branch cut', async () => {
  const { rounded } = await expected('atanh', await tensorOfText('2+0j, 2-0j', 'complex128'));
  expect([rounded[1], rounded[3]]).toEqual([Math.PI / 2, -Math.PI / 2]);
});

test('casts between real and complex keep the real part', async () => {
  expect([...(await expected('tan', await tensorOfText('1'), 'complex64')).rounded]).toEqual([
    Math.fround(Math.tan(1)),
    0,
  ]);
  expect([...(await expected('atanh', await tensorOfText('2+0j', 'complex64'), 'float32')).rounded]).toEqual([
    Math.fround(Math.log(3) / 2),
  ]);
});

test.each(UNARY_IDS)('the fast path of %s agrees with MPFR', async (operator) => {
  const m = await loadMpfr();
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.float(),
        fc.integer({ min: -4e6, max: 4e6 }).map((n) => Math.fround(n / 1e6)),
      ),
      async (x) => {
        const input = { dtype: 'float32', bytes: new Uint8Array(Float32Array.of(x).buffer) };
        expect((await expected(operator, input)).rounded[0]).toBe(
          roundPrecise(evaluate(m, operator, x, FLOAT32)[0], FLOAT32),
        );
      },
    ),
  );
});

test.each([
  ['asinh', '-10000.1', -9.9035, 4],
  ['asinh', '3e22', 52.44863, 5],
  ['acosh', '5e22', 52.959457, 6],
  ['cosh', '88.85', 1.9321198e38, -31],
  ['tanh', '45', 1, 20],
])('float32 %s(%s), which other libraries have got wrong, is %d', async (operator, text, value, digits) => {
  expect((await expected(operator, await tensorOfText(text))).rounded[0]).toBeCloseTo(value, digits);
});

test('a float32 cosine just past half an ULP below 1 is below 1', async () => {
  expect((await expected('cos', await tensorOfText('-0.00034680962562561035'))).rounded[0]).toBe(
    1 - 2 ** -24,
  );
});

test.each(UNARY_IDS)(
  'the slope of %s is its difference quotient, and it is well conditioned where it says so',
  (operator) => {
    const math = FUNCTIONS[operator];
    fc.assert(
      fc.property(
        fc.integer({ min: -1e6, max: 1e6 }),
        fc.constantFrom(1, 3, Math.min(math.wellConditionedBelow, 1e6)),
        (n, reach) => {
          const x = ((n + 0.3) / (1e6 + 1)) * reach;
          const ys = new Float64Array(3);
          math.fast(Float64Array.of(x, x * (1 - 1e-7), x * (1 + 1e-7)), ys);
          if (!ys.every((y) => Number.isFinite(y) && y !== 0)) return;
          const condition = conditionNumber(math, x, 0, ys[0], 0);
          expect(Math.abs(condition - Math.abs((ys[2] - ys[1]) / ys[0] / 2e-7))).toBeLessThan(
            1e-3 * (1 + condition),
          );
          if (Math.abs(x) < math.wellConditionedBelow) expect(condition).toBeLessThan(100);
        },
      ),
    );
  },
);
