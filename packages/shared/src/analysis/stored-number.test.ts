import '../../test/seed.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NUMBER_FORMATS } from '../catalog/number-formats.ts';
import { readGivenNumber } from '../formats/text/given-number.ts';
import { printExact } from '../numbers/print.ts';
import { findNeighbour, listNumbersAround, storeNumber } from './stored-number.ts';

const formatOf = (id) => NUMBER_FORMATS.find((entry) => entry.id === id).format;
const store = (text, id) => storeNumber(readGivenNumber(text), formatOf(id));

// ml_dtypes gave the values, and Python's fractions gave the errors.
test.each([
  ['float64', 0.1, 5.551115123125783e-18],
  ['float32', 0.10000000149011612, 1.4901161193847657e-9],
  ['bfloat16', 0.10009765625, 9.765625e-5],
  ['float16', 0.0999755859375, -2.44140625e-5],
  ['float8_e5m2', 0.09375, -0.00625],
  ['float8_e4m3fn', 0.1015625, 0.0015625],
])('%s stores 0.1 with its exact error', (id, value, error) => {
  const stored = store('0.1', id);
  expect(stored).toMatchObject({ value, error, outcome: 'rounded', meaning: { exponent: -4 } });
  expect(stored.correctDigits).toBeCloseTo(-Math.log10(Math.abs(error) / 0.1), 9);
});

test.each([
  // A float64 cannot tell these texts from the tie 1 + 2^-24.
  ['1.000000059604644775390625000001', 'float32', 1 + 2 ** -23, 'rounded'],
  ['1.000000059604644775390625', 'float32', 1, 'rounded'],
  ['65519.99999999999999999', 'float16', 65504, 'rounded'],
  ['65520', 'float16', Infinity, 'overflowed'],
  ['-500', 'float8_e4m3fn', Number.NaN, 'overflowed'],
  ['100', 'float4_e2m1', 6, 'overflowed'],
  ['1e400', 'float64', Infinity, 'overflowed'],
  ['-1e-400', 'float64', -0, 'lostToZero'],
  ['1e-99999999999', 'float16', 0, 'lostToZero'],
  ['inf', 'float8_e4m3fn', Number.NaN, 'noSuchValue'],
  ['nan', 'float4_e1m2', 0, 'noSuchValue'],
  ['nan', 'hifloat8', Number.NaN, 'exact'],
  ['-0', 'float16', -0, 'exact'],
  [' −１．５ ', 'float4_e1m2', -1.5, 'exact'],
  ['2^-24', 'float16', 2 ** -24, 'exact'],
  ['9007199254740993', 'float64', 2 ** 53, 'rounded'],
  ['1.00048828125', 'hf32_e8m10', 1 + 2 ** -10, 'rounded'],
])('“%s” in %s is %d', (text, id, value, outcome) => {
  expect(store(text, id)).toMatchObject({ value, outcome });
});

test.each([
  ['1+2j', 'real number'],
  ['one', 'one'],
  ['1'.repeat(2000), 'at most'],
])('text %# is refused with its cause', (text, message) => {
  expect(() => readGivenNumber(text)).toThrow(message);
});

test('all the digits of any number read back as its bits, and its neighbours lie on each side', () => {
  fc.assert(
    fc.property(fc.constantFrom(...NUMBER_FORMATS), fc.bigInt(0n, 2n ** 64n - 1n), ({ format }, drawn) => {
      const bits = BigInt.asUintN(format.width, drawn);
      const value = format.decode(bits);
      fc.pre(Number.isFinite(value));
      expect(storeNumber(readGivenNumber(printExact(value)), format)).toMatchObject({
        bits,
        outcome: 'exact',
      });
      for (const direction of [1, -1]) {
        const next = findNeighbour(format, bits, direction);
        if (next === undefined) expect(value).toBe(direction * format.max);
        else expect(Math.sign(format.decode(next) - value)).toBe(direction);
      }
    }),
    { numRuns: 400 },
  );
});

test('the number line passes 0 once, and ends at the largest number', () => {
  expect(listNumbersAround(formatOf('float4_e2m1'), 0.4, 3)).toEqual([-1, -0.5, 0, 0.5, 1, 1.5, 2]);
  expect(listNumbersAround(formatOf('float8_e4m3fn'), 1e9, 2)).toEqual([384, 416, 448]);
  expect(listNumbersAround(formatOf('float16'), -Infinity, 1)).toEqual([-65504, -65472]);
});
