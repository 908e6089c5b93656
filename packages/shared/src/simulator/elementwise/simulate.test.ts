import { expect, test } from 'vitest';
import { bitsOf, callOf, numbersOf, tensorOfBits } from '../../../test/helpers.ts';
import { drawSizes } from '../../../test/samples.ts';
import {
  analyseCall,
  readCall,
  simulateCall,
  tensorOf,
  valuesIn,
} from '../../../test/simulate-elementwise.ts';
import { predictCall } from '../../catalog/check.ts';
import { ELEMENTWISE_OPERATORS } from '../../catalog/elementwise/operators.ts';
import { listInputs } from '../../catalog/operator.ts';
import { hexAt } from '../../numbers/bits.ts';
import { DTYPES, formatOf, INTEGERS, isInteger, REAL_FLOATS, rangeOf } from '../../numbers/dtypes.ts';
import { Pace } from '../../pace.ts';
import { toDense } from '../../tensor/tensor.ts';
import { parseView } from '../../tensor/view.ts';
import { createPipeline, evaluate } from './pipeline.ts';
import { simulateElementwise } from './simulate.ts';
import { isSameValue, readValues } from './values.ts';

const FLOAT_SAMPLES = [
  0,
  -0,
  1,
  Infinity,
  Number.NaN,
  ...drawSizes(15, -26, 17),
  ...drawSizes(10, -149, 128),
];

function sampleOf(dtype) {
  if (!isInteger(dtype))
    return FLOAT_SAMPLES.filter((value) => formatOf(dtype).hasNan || !Number.isNaN(value));
  const [min, max] = rangeOf(dtype);
  const drawn = drawSizes(12, 0, Math.log2(Number(max))).map((size) => BigInt(Math.trunc(size)));
  return [min, max, 0n, 1n, ...drawn.filter((value) => value >= min && value <= max)];
}

/** Two such inputs broadcast to every pair of samples. */
function gridOf(dtype) {
  const values = sampleOf(dtype);
  return [tensorOf(dtype, values, [values.length, 1]), tensorOf(dtype, values)];
}

test.each([...REAL_FLOATS, ...INTEGERS.filter((dtype) => dtype !== 'bool')])(
  'one instruction on %s gives the correctly rounded reference',
  async (dtype) => {
    const operators = ['add', 'sub', 'mul', 'maximum', 'minimum', ...(isInteger(dtype) ? [] : ['div'])];
    for (const operator of operators) {
      const [{ output, reference }] = (await analyseCall(callOf(operator, gridOf(dtype)))).outputs;
      expect(bitsOf(output), operator).toEqual(bitsOf(reference));
    }
  },
);

test.each(['a2', '310p', '950'])(
  'on %s, the loops over blocks agree with the steps on one element',
  async (product) => {
    const pairs = DTYPES.flatMap((dtype) => DTYPES.map((outDtype) => [dtype, outDtype]));
    const calls = Object.entries(ELEMENTWISE_OPERATORS).flatMap(([operator, record], turn) =>
      pairs
        .filter(([dtype, outDtype], i) => operator === 'cast' || dtype === outDtype || (i + turn) % 11 === 0)
        .map(([dtype, outDtype]) => {
          const inputs = listInputs(record).map((_, i) =>
            tensorOf(dtype, i ? sampleOf(dtype).toReversed() : sampleOf(dtype)),
          );
          return callOf(operator, inputs, { outDtype });
        }),
    );
    for (const call of calls.filter((one) => predictCall(one, product).outcome !== 'refused')) {
      const results = readValues((await simulateCall(call, product)).outputs[0]);
      const pipeline = createPipeline(call.operator, call, product);
      const columns = call.inputs.map(readValues);
      const wrong = [...results].filter(
        (result, i) =>
          !isSameValue(
            result,
            evaluate(
              pipeline,
              columns.map((column) => column[i]),
            ),
          ),
      );
      expect(wrong, `${call.operator} from ${call.inputs[0].dtype} to ${call.outDtype}`).toEqual([]);
    }
  },
);

