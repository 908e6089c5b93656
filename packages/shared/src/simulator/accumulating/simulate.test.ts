import { describe, expect, test } from 'vitest';
import { bitsOf, callOf, numbersOf, readCases } from '../../../test/helpers.ts';
import { simulateCall, tensorOf, valuesIn } from '../../../test/simulate-elementwise.ts';
import { fillTensor, readCase } from '../../../test/sums.ts';
import { useTurns } from '../../../test/turns.ts';
import { listInputs } from '../../catalog/operator.ts';
import { OPERATORS } from '../../catalog/operators.ts';
import { ORDERS } from './orders.ts';
import { planSums } from './plan.ts';

const DTYPES = { f16: 'float16', bf16: 'bfloat16', f32: 'float32', f64: 'float64', c64: 'complex64' };
const dtypeOf = (word) => DTYPES[word] ?? word;

/** Reads a call on types, such as `sum f16[2,3] dims=0 out=f32 on=910`. */
function readCall(text) {
  const [operator, ...words] = text.split(' ');
  const types = words
    .filter((word) => word.includes('['))
    .map((word) => ({
      dtype: dtypeOf(word.split('[')[0]),
      shape: JSON.parse(word.slice(word.indexOf('['))),
    }));
  const pairs = words.filter((word) => word.includes('=')).map((word) => word.split('='));
  const { out = null, on = 'a2', ...attributes } = Object.fromEntries(pairs);
  const inputs = listInputs(OPERATORS[operator]).map((_, index) => types[index] ?? null);
  return { call: callOf(operator, inputs, { attributes, outDtype: out && dtypeOf(out) }), product: on };
}

/** `values` has a list of numbers, or a function of the index, for each input. */
async function simulate(text, values, context?) {
  const { call, product } = readCall(text);
  const inputs = call.inputs.map((type, input) => {
    const own = values[input];
    return type && fillTensor(type.dtype, type.shape, Array.isArray(own) ? (i) => own[i % own.length] : own);
  });
  return (await simulateCall({ ...call, inputs }, product, context)).outputs.map(numbersOf);
}

