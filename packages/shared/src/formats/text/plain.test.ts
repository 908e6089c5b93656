import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlain } from './plain.ts';

test('a plain number has the value that the engine gives it, and all else is left to the full parser', () => {
  let read = 0;
  const word = fc.oneof(
    fc.stringMatching(/^[-+]?\d{0,12}(\.\d{0,18})?([eE][-+]?\d{1,3})?$/),
    fc.string({ unit: fc.constantFrom(...'0123456789.e+-x'), maxLength: 8 }),
  );
  fc.assert(
    fc.property(word, (text) => {
      const value = parsePlain(`7${text}7`, 1, text.length + 1);
      if (value === undefined) return;
      read++;
      expect([value, /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)]).toEqual([Number(text), true]);
    }),
    { numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(1000);
});
