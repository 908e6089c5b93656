import { expect, test } from 'vitest';
import { parseFormula } from '../formula/parse.ts';
import { suggestRanges } from './formula-ranges.ts';

test.each([
  ['x * x + 1', '-5..5'],
  ['log(1 + exp(x))', '-20..20'],
  ['sqrt(x + 1) - sqrt(x)', '1e-3..1e3'],
  ['sqrt(1 - x * x)', '-0.99..0.99'],
  ['log(p / (1 - p))', '0.01..0.99'],
  ['w * log(x)', '-5..5 1e-3..1e3'],
  ['sqrt(-1 - x * x)', '-5..5'],
])('%s opens on %s', async (text, expected) => {
  const ranges = await suggestRanges(parseFormula(text));
  expect(ranges.map(({ from, to }) => `${from}..${to}`).join(' ')).toBe(expected);
});