// The rules are those of the host code in hicann/ops-math and hicann/ops-nn. A refusal of null has no known status.
describe('the host', () => {
  test.each([
    ['sum bool[3]', 'accepted'],
    ['sum c64[3] out=f32', 'accepted'],
    ['sum f32[] dims=-1', 'accepted'],
    ['sum f32[0]', 'accepted'],
    ['sum c64[0]', 161002],
    ['sum f32[2,3] dims=1,-1', 161002],
    ['sum f32[1,1,1,1,1,1,1,1,1]', 161002],
    ['sum bf16[3] on=910', 161002],
    ['sum f32[3] out=bf16 on=310p', 161002],
    ['sum f32[3] on=310b', null],
    ['mean int32[3] out=int32', 'accepted'],
    ['mean bool[3]', 161002],
    ['mean f32[3] out=int32', 161002],
    ['mean c64[3] out=f32', 161002],
    ['mean c64[0]', 161002],
    ['cumsum bool[3]', 'accepted'],
    ['cumsum f16[3] on=310b', 'accepted'],
    ['cumsum bool[3] out=bool', 161002],
    ['cumsum f32[2,3] dim=2', 161002],
    ['softmax f64[3] out=f16', 'accepted'],
    ['softmax int32[3]', 161002],
    ['softmax f32[3] dim=-2', 161002],
    ['softmax int32[0] dim=5', 'accepted'],
    ['log_softmax int32[0]', 161002],
    ['log_softmax f32[3] on=310b', null],
    ['rms_norm f16[2,3,4] f16[3,4]', 'accepted'],
    ['rms_norm bf16[2,16] f32[16]', 'accepted'],
    ['rms_norm f16[2,16] f32[16] on=310p', 161002],
    ['rms_norm f32[2,16] f16[16]', 161002],
    ['rms_norm f64[2,16] f64[16]', 161002],
    ['rms_norm f16[2,16] f16[16] out=f32', 161002],
    ['rms_norm f16[2,16] f16[2]', 561002],
    ['rms_norm f16[2,16] f16[16] epsilon=-1', 561002],
    ['rms_norm f16[0,16] f16[16]', 'unknown'],
    ['rms_norm f16[2,15] f16[15] on=310p', 'unknown'],
    ['rms_norm f16[2,16] f16[16] on=310p', 'accepted'],
    ['rms_norm f16[2,16] f16[16] on=910', 'unknown'],
    ['layer_norm f16[2,4] eps=-1 out=f32', 'accepted'],
    ['layer_norm f16[2,4] f32[4] f32[4]', 'accepted'],
    ['layer_norm f16[2,4] f16[4] f32[4]', 161002],
    ['layer_norm f32[2,4] f16[4]', 161002],
    ['layer_norm f32[2,4] normalizedShape=2', 161002],
    ['layer_norm f32[2,4] normalizedShape=', 161002],
    ['layer_norm f32[2,4] f32[4] normalizedShape=2,4', 161002],
    ['layer_norm f32[2,4] on=310b', 'unknown'],
    ['matmul f16[2,0] f32[0,3]', 'accepted'],
    ['matmul f64[2,2] f64[2,2]', 161002],
    ['matmul f16[2,3] f16[2,3]', 161002],
    ['matmul f16[] f16[1]', 161002],
    ['matmul f16[1,1,1,1,1,2,2] f16[2,2]', 161002],
    ['matmul f32[2,2] f32[2,2] cubeMathType=4', 'accepted'],
    ['matmul f32[2,2] f32[2,2] cubeMathType=6', 161002],
    ['matmul f16[2,2] f16[2,2] cubeMathType=3 on=910', 'accepted'],
    ['matmul f16[2,2] f16[2,2] cubeMathType=4 on=910', null],
    ['matmul f32[2,2] f32[2,2] on=310p', 'accepted'],
    ['matmul f16[2,2] f16[2,2] on=310b', null],
  ])('answers %s with %s', (text, answer) => {
    const { call, product } = readCall(text);
    const { outcome, status } = OPERATORS[call.operator].predict(call, product);
    expect(outcome === 'refused' ? status : outcome).toBe(answer);
  });

  test.each([
    ['sum int8[2,3,4] dims=0,-1', 'int64[3]'],
    ['mean int8[2,3]', 'float32[]'],
    ['cumsum f16[2,3] out=f32', 'float32[2,3]'],
    ['rms_norm f16[2,3,4] f16[3,4]', 'float16[2,3,4] float32[2,1,1]'],
    ['layer_norm bf16[2,3]', 'bfloat16[2,3] float32[2,1] float32[2,1]'],
    ['matmul f16[5,1,2,3] bf16[4,3,6]', 'float32[5,4,2,6]'],
    ['matmul f16[3] f16[4,3,6]', 'float16[4,6]'],
    ['matmul f16[2,3] f16[3]', 'float16[2]'],
    ['matmul f16[3] f16[3]', 'float16[]'],
  ])('gives %s the outputs %s', (text, outputs) => {
    const { call } = readCall(text);
    const types = OPERATORS[call.operator].infer(call).outputs;
    expect(types.map(({ dtype, shape }) => `${dtype}[${shape}]`).join(' ')).toBe(outputs);
  });

  // The factor has 1 in its 11th and 13th bits. float16 and a float16 result drop both, and HF32 the second.
  const FACTOR = 1 + 2 ** -11 + 2 ** -13;
  const SMALL = 2 ** -14;
  test.each([
    ['a2', 0, FACTOR + SMALL],
    ['a2', 1, 1 + 2 ** -11 + SMALL],
    ['a2', 2, 1 + 2 ** -10],
    ['a2', 3, 1 + 2 ** -11 + SMALL],
    ['a3', 3, 1 + 2 ** -11 + SMALL],
    ['a2', 4, FACTOR + SMALL],
    ['910', 0, 161002],
    ['910', 1, 1 + 2 ** -10 + SMALL],
    ['310p', 2, 1 + 2 ** -10 + SMALL],
    ['310p', 3, 161002],
  ])('on %s, cubeMathType %i makes %d of float32 matrices', async (product, mode, expected) => {
    const text = `matmul f32[1,2] f32[2,1] cubeMathType=${mode} on=${product}`;
    const answer = await simulate(text, [[FACTOR, SMALL], [1]]).then(
      ([[value]]) => value,
      (error) => error.failure.status,
    );
    expect(answer).toBe(expected);
  });
});

// The cases were computed from the kernels' mathematics by a separate program, and not on hardware.
test.each(readCases('sums-predictions.json'))('$operator on $product: $what', async (expected) => {
  const running = simulateCall(readCase(expected), expected.product);
  if (expected.status) return expect(running).rejects.toMatchObject({ failure: { status: expected.status } });
  const [output] = (await running).outputs;
  expect({ dtype: output.dtype, shape: output.shape, bits: bitsOf(output).join(' ') }).toEqual(
    expected.output,
  );
});

