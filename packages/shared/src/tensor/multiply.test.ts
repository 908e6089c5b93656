import { expect, test } from 'vitest';
import { useTurns } from '../../test/turns.ts';
import { compile } from '../../wasm/compile.mjs';
import { Pace } from '../pace.ts';
import { Matrices } from './matrices.ts';
import { multiply } from './multiply.ts';
import { MULTIPLY_WASM } from './multiply-wasm.ts';
import { sizeOf } from './shape.ts';

const EXACT = { block: 32, roundsToFloat32: false };

/** Small whole numbers have exact sums in any order, in float32 too. */
const wholeNumbers = (shape, seed) =>
  new Float64Array(sizeOf(shape)).map((_, i) => ((i * i + seed * i) % 13) - 6);

function createProduct(leftShape, rightShape) {
  const matrices = new Matrices(leftShape, rightShape);
  return { matrices, left: wholeNumbers(leftShape, 1), right: wholeNumbers(rightShape, 2) };
}

function dotAt({ left, right }, [depth, columns], element) {
  const row = Math.floor(element / columns);
  let sum = 0;
  for (let k = 0; k < depth; k++) sum += left[row * depth + k] * right[k * columns + (element % columns)];
  return sum;
}

test('the committed module is what its source compiles to', async () => {
  expect(await compile('multiply')).toBe(MULTIPLY_WASM);
});

// These sizes pass the end of a tile on every axis.
test.each([
  ['in one turn', 0],
  ['with a turn for each tile', 60],
])('a product of several tiles is right %s, also in float32', async (_, stepMs) => {
  const { context, seen } = useTurns(stepMs);
  const product = createProduct([515, 259], [259, 517]);
  const values = await multiply(product, EXACT, new Pace(context));
  expect(seen.fractions.at(-1)).toBe(stepMs ? 1 : undefined);
  expect(seen.fractions).toEqual(seen.fractions.toSorted((a, b) => a - b));
  const singles = await multiply(product, 'float32', new Pace(context));
  const checked = [...values.keys()].filter((element) => element % 101 === 0 || element >= 514 * 517);
  expect(checked.filter((at) => values[at] !== dotAt(product, [259, 517], at))).toEqual([]);
  expect(checked.filter((at) => singles[at] !== dotAt(product, [259, 517], at))).toEqual([]);
});

test('two products that take turns leave each other alone', async () => {
  const { context } = useTurns();
  const shapes = [
    [600, 5],
    [700, 9],
  ];
  const products = shapes.map((shape) => createProduct([3, shape[0]], shape));
  const results = await Promise.all(products.map((product) => multiply(product, EXACT, new Pace(context))));
  expect(results).toEqual(
    results.map((values, i) => values.map((_, element) => dotAt(products[i], shapes[i], element))),
  );
});

test('only the wanted rows are computed', async () => {
  const product = createProduct([3, 4], [4, 2]);
  const values = await multiply({ ...product, wantedRows: Uint8Array.of(0, 0, 1) }, EXACT, new Pace({}));
  expect([...values]).toEqual([0, 0, 0, 0, dotAt(product, [4, 2], 4), dotAt(product, [4, 2], 5)]);
});

// 2^24 + 1 is a tie of float32, which goes back to 2^24.
test.each([
  [1, 2 ** 24],
  [2, 2 ** 24 + 2],
  [4, 2 ** 24 + 4],
])('blocks of %i are each summed exactly, and then added in float32', async (block, sum) => {
  const left = Float64Array.of(2 ** 24, 1, 1, 1);
  const product = { matrices: new Matrices([1, 4], [4, 1]), left, right: new Float64Array(4).fill(1) };
  expect([...(await multiply(product, { block, roundsToFloat32: true }, new Pace({})))]).toEqual([sum]);
});
