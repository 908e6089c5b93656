import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../numbers/dtypes.ts';
import { broadcastBlock, broadcastIndex, broadcastShapes, stretchesTo } from './broadcast.ts';
import { coordinatesOf, sizeOf } from './shape.ts';

test('shapes are aligned at their last axes', () => {
  expect(broadcastShapes([[2, 1, 3], [4, 1], []])).toEqual([2, 4, 3]);
  expect(broadcastShapes([[0, 1], [5]])).toEqual([0, 5]);
  expect(() => broadcastShapes([[2, 3], [2]])).toThrow(/2, 3/);
  expect([[3], [2, 1], [2], [1, 2, 3]].map((shape) => stretchesTo(shape, [2, 3]))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('any block of a stretched tensor has the bytes of the elements that land there', () => {
  const axes = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.boolean()), { maxLength: 4 });
  const dtypes = fc.constantFrom('int8', 'float16', 'float32', 'int64', 'complex128');
  fc.assert(
    fc.property(axes, fc.nat(2), dtypes, fc.nat(), fc.nat(), (pairs, dropped, dtype, start, length) => {
      const to = pairs.map(([size]) => size);
      const shape = pairs.map(([size, isKept]) => (isKept ? size : 1)).slice(dropped);
      const width = bytesOf(dtype);
      const bytes = Uint8Array.from({ length: sizeOf(shape) * width }, (_, i) => (i * 7) % 251);
      const first = start % sizeOf(to);
      const count = length % (sizeOf(to) - first + 1);
      const sources = Array.from({ length: count }, (_, i) =>
        coordinatesOf(to, first + i)
          .slice(dropped)
          .reduce((index, coordinate, axis) => index * shape[axis] + (coordinate % shape[axis]), 0),
      );
      expect(sources.map((_, i) => broadcastIndex(shape, to, first + i))).toEqual(sources);
      expect([...broadcastBlock({ dtype, bytes, shape }, to, first, count).bytes]).toEqual(
        sources.flatMap((source) => [...bytes.subarray(source * width, (source + 1) * width)]),
      );
    }),
  );
});