const NAN = Number.NaN;
const BIG = 2 ** 24;

test.each([
  ['a float32 output shows the accumulator', 'sum f16[2] out=f32', [[2048, 1]], [[2049]]],
  ['a float16 output rounds each term', 'sum f32[2] out=f16', [[2049, -2048]], [[0]]],
  ['the last axis is added in pairs', 'sum f32[4]', [[BIG, 0, 1, 1]], [[BIG + 2]]],
  ['another axis is added in order', 'sum f32[4,2] dims=0', [[BIG, 1, 0, 1, 1, 0, 1, BIG]], [[BIG, BIG + 2]]],
  ['a sum to bool means any', 'sum f32[2,2] dims=1 out=bool', [[1, -1, 0, 0]], [[1, 0]]],
  ['an integer sum wraps', 'sum int8[2] out=int8', [[100]], [[-56]]],
  ['a sum of nothing is 0', 'sum f16[2,0] dims=1', [[]], [[0, 0]]],
  ['a mean of nothing is NaN', 'mean f32[0]', [[]], [[NAN]]],
  ['a mean scales before it sums', 'mean f32[2]', [[2 ** 127]], [[2 ** 127]]],
  ['a product that saturates limits the sum', 'sum f16[2] on=910', [[60000]], [[65504]]],
  ['a float16 scan stalls', 'cumsum f16[3]', [[2048, 1, 1]], [[2048, 2048, 2048]]],
  ['a bfloat16 scan does not', 'cumsum bf16[3]', [[256, 1, 1]], [[256, 256, 258]]],
  ['a scan follows its axis', 'cumsum int32[2,2] dim=0 out=int32', [[1, 2, 3, 4]], [[1, 2, 4, 6]]],
  // 1/3 is 1365.33 steps of 2^-12.
  ['softmax casts afterwards', 'softmax f16[3] out=f32', [[0]], [Array(3).fill(1365 / 4096)]],
  ['log_softmax casts first', 'log_softmax f16[2] out=f32', [[0]], [Array(2).fill(Math.fround(-Math.LN2))]],
  [
    'a float64 softmax follows its axis',
    'softmax f64[2,2] dim=0',
    [[7, 0, 7, -Infinity]],
    [[0.5, 1, 0.5, 0]],
  ],
  [
    'rms_norm gives its rstd',
    'rms_norm f16[2] f16[2] epsilon=0',
    [
      [400, -400],
      [1, 3],
    ],
    [[1, -3], [Math.fround(1 / 400)]],
  ],
  [
    'float32 weights keep the mean exact',
    'layer_norm bf16[16] f32[16] eps=0',
    [[256, 258], [1]],
    [Array(8).fill([-1, 1]).flat(), [257], [1]],
  ],
  ['empty rows have no rstd', 'layer_norm f32[1,0]', [[]], [[], [0], [NAN]]],
  // 1 + 2^-8 lies between two numbers of bfloat16.
  [
    'short rows round ties away',
    'layer_norm bf16[2] bf16[2] bf16[2] eps=0',
    [[-1, 1], [1], [0, 2 ** -8]],
    [[-1, 1 + 2 ** -7], [0], [1]],
  ],
  ['16-bit matrices show the accumulator', 'matmul f16[1,2] f16[2,1] out=f32', [[2048, 1], [1]], [[2049]]],
  ['two vectors ignore cubeMathType', 'matmul f32[2] f32[2] cubeMathType=2', [[2049, 0], [1]], [[2049]]],
  ['a product of no terms is 0', 'matmul f16[2,0] f16[0,1]', [[], []], [[0, 0]]],
  [
    'batches stretch',
    'matmul f16[2,1,2] f16[2]',
    [
      [1, 2, 3, 4],
      [1, 10],
    ],
    [[21, 43]],
  ],
])('%s', async (_, text, values, outputs) => expect(await simulate(text, values)).toEqual(outputs));

test('int64 and complex sums keep all their digits and parts', async () => {
  const run = async (operator, input) => valuesIn((await simulateCall(callOf(operator, [input]))).outputs[0]);
  expect(await run('cumsum', tensorOf('int64', [2n ** 62n, 1n]))).toEqual([2n ** 62n, 2n ** 62n + 1n]);
  const complex = tensorOf('complex64', [
    { re: 1, im: 2 },
    { re: 4, im: -8 },
  ]);
  expect(await run('mean', complex)).toEqual([{ re: 2.5, im: -3 }]);
});

