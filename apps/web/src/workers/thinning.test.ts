import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explore, numbersOf } from '../../../../packages/shared/test/helpers.ts';
import { curvesOf } from './thinning.ts';

async function exploreUnary(operator, text) {
  const analysis = await explore(operator, text);
  return { ...analysis, input: analysis.call.inputs[0] };
}

const axis = (columns) => ({ scale: { kind: 'linear' }, range: [-2, 2], columns });

test('a small tensor keeps every point, in the order of the axis', async () => {
  const { output, nonFinite } = curvesOf(await exploreUnary('atanh', '1.5, 0, -1, nan, -0.5, 1'), axis(2));
  expect([...output.elements]).toEqual([4, 1]);
  expect([...output.x]).toEqual([-0.5, 0]);
  expect(output.y[0]).toBeCloseTo(-Math.log(3) / 2, 6);
  expect([...nonFinite.x]).toEqual([-1, 1, 1.5]);
  expect([...nonFinite.y]).toEqual([-Infinity, Infinity, Number.NaN]);
  expect(nonFinite.mismatch).toEqual([false, false, false]);
});

test('a large tensor keeps the extremes of every column, and each kind that is not finite', async () => {
  const values = fc.array(fc.integer({ min: -1500, max: 1500 }), { minLength: 2100, maxLength: 2200 });
  await fc.assert(
    fc.asyncProperty(values, fc.integer({ min: 1, max: 33 }), async (integers, columns) => {
      const xs = [...integers.map((n) => n / 1024), 1, -1, 2];
      const analysis = await exploreUnary('atanh', xs.join(' '));
      const curves = curvesOf(analysis, axis(columns));
      const columnOf = (x) => Math.min(columns - 1, Math.floor(((x + 2) * columns) / 4));
      const wholes = { output: numbersOf(analysis.output), error: [...analysis.ulps] };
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
      expect(new Set(curves.nonFinite.y)).toEqual(new Set([-Infinity, Infinity, Number.NaN]));
    }),
    { seed: 1, numRuns: 20 },
  );
});
