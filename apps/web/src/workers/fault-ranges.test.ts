import { expect, test } from 'vitest';
import { assessText } from '../../../../packages/shared/test/helpers.ts';
import { analyseTargets, operatorOn, typed } from '../../test/analysed.ts';
import { findFaultRanges } from './fault-ranges.ts';

async function rangesOf(operator, text, options?) {
  const assessment = await assessText(operator, text, { dtype: 'float16', ...options });
  const input = { given: assessment.given.inputs[0], stored: assessment.call.inputs[0] };
  return findFaultRanges(assessment, input, { kind: 'linear' }, [-40, 40]);
}

async function plottedRanges(computation, target = {}) {
  const { plot } = await analyseTargets(computation, [target]);
  return (await plot({ spread: 'linear' })).series[0].faults;
}

test('a few inputs in any order give the true edges of float16 exp', async () => {
  // Each edge is halfway between two neighbouring float16 inputs.
  expect(await rangesOf('exp', '14, -30, 1, nan, 13, 2')).toEqual([
    { kind: 'lostToZero', from: -Infinity, to: (-17.34375 - 17.328125) / 2, endsAtEdge: true },
    { kind: 'inf', from: (11.0859375 + 11.09375) / 2, to: Infinity, endsAtEdge: true },
  ]);
  expect(await rangesOf('exp', '1, 2')).toEqual([]);
});

test('a range around a pole ends on both sides, also where the inputs do not', async () => {
  // 1 / x overflows float16 for sizes below 1 / 65520.
  const edge = (sign) => expect.closeTo(sign / 65520, 7);
  expect(await rangesOf('reciprocal', '1e-6, 1')).toMatchObject([
    { kind: 'inf', from: edge(-1), to: edge(1) },
  ]);
});

test('an input that its dtype cannot hold is faulty from where it rounds to Inf', async () => {
  expect(await plottedRanges(operatorOn('sqrt', { x: typed('1, 1e5') }))).toMatchObject([
    { kind: 'inf', from: 65520, to: Infinity },
  ]);
});

test('a kernel’s own fault covers only the inputs that show it', async () => {
  expect(await rangesOf('sqrt', '1, 4, 9, 16', { got: '1, nan, nan, 4' })).toEqual([
    { kind: 'nan', from: 4, to: 9, endsAtEdge: false },
  ]);
});

test('a formula’s faults begin where its steps make them', async () => {
  // 1 + t is 1 in float16 up to t = 2^-11, and exp passes 65520 at ln 65520.
  expect(
    await plottedRanges({ formula: 'log(1 + exp(x))', inputs: { x: typed('-20, 0, 20') } }),
  ).toMatchObject([
    { kind: 'lostToZero', from: -Infinity, to: expect.closeTo(-11 * Math.LN2, 2) },
    { kind: 'inf', from: expect.closeTo(Math.log(65520), 2), to: Infinity },
  ]);
});

test('a tensor beside a single value has edges too, and so has an integer that wraps', async () => {
  const inputs = { x: typed('100', []), y: typed('1, 5, 120') };
  expect(await plottedRanges(operatorOn('add', inputs), { dtype: 'int8' })).toMatchObject([
    { kind: 'wrapped', from: 28, to: Infinity },
  ]);
});
