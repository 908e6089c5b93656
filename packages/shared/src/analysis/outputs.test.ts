import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { callOf, explore, numbersOf, tensorOfText } from '../../test/helpers.ts';
import { writeCsv } from '../formats/csv.ts';
import { writeJson } from '../formats/report.ts';
import { createSilentContext } from '../jobs/job.ts';
import { sweepInputs } from '../jobs/sweep-inputs.ts';
import { sweepSlice } from '../jobs/sweep-slice.ts';
import { printElement } from '../numbers/print.ts';
import { Simulator } from '../simulator/simulator.ts';
import { toTensor } from '../tensor/tensor.ts';
import { assess } from './assess.ts';
import { FLAG, marksOf } from './flags.ts';
import { printHeadline, writeHeadline } from './headline.ts';

/** This made-up family gives a column times a row, and as its second output the sum of the column. */
const OUTER_PRODUCT = {
  reference: {
    open({ inputs }, output) {
      const [column, row] = inputs.slice(0, 2).map(numbersOf);
      const values =
        output === 0 ? column.flatMap((a) => row.map((b) => a * b)) : [column.reduce((a, b) => a + b)];
      async function expectBlock(first, count) {
        const exact = Float64Array.from(values.slice(first, first + count));
        return { exact, rounded: exact, residual: new Float64Array(count), inputs: [] };
      }
      return { blockSize: 4, expect: expectBlock, isBeyondFloat64: () => false };
    },
    createSources: (_call, output) => (element) =>
      output === 1 ? [null, null, null] : [Math.floor(element / 3), element % 3, null],
  },
  computeDtypeOf: () => 'float32',
  createDiagnoser:
    () =>
    ({ device, rounded }, i) =>
      device[i] === rounded[i] ? 0 : FLAG.notCorrectlyRounded,
};

async function analyseOuterProduct() {
  const inputs = [await tensorOfText('1, 2'), await tensorOfText('3, 4, 5'), null];
  // The reports look up a symbol and the attributes, so the call uses the name of an operator in the catalog.
  const call = callOf('add', inputs, { attributes: { alpha: '-0' } });
  const outputs = [
    await tensorOfText('[[3, 4, 5], [6, 8 + 3 * 2^-20, 10]]'),
    await tensorOfText('3 + 2^-21'),
  ];
  const observation = { call, outputs, origin: { kind: 'imported', device: 'y.npy', product: 'unknown' } };
  return assess(observation, call, {}, OUTER_PRODUCT);
}

test('analysis walks each output, whatever the shapes of the inputs', async () => {
  const analysis = await analyseOuterProduct();
  expect(analysis.outputs.map(({ ulps }) => [...ulps])).toEqual([[0, 0, 0, 0, 3, 0], [2]]);
  expect([0, 1].map((output) => printHeadline(writeHeadline(analysis, output)))).toEqual([
    // The worst relative errors are 3 · 2^-23 and 2^-21 / 3.
    'Nearly as exact as float32 allows. Typically 17+ correct digits, and 6.4 at worst.',
    'Nearly as exact as float32 allows. The result has 6.7 correct digits.',
  ]);
});

test('a CSV row holds the input elements that its output element reads', async () => {
  const analysis = await analyseOuterProduct();
  const [products, sums] = [0, 1].map((output) =>
    Papa.parse([...writeCsv(analysis, output)].join(''), { header: true }),
  );
  expect(products.data[5]).toMatchObject({
    input: '2',
    input2: '5',
    input2_bits: '0x40a00000',
    output: '10',
  });
  expect(sums.meta.fields.slice(0, 4)).toEqual(['index', 'output', 'reference', 'ulp']);
});

test('JSON lists all the inputs, outputs and attributes only where there are several', async () => {
  const toJson = (analysis) => JSON.parse([...writeJson(analysis, {})].join(''));
  expect(toJson(await analyseOuterProduct())).toMatchObject({
    input: { shape: [2] },
    output: { shape: [2, 3] },
    summary: { maxUlp: 3 },
    attributes: { alpha: '-0' },
    inputs: [{ shape: [2] }, { bits: ['40400000', '40800000', '40a00000'] }, null],
    outputs: [{ summary: { count: 6 } }, { reference: { bits: ['40400000'] }, summary: { maxUlp: 2 } }],
  });
  const keys = Object.keys(toJson(await explore('tan', '1')));
  expect(keys.filter((key) => ['inputs', 'outputs', 'attributes'].includes(key))).toEqual([]);
});

test.each([
  ['float16', { from: '-1', to: '1' }],
  ['float32', { from: '-0.75', to: '0.75', samples: 2 }],
])('a run and a sweep of %s asin both name the later of two equal errors', async (dtype, range) => {
  const request = { operator: 'asin', dtype, outDtype: dtype, inplace: false, ...range };
  const { count, at } = sweepInputs(request);
  const input = toTensor({ ...at(0, count), shape: [count] });
  const { summary, ulps } = await explore('asin', input);
  const { worst } = await sweepSlice(new Simulator('a2'), request, 0, createSilentContext());
  // The inputs are symmetric and asin is odd, so the worst error comes twice.
  expect(ulps[count - 1 - summary.worstIndex]).toBe(ulps[summary.worstIndex]);
  expect(summary.worstIndex).toBeGreaterThanOrEqual(count / 2);
  expect(worst[0]).toMatchObject({
    index: summary.worstIndex,
    input: printElement(input, summary.worstIndex),
  });
});

test('an element’s marks are its diagnoses, a mismatch and the lack of a prediction', async () => {
  const { flags } = await explore('asin', '2', { product: '910' });
  expect(marksOf(flags[0])).toEqual(['notPrediction', 'outsideDomain', 'nonFiniteMismatch']);
});
