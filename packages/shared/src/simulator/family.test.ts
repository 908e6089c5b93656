import { expect, test } from 'vitest';
import { explore, numbersOf, readCases, simulate, tensorOfBits, tensorOfText } from '../../test/helpers.ts';
import { createSilentContext } from '../jobs/job.ts';
import { sweepSlice } from '../jobs/sweep-slice.ts';
import { kernelOf } from './kernels.ts';
import { Simulator } from './simulator.ts';

const cases = readCases('family-kernels.json').flatMap(({ products, ...rest }) =>
  products.map((product) => ({ product, ...rest })),
);

test.each(cases)('$op on $product', async ({ op, dtype, product, input, output }) => {
  const tensor = tensorOfBits(dtype, input);
  const expected = numbersOf(tensorOfBits(dtype, output));
  expect(numbersOf(tensor).map((x) => kernelOf(op, product).compute(x))).toEqual(expected);
  const simulated = simulate(op, tensor, { product }).then((result) => numbersOf(result.output));
  expect(await simulated).toEqual(expected);
});

// The figures below are those of a separate model, written in another language from the same kernel sources.

test.each([
  ['expm1', 'a2', 'float32', '0.47999996, 0.48', [0.6157193, 0.61607444]],
  ['atan', 'a2', 'float32', 'inf', [1.5707355]],
  ['cos', '310p', 'float32', 'pi', [-1.000004]],
  ['exp2', 'a2', 'float32', '13', [8192.004]],
  ['log2', 'a2', 'float16', '1024', [9.9921875]],
  ['erf', 'a2', 'float32', '3.8608193', [1.0000004]],
  ['erfc', '910', 'float32', '4', [0]],
  ['sinh', '910', 'float32', '1e-8', [0]],
  ['sigmoid', 'a2', 'bfloat16', '-89', [0]],
])('%s on %s keeps its flaw in %s at %s', async (operator, product, dtype, text, expected) => {
  const { output } = await simulate(operator, await tensorOfText(text, dtype), { product });
  expect(numbersOf(output)).toEqual(
    expected.map((value) => expect.closeTo(value, 6.3 - Math.log10(Math.max(1, value)))),
  );
});

test.each([
  ['acos', 'a2', 0.6],
  ['sin', '310p', 1520],
  ['cos', '310p', 5540],
  ['sin', 'a2', 0.5],
  ['tanh', '910', 1],
  ['expm1', 'a2', 1.2],
  ['log', 'a2', 0.5],
  ['log2', 'a2', 1.6],
  ['log10', 'a2', 1.5],
  ['sigmoid', 'a2', 0.5],
  ['sigmoid', '910', 257],
  ['erf', '910', 4.4],
  ['erfc', '910', 2050],
])('float16 %s on %s is at most %d ULP off', async (operator, product, ulps) => {
  const positive = ['1e-7', '65504'];
  const ranges = {
    log: positive,
    log2: positive,
    log10: positive,
    acos: ['-1', '1'],
    expm1: ['-65504', '11'],
  };
  const [from, to] = ranges[operator] ?? ['-65504', '65504'];
  const request = { operator, dtype: 'float16', outDtype: 'float16', inplace: false, from, to };
  const { summary } = await sweepSlice(new Simulator(product), request, 0, createSilentContext());
  expect(summary.maxUlp / ulps).toBeCloseTo(1, 1);
});

test('each operator’s integers take their own way', async () => {
  const marks = async (operator, text, options) =>
    Object.entries((await explore(operator, text, options)).summary.diagnoses).flatMap(([name, count]) =>
      count ? [name] : [],
    );
  expect(await marks('log1p', '2049', { dtype: 'int16', outDtype: 'float16' })).toEqual(['integerRounded']);
  expect(await marks('atan', '2049', { dtype: 'int16', outDtype: 'float16' })).toEqual([]);
  expect(await marks('log', '16777217', { dtype: 'int32' })).toEqual([]);
  const { output, reference } = await explore('rsqrt', '-4', { dtype: 'int8', outDtype: 'complex64' });
  expect([numbersOf(output), numbersOf(reference)]).toEqual([
    [0, -0.5],
    [0, -0.5],
  ]);
});

test('a result beyond even float64 is an overflow or an underflow, not a pole', async () => {
  expect((await explore('exp', '1000, -1000, 50')).summary.diagnoses).toMatchObject({
    overflow: 1,
    underflow: 1,
    pole: 0,
  });
  expect((await explore('rsqrt', '0, -1')).summary.diagnoses).toMatchObject({
    overflow: 0,
    pole: 1,
    outsideDomain: 1,
  });
});

test('only what has been published is rated so', async () => {
  const trust = async (operator, dtype, product) =>
    (await explore(operator, '1', { dtype, product })).origin.trust;
  expect([
    await trust('erf', 'float32', '910'),
    await trust('erf', 'float16', '910'),
    await trust('erf', 'float32', 'a2'),
    await trust('sin', 'float32', '310b'),
  ]).toEqual(['published', 'source', 'source', 'idealised']);
});
