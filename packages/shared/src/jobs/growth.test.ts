import { expect, test } from 'vitest';
import { numbersOf } from '../../test/helpers.ts';
import { printHeadline } from '../analysis/print-headline.ts';
import { buildInput } from '../experiment/build.ts';
import { valuesOf } from '../experiment/values.ts';
import { simulatorHost } from '../protocol/simulator-host.ts';
import { checkGrowth, listGrowthInputs } from './growth.ts';
import { judgeGrowth, writeGrowthCsv, writeGrowthHeadline } from './growth-answer.ts';
import { createSilentContext } from './job.ts';
import { signFormula } from './job-call.ts';
import { performJob } from './jobs.ts';
import { JOB_SCHEMAS } from './schemas.ts';

const A2 = simulatorHost().getDeviceHandle('sim:a2');
const requestOf = (operator, dtype, more) => ({ operator, dtype, outDtype: dtype, inplace: false, ...more });

/** The report crosses JSON and its schema, as it does on a socket. */
async function sweep(request, handle = A2) {
  const report = await performJob('growth', handle, request, createSilentContext(), () => {});
  return JOB_SCHEMAS.growth.report.parse(JSON.parse(JSON.stringify(report)));
}

// NumPy stores 0.1 as these values. Sums of 2 and of 64 copies in float32 add no error of their own.
test.each([
  ['float16', 0.0999755859375],
  ['bfloat16', 0.10009765625],
  ['float32', 0.10000000149011612],
])('a sum of tenths in %s keeps the error of storing them', async (dtype, stored) => {
  const { lengths } = await sweep(requestOf('sum', dtype, { from: '0.1', to: '0.1', lengths: [64, 2, 64] }));
  const typicalRelError = expect.closeTo(Math.abs(stored - 0.1) / 0.1, 12);
  expect(lengths).toMatchObject([2, 64].map((length) => ({ length, count: 16, typicalRelError, faults: 0 })));
});

test('a float16 scan loses its digits with its length, and a bfloat16 scan is only rounded', async () => {
  const scan = (dtype) => sweep(requestOf('cumsum', dtype, { from: '1', to: '1', lengths: [512, 16384] }));
  const narrow = await scan('float16');
  // The scan stalls at 2048, so its last result is an eighth of the true one, and its middle one a quarter.
  expect(narrow.lengths[1]).toMatchObject({ maxRelError: 7 / 8, typicalRelError: expect.closeTo(3 / 4, 3) });
  expect(writeGrowthHeadline(narrow)).toMatchObject({ tone: 'wrong', title: [{ key: 'growth.falls' }] });
  const judge = (requirement) => judgeGrowth(narrow, requirement).passes;
  expect([{ standard: 'bound' }, { standard: 'digits', bound: 1 }].map(judge)).toEqual([true, false]);

  const widened = await scan('bfloat16');
  expect(widened.lengths[1].maxRelError).toBeLessThanOrEqual(2 ** -8);
});

test('an overflow leads the headline, and fails the gate', async () => {
  const request = requestOf('sum', 'float16', { from: '100', to: '100', lengths: [655, 656] });
  const report = await sweep(request);
  expect(printHeadline(writeGrowthHeadline(report))).toMatch(
    /^Faults begin at a length of 656, where 16 of 16 .* 0\. Typically 4\.2 correct digits at a length of 655\. /,
  );
  expect(judgeGrowth(report, { standard: 'finite' }).passes).toBe(false);
  expect(writeGrowthCsv([{ request, report }]).split('\r\n')[2]).toMatch(
    /^sum,float16,float16,a2,100,100,656,16,16,,,.*Simulated/,
  );
});

test('an exact short sum is no measure for a longer one', async () => {
  const report = await sweep(requestOf('softmax', 'float16', { lengths: [1, 3] }));
  expect(report.lengths.map(({ maxRelError }) => maxRelError > 0)).toEqual([false, true]);
  expect(writeGrowthHeadline(report).tone).toBe('good');
});

test('a result that is lost to 0 passes finite, as it does in a run', async () => {
  // exp(-40) is far below the least float16.
  const report = await sweep(requestOf('softmax', 'float16', { from: '-40', to: '40', lengths: [8] }));
  const judge = (requirement) => judgeGrowth(report, requirement).passes;
  expect(report.lengths[0].faults).toBeGreaterThan(0);
  expect([{ standard: 'finite' }, { standard: 'digits', bound: 0 }].map(judge)).toEqual([true, false]);
});

test('the draw that a point names has the terms that gave its worst result', async () => {
  const request = requestOf('sum', 'float64', { lengths: [3] });
  const seen = [];
  async function spoilSixthCall(call, context) {
    const result = await A2.run(call, context);
    if (seen.push([...new Float64Array(call.inputs[0].bytes.buffer)]) === 6) result.outputs[0].bytes.fill(1);
    return result;
  }
  const [point] = (await sweep(request, { ...A2, run: spoilSixthCall })).lengths;
  expect(point).toMatchObject({ count: 16, beyondBound: 1, worstDraw: 5 });
  expect(new Set(seen.map(String)).size).toBe(16);
  const [{ source, shape }] = listGrowthInputs(request, 3, point.worstDraw);
  const tensor = await buildInput(valuesOf({ source, shape }), { edits: {}, view: '' }, 'float64');
  expect(numbersOf(tensor.tensor)).toEqual(seen[5]);
});

const formulaOf = (formula) => signFormula({ formula, dtype: 'float32' });

test.each([
  [requestOf('matmul', 'float32'), ['64,5', '5,64']],
  [requestOf('softmax', 'float32', { attributes: { dim: '0' } }), ['5,64']],
  [requestOf('layer_norm', 'float32'), ['64,5', '5', '5']],
  [formulaOf('x @ w.T + b'), ['64,5', '64,5', '64,64']],
  [formulaOf('(x * x).sum()'), ['1,5']],
])('%j has these shapes for 5 terms', (request, shapes) => {
  expect(listGrowthInputs(request, 5).map(({ shape }) => String(shape))).toEqual(shapes);
});

test('the terms of a product cannot cancel, and the ends leave a norm’s weights alone', () => {
  const listEnds = (request) =>
    listGrowthInputs(request, 5).map(({ source }) => `${source.from} ${source.to}`);
  expect(listEnds(requestOf('matmul', 'float16'))).toEqual(['0 1', '0 1']);
  const [x, gamma] = listEnds(requestOf('rms_norm', 'float16', { from: '100', to: '400' }));
  expect([x, gamma]).toEqual(['100 400', listEnds(requestOf('rms_norm', 'float16'))[1]]);
});

test.each([
  [requestOf('exp', 'float32'), /no sum/],
  [formulaOf('F.layer_norm(x, (8,))'), /length of this sum is fixed/],
  [formulaOf('x @ x'), /needs a square input/],
  [formulaOf('x @ y + x'), /needs a square input/],
  [formulaOf('sum(x, dim=0) + sum(x, dim=1)'), /needs a square input/],
  [requestOf('sum', 'float32', { to: 'inf' }), /must be finite/],
])('%j is refused', (request, message) => {
  expect(() => checkGrowth(request)).toThrow(message);
});
