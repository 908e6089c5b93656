import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numbersOf, readCases } from '../../test/helpers.ts';
import { formatOf } from './dtypes.ts';
import { FLOAT32, FLOAT64 } from './ieee.ts';
import { printRounded, printValue } from './print.ts';
import { MAX_NUMBER_BYTES, writeSixDigits, writeValue } from './print-bytes.ts';

const bytes = Buffer.alloc(1 + MAX_NUMBER_BYTES);
const written = (value, format) => bytes.toString('latin1', 1, writeValue(bytes, 1, value, format));
const sixDigits = (value) => bytes.toString('latin1', 1, writeSixDigits(bytes, 1, value));
const misprinted = (values, format) =>
  values.filter((value) => written(value, format) !== printValue(value, format));

/** These are the powers of two and of ten, short decimals and ties, each with its neighbours. */
function listHardValues(format) {
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const centres = [
    ...range(-1074, 1023).map((exponent) => 2 ** exponent),
    ...range(-324, 308).flatMap((exponent) =>
      [1, 5, 9.999995, 1.234565].map((lead) => Number(`${lead}e${exponent}`)),
    ),
    ...range(0, 53).flatMap((exponent) => [0.125, 0.25, 0.5, 0.75].map((part) => 2 ** exponent + part)),
  ].map(format.round);
  const values = centres.flatMap((value) =>
    [-1, -0.5, 0, 1].map((steps) => value + steps * format.ulpAt(value)),
  );
  return [...new Set(values.map(format.round)), format.max, -0, -Infinity, Number.NaN];
}

test.each(['float16', 'bfloat16'])('every %s is written as it is printed', (dtype) => {
  const everyPattern = Uint16Array.from({ length: 65536 }, (_, bits) => bits);
  expect(
    misprinted(numbersOf({ dtype, bytes: new Uint8Array(everyPattern.buffer) }), formatOf(dtype)),
  ).toEqual([]);
});

test.each([
  ['float32', FLOAT32],
  ['float64', FLOAT64],
])('hard and random values of %s are written as they are printed', (dtype, format) => {
  expect(misprinted(listHardValues(format), format)).toEqual([]);
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 512, maxLength: 512 }), (random) => {
      expect(misprinted(numbersOf({ dtype, bytes: random }), format)).toEqual([]);
    }),
  );
});

test.each(['float16', 'float32', 'float64'])('%s has the shortest digits that NumPy gives', (dtype) => {
  const format = formatOf(dtype);
  const decimals = readCases('shortest.json')[dtype].split(' ').map(Number);
  expect(decimals.map((decimal) => Number(written(format.round(decimal), format)))).toEqual(decimals);
});

test('an error is written as it is printed', () => {
  const values = [...listHardValues(FLOAT32), ...fc.sample(fc.float({ min: 0 }), 5000)];
  expect(values.filter((value) => sixDigits(value) !== printRounded(value, 6))).toEqual([]);
  expect([0.5, 374.4237, 999999.75, 1234565].map(Math.fround).map(sixDigits)).toEqual([
    '0.5',
    '374.424',
    '1000000',
    '1.23457e6',
  ]);
});
