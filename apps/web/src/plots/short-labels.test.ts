import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasShortLabels, listShortTicks } from './short-labels.ts';

test.each([
  [[-1.03, 1.03], 700, [-1, -0.5, 0, 0.5, 1]],
  [[0, 0.9], 800, [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]],
  [[-120, 15], 250, [-100, -50, 0]],
])('%j on %d pixels has round ticks, and none that is cut off', (range, width, ticks) => {
  expect(listShortTicks(range, width, 8)).toEqual(ticks);
});

test('a range with short labels has at least two, of at most six characters', () => {
  const end = fc.tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: -5, max: 2 }));
  const ranges = fc.tuple(end, end).map((ends) => ends.map(([digits, power]) => digits * 10 ** power));
  fc.assert(
    fc.property(ranges.filter(hasShortLabels), fc.integer({ min: 400, max: 1500 }), (range, width) => {
      const lengths = listShortTicks(range, width, 40).map((tick) => String(tick).length);
      expect(lengths.length).toBeGreaterThan(1);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(6);
    }),
  );
});
