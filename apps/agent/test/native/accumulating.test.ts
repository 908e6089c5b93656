import { callOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { describe, expect, test } from 'vitest';
import { failureOf } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { useNpu } from './use-npu.ts';

/** An input is null, its text, or a list of its text, its dtype and its view. */
async function useCalls(...args) {
  const npu = await useNpu(...args);
  async function call(operator, inputs, { outDtype, deterministic, ...attributes } = {}) {
    const tensors = await Promise.all(inputs.map((input) => input && tensorOfText(...[input].flat())));
    const sent = { ...callOf(operator, tensors, { attributes, outDtype }), deterministic };
    const { outputs } = await npu.client.run('npu:0', sent);
    return outputs.map((output) => [`${output.dtype} ${output.shape}`, ...numbersOf(output)]);
  }
  async function expectNoLeak() {
    await npu.stop();
    expect(npu.box.log().at(-1)).toBe('aclFinalize leaks=0');
  }
  return { ...npu, call, expectNoLeak };
}

const X = '[[1, 2, 3], [5, 8, 14]]';
const CUBE = '[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]';
const near = (...values) => values.map((value) => expect.closeTo(value, 5));

// Each output is its type and its values. Python's math module gave the fractions.
const KNOWN_ANSWERS = [
  ['sum', [X], {}, ['float32 ', 33]],
  ['sum', [CUBE], { dims: '-1,0', keepDims: true }, ['float32 1,2,1', 14, 22]],
  ['sum', [['2048, 1', 'float16']], { outDtype: 'float32' }, ['float32 ', 2049]],
  ['sum', [['100, 100', 'int8']], {}, ['int64 ', 200]],
  ['sum', ['[[], []]'], { dims: '1' }, ['float32 2', 0, 0]],
  ['mean', [X], { dim: '0' }, ['float32 3', 3, 5, 8.5]],
  ['mean', [X], { dim: '1', keepDim: true, outDtype: 'float64' }, ['float64 2,1', 2, 9]],
  ['cumsum', [X], { dim: '-2' }, ['float32 2,3', 1, 2, 3, 6, 10, 17]],
  ['softmax', ['[[0, 1], [0, 3]]'], { dim: '0' }, ['float32 2,2', ...near(0.5, 0.1192029, 0.5, 0.8807971)]],
  ['log_softmax', ['0, 1'], {}, ['float32 2', ...near(-1.3132617, -0.3132617)]],
  // The rows' mean squares are 3 and 15, so with an epsilon of 1 their roots are 2 and 4.
  [
    'rms_norm',
    [
      ['[[1, 2], [2, 4], [-2, 5]]', 'float16', '.T'],
      ['1, 10, 100', 'float16'],
    ],
    { epsilon: '1' },
    ['float16 2,3', 0.5, 10, -100, 0.5, 10, 125],
    ['float32 2,1', 0.5, 0.25],
  ],
  // The mean is 4 and the variance 9, so with an eps of 7 the root is 4.
  ...[
    [null, null, -0.75, 0.75],
    ['4, 8', null, -3, 6],
    [null, '4, 8', 3.25, 8.75],
    ['4, 8', '10, 20', 7, 26],
  ].map(([weight, bias, ...y]) => [
    'layer_norm',
    ['[[1, 7]]', weight, bias],
    { eps: '7' },
    ['float32 1,2', ...y],
    ['float32 1,1', 4],
    ['float32 1,1', 0.25],
  ]),
  ['matmul', [X, '1, 10, 100'], {}, ['float32 2', 321, 1485]],
  ['matmul', ['1, 10', CUBE], {}, ['float32 2,2', 31, 42, 75, 86]],
  ['matmul', ['[[], []]', 'tensor([], size=(0, 1))'], {}, ['float32 2,1', 0, 0]],
];

test.each(['8.1', '8.5'])('each operator gets its arguments in order, in CANN %s', async (layout) => {
  const { call, expectNoLeak } = await useCalls({}, [], STAND_IN[layout]);
  for (const [operator, inputs, options, ...outputs] of KNOWN_ANSWERS)
    expect(await call(operator, inputs, options), `${operator} of ${inputs}`).toEqual(outputs);
  await expectNoLeak();
});

test('arrays, doubles and integers arrive exactly, and a refusal releases them', async () => {
  const { box, call, expectNoLeak } = await useCalls();
  await call('sum', [X]);
  await call('sum', [CUBE], { dims: '2,-3' });
  expect((await failureOf(call('mean', [X], { dim: '1,-1' }))).status).toBe(161002);
  expect(box.log('aclCreateIntArray').map((line) => line.split('=')[1])).toEqual(['', '2,-3', '1,-1']);

  const norm = (epsilon, gamma = '1, 1, 1') => call('rms_norm', [X, gamma], { epsilon });
  await norm('0.1');
  await norm('-0');
  for (const refused of [() => norm('-inf'), () => norm('1', '1, 1')])
    expect(await failureOf(refused())).toMatchObject({ kind: 'refused', status: 561002 });
  const received = box.log('aclnnRmsNorm').map((line) => line.split('=')[1]);
  expect(received).toEqual(['0x1.999999999999ap-4', '-0x0p+0', '-inf', '0x1p+0']);

  box.inject('aclCreateIntArray', 1);
  expect((await failureOf(call('layer_norm', [X, null, null]))).reason.text).toBe(
    'aclCreateIntArray failed.',
  );
  await expectNoLeak();
});

describe('Matmul', () => {
  // Of these two bits, HF32 keeps the first and float16 neither.
  const A = ['[[1 + 2^-11 + 2^-20]]', '[[1]]'];
  const multiply = async (call, options?) => (await call('matmul', A, options))[0][1];

  test('gets cubeMathType after its output, and a transposed view uncopied', async () => {
    const { box, call } = await useCalls();
    expect(await call('matmul', ['[[1, 10, 100]]', [X, 'float32', '.T']])).toEqual([
      ['float32 1,2', 321, 1485],
    ]);
    expect(box.log('aclCreateTensor')[1]).toBe(
      'aclCreateTensor dtype=0 shape=3,2 strides=1,3 offset=0 stored=6',
    );

    expect(await multiply(call)).toBe(1 + 2 ** -11 + 2 ** -20);
    expect(await multiply(call, { cubeMathType: '3' })).toBe(1 + 2 ** -11);
    expect(await multiply(call, { cubeMathType: '2' })).toBe(1 + 2 ** -10);
    expect((await failureOf(multiply(call, { cubeMathType: '-128' }))).detail).toContain('cubeMathType -128');
  });

  test('on a 310P gets torch_npu’s cubeMathType, and never one that is outside CANN’s table', async () => {
    const { box, call } = await useCalls({ STAND_IN_SOC: 'Ascend310P3' });
    await multiply(call);
    expect((await failureOf(multiply(call, { cubeMathType: '4' }))).kind).toBe('refused');
    expect(box.log('aclnnMatmul')).toEqual(['aclnnMatmul cubeMathType=2']);
  });
});

describe('determinism', () => {
  // From left to right each 1 is lost, and in nearly any other order some are kept.
  const TERMS = [`2^24${', 1'.repeat(999)}`];
  const listSettings = (box) =>
    box
      .log()
      .filter((line) => /^acl\w+SysParamOpt|^aclnnReduceSum/.test(line))
      .map((line) => line.replace(/ option=0 value=| keep.*/, ' ').trim());

  test('is set through both setters before phase one, and taken back for the next call', async () => {
    // The made-up clock fixes the number of launches, and so the shuffles.
    const { box, call } = await useCalls({ STAND_IN_ORDER: 'racy', STAND_IN_LAUNCH_US: '20' });
    const sums = [];
    for (const deterministic of [false, true, true, false])
      sums.push((await call('sum', TERMS, { deterministic }))[0][1]);
    expect(sums.map((sum) => sum === 2 ** 24)).toEqual([false, true, true, false]);
    // A run can repeat its phase one, to time the kernel.
    expect(listSettings(box).filter((line, i, lines) => line !== lines[i - 1])).toEqual([
      'aclnnReduceSum',
      'aclrtCtxSetSysParamOpt 1',
      'aclrtSetSysParamOpt 1',
      'aclnnReduceSum',
      'aclrtCtxSetSysParamOpt 0',
      'aclrtSetSysParamOpt 0',
      'aclnnReduceSum',
    ]);
  });

  test('that one setter always refuses fails only the calls that ask for it', async () => {
    const { box, call } = await useCalls();
    box.inject('aclrtSetSysParamOpt', 207000, { times: 99 });
    expect((await failureOf(call('sum', [X], { deterministic: true }))).status).toBe(207000);
    expect(await call('sum', [X])).toEqual([['float32 ', 33]]);
    expect(listSettings(box).slice(0, 3)).toEqual([
      'aclrtCtxSetSysParamOpt 1',
      'aclrtCtxSetSysParamOpt 0',
      'aclnnReduceSum',
    ]);
  });

  test('is refused by a CANN without the setters, which still runs other calls', async () => {
    const { call } = await useCalls({}, [], STAND_IN['8.0']);
    expect(await failureOf(call('sum', [X], { deterministic: true }))).toMatchObject({
      kind: 'refused',
      reason: { text: 'This CANN has no aclrtCtxSetSysParamOpt.' },
    });
    expect(await call('sum', [X])).toEqual([['float32 ', 33]]);
  });
});