test.each(['float32', 'int64'])('a broadcast of %s is right across blocks', async (dtype) => {
  const count = (length) => Array.from({ length }, (_, i) => i);
  const inputs = [
    tensorOf(
      dtype,
      count(90).map((i) => 101 * i),
      [90, 1],
    ),
    tensorOf(dtype, count(101)),
  ];
  const [output] = (await simulateCall(callOf('add', inputs))).outputs;
  expect(output.shape).toEqual([90, 101]);
  expect(numbersOf(output).filter((value, i) => value !== i)).toEqual([]);
});

test('in place, a view is written and the rest of its storage is kept', async () => {
  const self = { ...tensorOf('float16', [1, 2, 3, 4, 5, 6]), ...parseView('[:, ::2].T', [2, 3]) };
  const other = tensorOf('int8', [10, 100]);
  const [output] = (await simulateCall(callOf('mul', [self, other], { inplace: true }))).outputs;
  expect(numbersOf(output)).toEqual([10, 2, 30, 400, 5, 600]);
  expect(numbersOf(toDense(output))).toEqual([10, 400, 30, 600]);
  expect(numbersOf(self)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('one empty input gives an empty output, after every check', async () => {
  const inputs = [tensorOf('int32', [], [0, 3]), tensorOf('int32', [1, 2, 3])];
  expect((await simulateCall(callOf('add', inputs))).outputs[0]).toMatchObject({
    shape: [0, 3],
    bytes: { length: 0 },
  });
  await expect(simulateCall(callOf('add', inputs, { attributes: { alpha: '1.0' } }))).rejects.toThrow(
    '161002',
  );
});

test('tensors of rank 0 give one, and count as tensors in promotion', async () => {
  const [output] = (
    await simulateCall(callOf('mul', [tensorOf('float16', [3], []), tensorOf('float32', [0.5], [])]))
  ).outputs;
  expect([output.dtype, output.shape, valuesIn(output)]).toEqual(['float32', [], [1.5]]);
});

test('a cast to the same dtype copies the bits, even on a product that saturates', async () => {
  const call = callOf('cast', [tensorOfBits('float16', '7c01 fc00')], { outDtype: 'float16' });
  expect(hexAt((await simulateCall(call, '910')).outputs[0], 0, 2)).toEqual(['7c01', 'fc00']);
});

test('the work is done in turns, and can be cancelled between them', async () => {
  class HastyPace extends Pace {
    get isTurnOver() {
      return true;
    }
  }
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 2 && controller.abort();
  const inputs = [tensorOf('float32', Array(128).fill(2), [128, 1]), tensorOf('float32', Array(128).fill(2))];
  const pace = new HastyPace({ signal: controller.signal, onProgress });
  await expect(simulateElementwise(callOf('pow', inputs), 'a2', pace)).rejects.toThrow('abort');
  expect(shares).toEqual([0.25, 0.5]);
});

test.each([
  ['gelu float32:1', { trust: 'source' }],
  ['add float64:1 float16:1', { trust: 'idealised' }],
  ['mul complex64:1 complex64:1', { trust: 'idealised' }],
  ['cast float32:1 out=int64', { trust: 'source' }],
  ['cast float32:1 out=int64 on=910', { trust: 'idealised' }],
  ['add float32:1 float32:1 on=310p', { trust: 'source', undocumented: true }],
  ['adds float32:1 on=310p', { trust: 'source' }],
  ['adds float32:1 inplace on=310p', { trust: 'source', undocumented: true }],
])('the origin of %s has %j', async (text, expected) => {
  const { call, product } = readCall(text);
  const { trust, undocumented } = (await simulateCall(call, product)).origin;
  expect({ trust, undocumented }).toEqual(expected);
});
