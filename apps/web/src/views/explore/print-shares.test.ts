import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printShares } from './print-shares.ts';

test.each([
  [[0.3334, 0.3333, 0.3333], 1, '+0.34 +0.33 +0.33 = +1.00'],
  [[2.5e-7, -1.25e-5, 0], -1.225e-5, '+0.03e-5 -1.25e-5 0 = -1.22e-5'],
  [[1000.5, -1000], 0.5, '+1.00050e3 -1.00000e3 = +0.00050e3'],
  [[0.001234, Infinity, 0], Infinity, '+0.00123 +Inf 0 = +Inf'],
  [[-0, Number.NaN], Number.NaN, '0 NaN = NaN'],
])('%j with the total %d reads %s', (shares, total, text) => {
  const printed = printShares(shares, total);
  expect(`${printed.shares.join(' ')} = ${printed.total}`).toBe(text);
});

test('the printed shares add up to the printed total, and each is near its value', () => {
  const lastDigits = (text) => Number(text.split('e')[0].replace('.', ''));
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const wholes = fc.array(fc.integer({ min: -1e7, max: 1e7 }), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(wholes, fc.integer({ min: -200, max: 200 }), (integers, power) => {
      const shares = integers.map((integer) => integer * 10 ** power);
      const total = sum(integers) * 10 ** power;
      const printed = printShares(shares, total);
      expect(sum(printed.shares.map(lastDigits))).toBe(lastDigits(printed.total));
      const largest = Math.max(...[...shares, total].map(Math.abs));
      for (const [i, text] of printed.shares.entries())
        expect(Math.abs(Number(text) - shares[i])).toBeLessThanOrEqual(0.0101 * largest);
    }),
    { seed: 1, numRuns: 200 },
  );
});
