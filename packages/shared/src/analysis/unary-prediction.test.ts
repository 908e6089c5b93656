import { describe, expect, test, vi } from 'vitest';
import { analyseResult, explore, numbersOf, simulate, tensorOfText } from '../../test/helpers.ts';
import { drawSizes, SIMULATED_PAIRS, tensorOfNumbers } from '../../test/samples.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { PRODUCTS } from '../catalog/products.ts';
import { readValue } from '../formats/text/read-value.ts';
import { createSilentContext } from '../jobs/job.ts';
import { sweepSlice } from '../jobs/sweep-slice.ts';
import { kernelOf } from '../simulator/kernels.ts';
import { Simulator } from '../simulator/simulator.ts';
import { explain } from './explain.ts';
import { FLAG, marksOf } from './flags.ts';
import { countPlaceholders } from './summary.ts';
import { judgeUlp } from './verdicts.ts';

// Every step of a kernel ends in a rounding, so a watch on the two rounding functions sees all of them.
const watch = vi.hoisted(() => {
  const state = {
    steps: undefined,
    wrap: (round) => (value) => {
      state.steps?.push(round(value));
      return round(value);
    },
  };
  Math.fround = state.wrap(Math.fround);
  return state;
});
vi.mock('../simulator/float32.ts', async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, f16: watch.wrap(original.f16) };
});

function overflowsInside(compute, x) {
  const steps = [];
  watch.steps = steps;
  compute(x);
  watch.steps = undefined;
  return !steps.slice(0, -1).every(Number.isFinite);
}

const neighbours = (x) => [x * (1 - 2 ** -24), x, x * (1 + 2 ** -23), x + 2 ** -149, x - 2 ** -149];
const SATURATING = SIMULATED_PAIRS.filter(({ product }) => PRODUCTS[product].overflowMode === 'saturation');
const SAMPLES = [0, 2 ** -149, -(2 ** -149), ...drawSizes(4000, -150, 128), ...drawSizes(1000, 3, 8)];

describe.each(['float32', 'float16'])('in %s', (dtype) => {
  test.each(SATURATING)(
    '$operator on $product has a placeholder exactly where a step before the last is not finite',
    async ({ operator, product }) => {
      const kernel = kernelOf(operator, product);
      const compute = (dtype === 'float16' && kernel.inFloat16) || kernel.compute;
      const ends = (kernel.innerOverflows ?? []).flatMap(({ from, to }) => [from, to].flatMap(neighbours));
      const input = tensorOfNumbers([0.5, ...ends, ...SAMPLES], dtype);
      const { flags, ulps } = await explore(operator, input, { product });
      const promised = OPERATORS[operator].accurateUpTo?.[product] ?? Infinity;
      const wrong = numbersOf(input).filter((x, i) => {
        const isSingular = !Number.isFinite(x) || (flags[i] & (FLAG.outsideDomain | FLAG.pole)) !== 0;
        const isPlaceholder = isSingular || overflowsInside(compute, x);
        const isMarked = (flags[i] & FLAG.notPrediction) !== 0;
        const isMeasured = !Number.isNaN(ulps[i]);
        if (isPlaceholder) return !isMarked || isMeasured;
        return isMarked !== Math.abs(x) > promised || !(isMeasured || flags[i] & FLAG.nonFiniteMismatch);
      });
      expect(wrong.slice(0, 5)).toEqual([]);
    },
  );
});

test.each([
  ['asinh', '3e22', { product: '910' }, 'innerOverflow', []],
  ['acosh', '5e22', { product: '910' }, 'innerOverflow', []],
  ['sigmoid', '-100', { product: '310p' }, 'innerOverflow', ['diagnosis.illConditioned']],
  [
    'rsqrt',
    '100000',
    { product: '310b', dtype: 'int32', outDtype: 'float16' },
    'innerOverflow',
    ['diagnosis.integerRounded.overflow'],
  ],
  ['exp2', '128', { product: '310p' }, 'innerOverflow', []],
  ['asin', '2', { product: '910' }, 'notFinite', ['diagnosis.outsideDomain']],
  ['tan', '1e7', {}, 'beyondPromise', ['diagnosis.illConditioned']],
  ['atanh', '2^-30', { product: '910', outDtype: 'bfloat16' }, 'unverifiedCall', []],
])('%s(%s) with %j says nothing of what the chip does', async (operator, text, options, doubt, rest) => {
  const analysis = await explore(operator, text, options);
  const explanation = await explain(analysis, { output: 0, element: 0 }, () => readValue(text));
  expect(explanation.sentences.map(({ key }) => key)).toEqual([
    'diagnosis.notPrediction',
    `doubt.${doubt}`,
    ...rest,
  ]);
  expect(explanation).toMatchObject({ culprit: undefined, kernelNote: undefined });
});

test('an overflow of the last step or of a cast saturates, as documented', async () => {
  const marks = async (...args) => marksOf((await explore(...args)).flags[0]);
  const saturated = ['saturation', 'nonFiniteMismatch'];
  expect(await marks('reciprocal', '1e-39', { product: '910' })).toEqual(saturated);
  expect(await marks('sinh', '20', { product: '910', dtype: 'float16' })).toEqual(saturated);
  expect(await marks('exp2', '2000', { product: '310b' })).toEqual(expect.arrayContaining(saturated));
  expect(await marks('exp2', '2000', { product: '310b' })).not.toContain('notPrediction');
});

test('a device that really gives 0 there is measured', async () => {
  const { call, outputs } = await simulate('asinh', await tensorOfText('3e22'), { product: '910' });
  const origin = { kind: 'npu', device: 'npu:0', product: '910', overflowMode: 'saturation' };
  const { flags, summary } = await analyseResult(call, { outputs, origin });
  // The true answer, 52.4, is far too large to have been flushed.
  expect(marksOf(flags[0])).toEqual([]);
  expect(summary).toMatchObject({ compared: 1, notCorrectlyRounded: 1 });
});

test('a placeholder that differs from the reference does not pass a ULP bound', async () => {
  const analysis = await explore('asinh', '0, 3e22', { product: '910' });
  expect(judgeUlp(analysis, 1)).toMatchObject({ passes: false, offender: 1 });
});

test('a sweep counts placeholders, and finds its worst input among the others', async () => {
  // float32 has 2^14 numbers from 2^64 - 2^54 up to 2^64, where x² overflows, and 2^13 + 1 from there on.
  const range = { from: '2^64 - 2^54', to: '2^64 + 2^54' };
  const request = { operator: 'asinh', dtype: 'float32', outDtype: 'float32', inplace: false, ...range };
  const { summary, worst } = await sweepSlice(new Simulator('910'), request, 0, createSilentContext());
  expect(summary).toMatchObject({ compared: 2 ** 14, notPrediction: 2 ** 13 + 1 });
  expect(countPlaceholders(summary)).toBe(2 ** 13 + 1);
  expect(Object.values(summary.diagnoses).filter(Boolean)).toEqual([]);
  expect(worst[0].ulp).toBeLessThan(1);
});
