import { describe, expect, test } from 'vitest';
import {
  bitsOf,
  callOf,
  numbersOf,
  readCases,
  simulate,
  tensorOfBits,
  tensorOfText,
} from '../../test/helpers.ts';
import { Simulator } from './simulator.ts';

const cases = readCases('kernels.json').flatMap(({ products, ...rest }) =>
  products.map((product) => ({ product, ...rest })),
);

test.each(cases)('$op in $dtype on $product', async ({ op, dtype, product, input, output }) => {
  expect(bitsOf((await simulate(op, tensorOfBits(dtype, input), { product })).output)).toEqual(
    output.split(' '),
  );
});

async function values(operator, text, { dtype, view, ...options } = {}) {
  return numbersOf((await simulate(operator, await tensorOfText(text, dtype, view), options)).output);
}

test("it gives the outputs published in MindSpore's docs", async () => {
  expect(await values('asin', '0.74, 0.3, 0.56')).toEqual(
    [0.8330927, 0.30469266, 0.59438497].map(Math.fround),
  );
  expect(await values('atanh', '0.785', { product: '910' })).toEqual([Math.fround(1.058268)]);
});

test('atanh loses a small input on the older products only', async () => {
  expect(await values('atanh', '1e-8', { product: '310p' })).toEqual([0]);
  expect(await values('atanh', '1e-8')).toEqual([Math.fround(1e-8)]);
});

describe("the host's casts", () => {
  test('a 16-bit result is rounded before it is widened', async () => {
    expect(await values('asin', '0.5', { dtype: 'float16', outDtype: 'float32' })).toEqual([0.5234375]);
    expect(await values('atanh', '0.5', { dtype: 'bfloat16', outDtype: 'float32' })).toEqual([0.55078125]);
  });

  test('bfloat16 asin goes through float32', async () => {
    expect(await values('asin', '0.5', { dtype: 'bfloat16', outDtype: 'float32' })).toEqual(
      await values('asin', '0.5'),
    );
  });

  test('integers go through float32, even to a float64 output', async () => {
    const [a, b] = await values('tan', '16777217, 16777216', { dtype: 'int64', outDtype: 'float64' });
    expect([a, Math.fround(a)]).toEqual([b, b]);
  });

  test('float64 and complex are idealised', async () => {
    const { output, origin } = await simulate('atanh', await tensorOfText('2-0j', 'complex64'));
    expect(numbersOf(output)).toEqual([Math.log(3) / 2, -Math.PI / 2].map(Math.fround));
    expect(origin).toMatchObject({ kind: 'simulated', device: 'sim:a2', trust: 'idealised' });
    expect(await values('asin', '0.74', { dtype: 'float64' })).toEqual([Math.asin(0.74)]);
  });
});

test('overflow gives Inf on A2, and the largest number where the chip saturates', async () => {
  expect(await values('tan', '177.5', { dtype: 'float16' })).toEqual([-Infinity]);
  expect(await values('tan', '177.5', { dtype: 'float16', product: '910' })).toEqual([-65504]);
  expect(await values('tan', '177.5', { outDtype: 'float16', product: '310p' })).toEqual([-65504]);
  expect(await values('asin', '2', { product: '910' })).toEqual([0]);
  expect(await values('asin', '2', { product: '910', dtype: 'float64' })).toEqual([Number.NaN]);
});

test('in place changes the view and nothing else', async () => {
  const storage = await values('tan', '9, 1, 9, 1', { view: '[1::2]', inplace: true });
  expect(storage).toEqual([9, 1.5574077, 9, 1.5574077].map(Math.fround));
});

test('scalars and empty tensors keep their shapes', async () => {
  expect((await simulate('asin', await tensorOfText('tensor(0.5)'))).output.shape).toEqual([]);
  expect((await simulate('asin', await tensorOfText('tensor([], size=(0, 3))'))).output.shape).toEqual([
    0, 3,
  ]);
});

test('a refusal has a status only where the source gives one', async () => {
  const refusal = (promise) => promise.catch((error) => error.failure);
  expect(await refusal(values('asin', '1', { dtype: 'complex64' }))).toMatchObject({
    status: 161002,
    statusName: 'ACLNN_ERR_PARAM_INVALID',
  });
  expect(await refusal(values('asin', '1', { product: '310b' }))).toMatchObject({
    kind: 'refused',
    status: null,
  });
});

test('a long run can be cancelled', async () => {
  const controller = new AbortController();
  const count = 2 ** 20;
  const input = {
    dtype: 'complex128',
    bytes: new Uint8Array(16 * count).fill(0x3f),
    shape: [count],
    strides: [1],
    offset: 0,
  };
  const running = new Simulator('a2').run(callOf('tan', [input]), {
    signal: controller.signal,
    onTiming() {},
  });
  controller.abort(new Error('stop'));
  await expect(running).rejects.toThrow('stop');
});
