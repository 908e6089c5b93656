import { printValue } from '@aclnn-playground/shared/numbers/print';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortenNumber } from './shorten-number.ts';

test.each([
  ['0.8330927', 9, '0.8330927'],
  ['0.8330927', 8, '0.83309…'],
  ['-2.2250738585072014e-308', 10, '-2.2…e-308'],
  ['-2.2250738585072014e-308', 9, '-2…e-308'],
  ['-2.2250738585072014e-308', 7, '…'],
  ['-9223372036854775808', 10, '-9.223…e18'],
  ['123456.789', 7, '123456…'],
  ['0.00012345', 6, '1…e-4'],
  ['0.123456789-1.23456789e-30j', 20, '0.1234567…-1.2…e-30j'],
  ['NaN+0.123456789j', 12, 'NaN+0.1234…j'],
  ['0.123456789-Infj', 12, '0.1234…-Infj'],
])('%s in %i characters is %s', (text, length, shown) => {
  expect(shortenNumber(text, length)).toBe(shown);
});

test('a shortened number fits, and keeps its sign and its size', () => {
  const normal = fc
    .double({ noNaN: true, noDefaultInfinity: true })
    .filter((value) => Math.abs(value) > 1e-307);
  fc.assert(
    fc.property(normal, fc.integer({ min: 8, max: 24 }), (value, length) => {
      const shown = shortenNumber(printValue(value), length);
      const ratio = value / Number(shown.replace('…', ''));
      expect(shown.length).toBeLessThanOrEqual(length);
      expect(shown.includes('…') ? ratio >= 1 && ratio <= 2 : ratio === 1).toBe(true);
    }),
  );
});
