import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitsOf, readCases, tensorOfBits, tensorOfText } from '../../test/helpers.ts';
import { OPERATOR_IDS } from '../catalog/operators.ts';
import { allocate, countOf, writeParts } from '../numbers/codec.ts';
import { FLOAT32 } from '../numbers/float-format.ts';
import { loadMpfr, roundPrecise } from './mpfr.ts';
import { evaluate } from './precise.ts';
import { expectedResults } from './reference.ts';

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
  expect([...new Set(cases.map(({ operator }) => operator))].sort()).toEqual([...OPERATOR_IDS].sort());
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
  // The addition theorem, from a value that float64 holds.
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

test.each(OPERATOR_IDS)('the fast path of %s agrees with MPFR', async (operator) => {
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
