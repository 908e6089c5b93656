import { listForms } from '@aclnn-playground/shared/catalog/operator';
import { isElementwise, OPERATOR_IDS, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import { callOf, numbersOf, tensorOfText } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { failureOf } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { useNpu } from './use-npu.ts';

/** An input is its text, or a list of its text, its dtype and its view. */
async function useCalls(...args) {
  const npu = await useNpu(...args);
  async function call(operator, inputs, options?) {
    const tensors = await Promise.all(inputs.map((input) => tensorOfText(...[input].flat())));
    const result = await npu.client.run('npu:0', callOf(operator, tensors, options));
    return { ...result, output: result.outputs[0] };
  }
  return { ...npu, call };
}

const X = '-1, 2';
const Y = '4, 3';

// No two operators give the same results here, and neither does a swap of two arguments. Python's math module
// gave the fractions.
const KNOWN_ANSWERS = {
  cast: [[X], {}, [-1, 2]],
  add: [[X, Y], { alpha: '10' }, [39, 32]],
  sub: [[X, Y], { alpha: '0.5' }, [-3, 0.5]],
  mul: [[X, Y], {}, [-4, 6]],
  div: [[X, Y], {}, [-0.25, 0.6666667]],
  pow: [[X, Y], {}, [1, 8]],
  atan2: [[X, Y], {}, [-0.2449787, 0.5880026]],
  maximum: [['-1, 5', Y], {}, [4, 5]],
  minimum: [['-1, 5', Y], {}, [-1, 3]],
  adds: [[X], { other: '0.25', alpha: '10' }, [1.5, 4.5]],
  subs: [[X], { other: '3', alpha: '0.5' }, [-2.5, 0.5]],
  muls: [[X], { other: '-1.5' }, [1.5, -3]],
  divs: [[X], { other: '8' }, [-0.125, 0.25]],
  pows: [[X], { exponent: '5' }, [-1, 32]],
  neg: [[X], {}, [1, -2]],
  abs: [[X], {}, [1, 2]],
  relu: [[X], {}, [0, 2]],
  gelu: [[X], {}, [-0.158808, 1.9545977]],
  gelu_v2: [[X], { approximate: '0' }, [-0.1586553, 1.9544997]],
  silu: [[X], {}, [-0.2689414, 1.7615942]],
  softplus: [[X], { beta: '2', threshold: '3.5' }, [0.063464, 2]],
};

test.each(['8.1', '8.5'])(
  'each operator and form gets its arguments in order, in CANN %s',
  async (layout) => {
    const npu = await useCalls({}, [], STAND_IN[layout]);
    expect(npu.inventory.devices[0].missing).toEqual([]);
    for (const operator of OPERATOR_IDS.filter(isElementwise)) {
      const [inputs, attributes, expected] = KNOWN_ANSWERS[operator];
      for (const inplace of listForms(OPERATORS[operator])) {
        const outDtype = operator === 'cast' ? 'int16' : null;
        const { output } = await npu.call(operator, inputs, { attributes, inplace, outDtype });
        expect(numbersOf(output), operator).toEqual(expected.map((value) => expect.closeTo(value, 6)));
      }
    }
    const tanhForm = await npu.call('gelu_v2', ['-1'], { attributes: { approximate: '1' } });
    expect(numbersOf(tanhForm.output)[0]).toBeCloseTo(-0.158808, 6);
    await npu.stop();
    expect(npu.box.log().at(-1)).toBe('aclFinalize leaks=0');
  },
);

test('scalars, dtypes and shapes reach CANN as they are', async () => {
  const { call, box } = await useCalls();
  const scalars = {
    '0.1': 'dtype=11 bits=3fb999999999999a',
    '-0.0': 'dtype=11 bits=8000000000000000',
    '1e0': 'dtype=11 bits=3ff0000000000000',
    '-inf': 'dtype=11 bits=fff0000000000000',
    '+1': 'dtype=9 bits=0000000000000001',
    '-9007199254740993': 'dtype=9 bits=ffdfffffffffffff',
    '9223372036854775807': 'dtype=9 bits=7fffffffffffffff',
  };
  for (const other of Object.keys(scalars)) await call('muls', ['1'], { attributes: { other } });
  expect(box.log('aclCreateScalar')).toEqual(Object.values(scalars).map((text) => `aclCreateScalar ${text}`));

  // Each row has the operator, its inputs and options, and the output's dtype, shape and bits.
  const half = (text) => [text, 'float16'];
  for (const [operator, inputs, options, ...expected] of [
    ['muls', [half('0.001')], { attributes: { other: '100000' } }, 'float16', [1], '7c00'],
    ['add', [half('60000'), half('60000')], { outDtype: 'float32' }, 'float32', [1], '7f800000'],
    ['add', [half('1'), ['0.5', 'bfloat16']], {}, 'float32', [1], '3fc00000'],
    [
      'add',
      [
        ['127', 'int8'],
        ['1', 'int8'],
      ],
      {},
      'int8',
      [1],
      '80',
    ],
    [
      'sub',
      [
        ['0', 'uint8'],
        ['1', 'int8'],
      ],
      {},
      'int16',
      [1],
      'ffff',
    ],
    [
      'adds',
      [['9007199254740992', 'int64']],
      { attributes: { other: '1' } },
      'int64',
      [1],
      '0020000000000001',
    ],
    [
      'div',
      [
        ['7', 'int32'],
        ['2', 'int32'],
      ],
      { outDtype: 'int32' },
      'int32',
      [1],
      '00000003',
    ],
    [
      'mul',
      [
        ['1+2j', 'complex64'],
        ['1j', 'complex64'],
      ],
      {},
      'complex64',
      [1],
      'c0000000 3f800000',
    ],
    ['abs', [['3-4j', 'complex64']], { outDtype: 'float32' }, 'float32', [1], '40a00000'],
    ['cast', ['0, nan, -0.5'], { outDtype: 'bool' }, 'bool', [3], '00 01 01'],
    ['cast', ['-1.9, 3e9, nan'], { outDtype: 'int32' }, 'int32', [3], 'ffffffff 7fffffff 00000000'],
    ['cast', ['1.00390625'], { outDtype: 'bfloat16' }, 'bfloat16', [1], '3f80'],
    [
      'sub',
      [
        ['[[5], [7]]', 'int8'],
        ['1, 2, 3', 'int8'],
      ],
      {},
      'int8',
      [2, 3],
      '04 03 02 06 05 04',
    ],
    [
      'sub',
      [
        ['[[1, 2], [3, 4]]', 'int8', '.T'],
        ['9, 1, 9, 0', 'int8', '[1::2]'],
      ],
      {},
      'int8',
      [2, 2],
      '00 03 01 04',
    ],
    [
      'mul',
      [
        ['9, 2, 9, 3', 'int8', '[1::2]'],
        ['tensor(2)', 'int8'],
      ],
      { inplace: true },
      'int8',
      [2],
      '09 04 09 06',
    ],
    ['sub', [half('tensor(1.)'), half('1, 3')], {}, 'float16', [2], '0000 c000'],
    ['pow', [half('tensor(2.)'), half('tensor(3.)')], {}, 'float16', [], '4800'],
    ['add', ['tensor([], size=(0, 1))', '1, 2, 3'], {}, 'float32', [0, 3], ''],
    ['adds', ['tensor([], size=(2, 0))'], { inplace: true }, 'float32', [2, 0], ''],
  ]) {
    const { output } = await call(operator, inputs, options);
    const bits = hexAt(output, 0, countOf(output)).join(' ');
    expect([output.dtype, output.shape, bits], JSON.stringify([operator, inputs])).toEqual(expected);
  }
});

test('whichever call fails, alone or in a timed batch, each scalar is released once', async () => {
  const { call, client, box, stop } = await useCalls({ STAND_IN_LAUNCH_US: '20', STAND_IN_KERNEL_US: '5' });
  // The cast makes the call need a workspace, which is the third allocation.
  const run = () => call('softplus', ['0'], { outDtype: 'float16' });
  for (const [name, skip] of [
    ['aclCreateTensor', 1],
    ['aclCreateScalar', 0],
    ['aclCreateScalar', 1],
    ['aclrtMemcpy', 0],
    ['aclnnSoftplusGetWorkspaceSize', 0],
    ['aclrtMalloc', 2],
    ['aclnnSoftplus', 0],
    ['aclrtSynchronizeStream', 0],
    ['aclrtMemcpy', 1],
  ]) {
    box.inject(name, 207001, { skip });
    expect((await failureOf(run())).reason.text).toBe(`${name} failed.`);
  }
  const refused = call(
    'add',
    [
      ['1', 'int32'],
      ['1', 'int32'],
    ],
    { attributes: { alpha: '1.0' } },
  );
  expect(await failureOf(refused)).toMatchObject({
    status: 161002,
    detail: expect.stringContaining('alpha'),
  });
  expect(numbersOf((await run()).output)[0]).toBeCloseTo(Math.LN2, 3);

  // A batch has 64 launches, and the calls that come before it are far fewer than 40.
  const request = { operator: 'adds', dtype: 'float32', outDtype: 'float32', inplace: true };
  const bench = () => client.perform('bench', 'npu:0', { ...request, sizes: [8], budgetMs: 1 });
  for (const name of ['aclCreateScalar', 'aclnnInplaceAddsGetWorkspaceSize', 'aclnnInplaceAdds']) {
    box.inject(name, 207001, { skip: 40 });
    expect((await failureOf(bench())).reason.text).toBe(`${name} failed.`);
  }
  expect((await bench()).points[0].batch).toBe(64);
  await stop();
  expect(box.log('aclFinalize')).toEqual(['aclFinalize leaks=0', 'aclFinalize leaks=0']);
});

test('an attribute or a broadcast that needs other kernels makes a first call of its own', async () => {
  const { call } = await useCalls();
  for (const [operator, inputs, attributes, isFirst] of [
    ['add', [X, Y], {}, true],
    ['add', [X, Y], { alpha: '2' }, true],
    ['add', [X, Y], { alpha: '3' }, false],
    ['add', [X, '1'], {}, true],
    ['pows', [X], { exponent: '2' }, true],
    ['pows', [X], { exponent: '7' }, true],
    ['pows', [X], { exponent: '8' }, false],
    ['muls', [X], { other: '1' }, true],
    ['muls', [X], { other: '2' }, false],
    ['gelu_v2', [X], { approximate: '0' }, true],
    ['gelu_v2', [X], { approximate: '1' }, true],
  ]) {
    const { firstCall } = await call(operator, inputs, { attributes });
    expect(firstCall, JSON.stringify([operator, inputs, attributes])).toBe(isFirst);
  }
});
