import { expect, test } from 'vitest';
import { layOutTree } from './tree-layout.ts';

test('the terms of each addition stand together, under a joint that is deeper than its parts', () => {
  // The tree is (x3 + x1) + (x0 + x2 + x4).
  const additions = [
    [3, 1],
    [0, 2, 4],
    [5, 6],
  ];
  const { order, places, depth } = layOutTree({ terms: 5, additions });
  expect(order).toEqual([0, 2, 4, 1, 3]);
  expect(places.slice(5)).toEqual([
    { x: 4, level: 1 },
    { x: 1.5, level: 1 },
    { x: 2.75, level: 2 },
  ]);
  expect(depth).toBe(2);
});