test('a transposed view gives the product of the transpose', async () => {
  const stored = tensorOf('float16', [1, 2, 3, 4, 5, 6], [2, 3]);
  const view = { ...stored, shape: [3, 2], strides: [1, 3] };
  expect(numbersOf((await simulateCall(callOf('matmul', [stored, view]))).outputs[0])).toEqual([
    14, 32, 32, 77,
  ]);
});

// A 1 is lost beside 2^24, so the two survive only where they meet each other first.
test.each([
  ['leftToRight', [1, 2], false],
  ['rightToLeft', [1, 2], true],
  ['tree', [2, 3], true],
  ['tree', [128, 192], true],
  ['tree', [1, 65], false],
  ['chain', [64, 127], true],
  ['chain', [128, 192], false],
  ['lanes', [1, 65], true],
  ['lanes', [64, 192], false],
  ['fold', [64, 192], true],
  ['fold', [2, 3], true],
  ['halves', [2, 3], false],
  ['halves', [1, 3], true],
])('whether %s adds the terms %j of 200 before the first is %s', (order, places, meet) => {
  const terms = new Float32Array(200).map((_, i) => Number(places.includes(i)));
  terms[0] = BIG;
  expect(ORDERS[order](terms)).toBe(meet ? BIG + 2 : BIG);
});

test.each([
  ['rms_norm f32[2000] f32[2000]', 'lanes known'],
  ['rms_norm f32[2001] f32[2001]', 'fold known'],
  ['rms_norm f16[64] f16[64] on=310p', 'fold known'],
  ['rms_norm f16[64] f16[64] on=910', 'fold known roundsTwice'],
  ['rms_norm f16[12288] f16[12288]', 'fold known'],
  ['rms_norm f32[10241] f32[10241]', 'fold assumed'],
  ['sum f32[2,3] dims=1', 'lanes assumed'],
  ['sum int32[3]', 'leftToRight known'],
  ['layer_norm bf16[1024]', 'chain assumed'],
  ['layer_norm f16[1024]', 'lanes assumed roundedStatistics'],
  ['layer_norm f16[24]', 'halves assumed'],
  ['layer_norm f32[24]', 'lanes assumed'],
  ['layer_norm f16[20] on=310p', 'halves assumed'],
  ['layer_norm f16[24] on=310p', 'lanes assumed roundedStatistics'],
  ['matmul f16[2,2] f16[2,2]', 'leftToRight assumed'],
])('the order of %s is %s', (text, expected) => {
  const { call, product } = readCall(text);
  const { order, isOrderKnown, flaw = [] } = planSums(call, product);
  expect([order, isOrderKnown ? 'known' : 'assumed', flaw].flat().join(' ')).toBe(expected);
});

describe('long work', () => {
  const LONG = 2 ** 15;
  const CALLS = [
    [`sum f32[${LONG}]`, [[1]], LONG],
    [`cumsum f32[${LONG},2] dim=0`, [[1]], LONG],
    [`cumsum int64[${LONG}]`, [[1]], LONG],
    [`softmax f32[${LONG}]`, [(i) => (i < 2 || i >= LONG - 2 ? 1000 : 0)], 0.25],
    [`rms_norm f32[${LONG}] f32[${LONG}] epsilon=0`, [[2], (i) => i], LONG - 1],
    [`layer_norm f32[${LONG}] eps=0`, [(i) => (i < LONG / 2 ? 1 : 5)], 1],
    ['matmul f32[1,1000] f32[1000,1]', [[1], [2]], 2000],
  ];

  test.each(CALLS)('%s takes turns inside its line, and shows progress', async (text, values, last) => {
    const { context, seen } = useTurns();
    expect((await simulate(text, values, context))[0].at(-1)).toBe(last);
    expect(seen.fractions.some((fraction) => fraction > 0 && fraction < 1)).toBe(true);
    expect(seen.fractions).toEqual(seen.fractions.toSorted((a, b) => a - b));
  });

  test.each([CALLS[3], CALLS[6]])('%s stops at the turn in which it is cancelled', async (text, values) => {
    const { context, controller, seen } = useTurns();
    const onProgress = (fraction) =>
      seen.fractions.push(fraction) && controller.abort(new Error('Cancelled'));
    await expect(simulate(text, values, { ...context, onProgress })).rejects.toThrow('Cancelled');
    expect(seen.fractions).toHaveLength(1);
  });
});
