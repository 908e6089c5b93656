import { expect, test } from 'vitest';
import { numbersOf } from '../../../test/helpers.ts';
import { analyseCall, readCall, simulateCall, tensorOf } from '../../../test/simulate-elementwise.ts';
import { analyse } from '../analyse.ts';
import { FLAG } from '../flags.ts';
import { observe } from '../observation.ts';
import { findElementwiseDoubts } from './prediction.ts';

async function observeText(text) {
  const { call, product } = readCall(text);
  return observe(call, await simulateCall(call, product));
}

async function doubtOf(text) {
  const observation = await observeText(text);
  const block = { first: 0, inputs: observation.call.inputs.map(numbersOf) };
  const doubt = findElementwiseDoubts(observation)?.(block, 0);
  const { flags } = (await analyse(observation)).outputs[0];
  expect(Boolean(flags[0] & FLAG.notPrediction)).toBe(Boolean(doubt));
  return doubt?.key;
}

// Each row has a call whose result is unknown, and one beside it that is a prediction.
test.each([
  ['notFinite', 'maximum float16:nan float16:1 on=910', 'maximum float16:nan float16:1'],
  ['notFinite', 'muls float16:0.001 other=100000 on=310p', 'muls float16:300 other=300 on=310p'],
  ['notFinite', 'add float16:inf float32:1 on=910', 'add float64:inf float64:1 on=910'],
  ['notFinite', 'cast float32:inf out=float16 on=910', 'cast float32:1e9 out=float16 on=910'],
  ['notFinite', 'cast float32:inf out=int32 on=910', 'cast float32:nan out=int32 on=910'],
  ['notFinite', 'cast float32:nan out=bool on=910', 'cast float32:nan out=bool'],
  ['needsInfinity', 'div float16:1 float16:0 on=910', 'div float16:1 float16:0'],
  [
    'needsInfinity',
    'add float16:-60000 float16:40000 alpha=2 on=910',
    'add float16:60000 float16:4000 alpha=2 on=910',
  ],
  ['needsInfinity', 'pow float32:10 float32:40 on=910', 'pow float16:10 float16:5 on=910'],
  ['needsInfinity', 'pow float32:-4 float32:0.5 on=310b', 'pow float32:-4 float32:0.5 on=910'],
  ['needsInfinity', 'silu float16:-100 on=310p', 'silu float32:-100 on=310p'],
  ['needsInfinity', 'gelu float16:-11 on=310p', 'gelu float16:-11 on=910'],
  ['needsInfinity', 'softplus float32:1 beta=0 on=910', 'softplus float32:100 on=910'],
  ['fusedOrNot', 'add float16:2048 float16:683 alpha=-3', 'add float16:2048 float16:683 alpha=-2'],
  ['fusedOrNot', 'subs float32:1 other=0.33333334 alpha=3', 'subs float64:1 other=0.33333334 alpha=3'],
  ['int32Overflow', 'add int32:2147483647 int32:1 on=910', 'add int32:2147483647 int32:1'],
  ['int32Overflow', 'sub int32:0 int32:2000000000 alpha=2 on=910', 'add int8:127 int8:1 on=910'],
  ['int32Overflow', 'pow int32:2 int32:31 on=910', 'pow int32:-2 int32:31 on=910'],
  ['int32Division', 'div int32:16777217 int32:3', 'div int32:16777217 int32:3 on=910'],
  ['negativeExponent', 'pow int32:2 int32:-1', 'pow int64:2 int64:-1'],
  ['subnormalBase', 'pow float32:1e-40 float32:0.5 on=910', 'pow float32:1e-40 float32:0.5'],
  ['complexSpecial', 'mul complex64:inf|0 complex64:1|1', 'add complex64:inf|0 complex64:1|1'],
  ['narrowing', 'cast float32:300 out=uint8', 'cast float32:255.9 out=uint8'],
  ['narrowing', 'cast int64:9007199254740993 out=int32', 'cast int64:-2147483648 out=int32'],
  ['narrowing', 'cast int32:300 out=uint8', 'cast int32:300 out=uint8 on=910'],
  ['narrowing', 'add int32:40000 int32:1 out=int16', 'add int32:40000 int32:1 out=int16 on=910'],
  ['outOfRange', 'cast float16:40000 out=int16', 'cast float16:40000 out=int8'],
  ['outOfRange', 'cast float16:inf out=uint8', 'cast float16:300 out=uint8'],
  ['outOfRange', 'cast float64:3e9 out=int32', 'cast float32:3e9 out=int32'],
  ['outOfRange', 'cast float64:-0.5 out=uint8', 'cast float64:nan out=uint8'],
  ['outOfRange', 'cast int32:70000 out=int8', 'cast int32:2049 out=int8'],
  ['beyondInt32', 'cast float32:3e9 out=int64 on=310p', 'cast float32:3e9 out=int64'],
  ['beyondInt32', 'cast int64:3e9 out=float32 on=310p', 'cast int64:3e9 out=float32 on=910'],
  ['integerToFloat16', 'mul int32:2049 float16:1', 'mul int32:2048 float16:1'],
  ['unverifiedCall', 'add float32:1 float32:1 out=bfloat16 on=910', 'add float32:1 float32:1 on=310p'],
])('%s marks %s, and not %s', async (key, unknown, known) => {
  expect([await doubtOf(unknown), await doubtOf(known)]).toEqual([`doubt.${key}`, undefined]);
});

test('Axpy is known to round its product where the shapes differ before the last axis', async () => {
  const { call } = readCall('add float16:2048 float16:683 alpha=-3');
  const countUnknown = async (shape) => {
    const inputs = [tensorOf('float16', [2048, 2048], shape), call.inputs[1]];
    return (await analyseCall({ ...call, inputs })).outputs[0].summary.notPrediction;
  };
  expect([await countUnknown([2]), await countUnknown([1, 2]), await countUnknown([2, 1])]).toEqual([
    2, 2, 0,
  ]);
});

test('nothing is asked about each element where no doubt is possible', async () => {
  for (const text of [
    'mul float16:1 float32:1',
    'gelu bfloat16:1',
    'cast float32:1 out=int32',
    'add int64:1 int8:1',
  ])
    expect(findElementwiseDoubts(await observeText(text)), text).toBeUndefined();
  const observation = await observeText('div float16:1 float16:0 on=910');
  expect(
    findElementwiseDoubts({ ...observation, origin: { ...observation.origin, kind: 'npu' } }),
  ).toBeUndefined();
});
