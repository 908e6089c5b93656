import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explore, numbersOf } from '../../../../packages/shared/test/helpers.ts';
import { curvesOf, plottedOn } from './thinning.ts';

async function exploreUnary(operator, text) {
  const analysis = await explore(operator, text);
  return plottedOn('ulp', analysis.call.inputs[0], analysis);
}

const axis = (columns) => ({ scale: { kind: 'linear' }, range: [-2, 2], columns });

test('a small tensor keeps every point, in the order of the axis', async () => {
  const { output, alike, wrong } = curvesOf(await exploreUnary('atanh', '1.5, 0, -1, nan, -0.5, 1'), axis(2));
  expect([...output.elements]).toEqual([4, 1]);
  expect([...output.x]).toEqual([-0.5, 0]);
  expect(output.y[0]).toBeCloseTo(-Math.log(3) / 2, 6);
  expect([...alike.x]).toEqual([-1, 1, 1.5]);
  expect([...alike.y]).toEqual([-Infinity, Infinity, Number.NaN]);
  expect([...wrong.x]).toEqual([]);
});

test('a large tensor keeps the extremes of every column, and marks where results are not finite', async () => {
  const values = fc.array(fc.integer({ min: -1500, max: 1500 }), { minLength: 2100, maxLength: 2200 });
  await fc.assert(
    fc.asyncProperty(values, fc.integer({ min: 1, max: 33 }), async (integers, columns) => {
      const xs = [...integers.map((n) => n / 1024), 1, -1, 2];
      const analysis = await exploreUnary('atanh', xs.join(' '));
      const curves = curvesOf(analysis, axis(columns));
      const columnOf = (x) => Math.min(columns - 1, Math.floor(((x + 2) * columns) / 4));
      const wholes = { output: numbersOf(analysis.output), error: [...analysis.errors] };
      for (const [name, ys] of Object.entries(wholes)) {
        const { elements, x, y } = curves[name];
        expect([...x]).toEqual([...elements].map((element) => xs[element]).sort((a, b) => a - b));
        expect([...y]).toEqual([...elements].map((element) => ys[element]));
        expect(y.length).toBeLessThanOrEqual(2 * columns);
        for (let column = 0; column < columns; column++) {
          const all = ys.filter((_, i) => Math.abs(xs[i]) < 1 && columnOf(xs[i]) === column);
          const kept = y.filter((_, i) => columnOf(x[i]) === column);
          expect([Math.min(...kept), Math.max(...kept)]).toEqual([Math.min(...all), Math.max(...all)]);
        }
      }
      const markOf = (x) => columnOf(x) >> 2;
      expect(new Set(curves.alike.x.map(markOf))).toEqual(
        new Set(xs.filter((x) => Math.abs(x) >= 1).map(markOf)),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});
