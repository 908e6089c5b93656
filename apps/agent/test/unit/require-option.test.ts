import { printRequirement } from '@aclnn-playground/shared/analysis/requirements';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRequireOption } from '../../src/cli/require-option.ts';

function parse(texts, standards?) {
  const { parseArg } = createRequireOption(standards);
  return texts.reduce((earlier, text) => parseArg(text, earlier), undefined);
}

test('requirements keep their order, and each counts once', () => {
  expect(parse(['cann-mixed', 'ULP:.5', 'finite', 'digits:3', 'ulp:0.50', 'digits:1e1'])).toEqual([
    { standard: 'cannMixed' },
    { standard: 'ulp', bound: 0.5 },
    { standard: 'finite' },
    { standard: 'digits', bound: 3 },
    { standard: 'digits', bound: 10 },
  ]);
});

test.each([
  [['digits', 'digits:', 'digits:x', 'digits:-1', 'digits:18', 'digits:3,5'], /from 0 to 17/],
  [['ulp', 'ulp:inf', 'ulp:1e999', 'ulp:0x10', 'ulp:1:2'], /from 0 up/],
  [
    ['', 'exact', 'finite:1', 'digits=3', 'cannMixed', 'constructor'],
    /can require finite, bound, digits:N, ulp:N/,
  ],
  [['finite,torch', 'digits:3 finite'], /Repeat --require/],
])('%j are refused', (texts, message) => {
  for (const text of texts) expect(() => parse([text]), text).toThrow(message);
});

test('a command lists only the standards that it can judge', () => {
  expect(() => parse(['torch'], ['finite', 'ulp'])).toThrow('This command can require finite, ulp:N.');
});

test('a requirement reads back as it is printed', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }), (bound) => {
      const requirement = { standard: 'ulp', bound };
      expect(parse([printRequirement(requirement)])).toEqual([requirement]);
    }),
  );
});
