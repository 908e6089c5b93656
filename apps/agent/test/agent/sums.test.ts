import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callOf, numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const run = (line, box = useSandbox()) => runCli(line.split(' '), box);

test('--require bound tells a sum that some order gives from one that none does', async () => {
  const box = useSandbox();
  const judge = (got) => {
    writeFileSync(join(box.folder, 'y.txt'), got);
    return run('run sum --values [1e8,3,-1e8] --got y.txt --require bound', box);
  };
  // The bound is 2 × 2⁻²⁴ × 2e8, which is 23.8.
  expect((await judge('0')).code).toBe(0);
  const { code, stdout } = await judge('100');
  expect(code).toBe(3);
  expect(stdout).toMatch(/Condition +typically 6\.67e7.*at worst 407%.*FAIL +bound/s);
});

test('a norm’s statistics are printed, and the gate judges its result', async () => {
  // The mean of these is 0 in float32, and 9e-18 as they are given.
  const { code, stdout } = await run('run layer_norm --values [0.1,0.2,-0.3] --require digits:5');
  expect(code).toBe(0);
  expect(stdout).toMatch(/\nmean, float32 \[1\]: .*\n\nrstd, float32 \[1\]: /);
});

test('a sweep of a sum prints each length, and its report judges the bound', async () => {
  const box = useSandbox();
  const line = 'sweep mean --dtype float16 --from 0.5 --to 0.5 --lengths 64,8 --junit report.xml';
  const { stdout } = await run(line, box);
  expect(stdout).toMatch(/Simulated.*\n +8 +16 +17\+ +17\+ +0% +0\n +64 +16 /s);
  expect(readFileSync(join(box.folder, 'report.xml'), 'utf8')).toMatch(/name="finite".*name="bound"/s);
});

test.each([
  ['sweep sum --samples 9', /swept by its length/],
  ['sweep exp --lengths 9', /only an operator or a formula with a sum/],
])('%s exits with 2', async (line, message) => {
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

/** The view repeats one element, so a product that takes many seconds needs no upload. */
const LARGE = {
  dtype: 'float32',
  shape: [4096, 4096],
  strides: [0, 0],
  offset: 0,
  bytes: new Uint8Array(Float32Array.of(0.1).buffer),
};
const LONG_SWEEP = {
  operator: 'softmax',
  dtype: 'float32',
  outDtype: 'float32',
  inplace: false,
  lengths: [2, ...Array.from({ length: 31 }, (_, i) => 2 ** 20 - i)],
};

test.each([
  ['a matrix product', (client, options) => client.run('sim:a2', callOf('matmul', [LARGE, LARGE]), options)],
  ['a growth sweep', (client, options) => client.perform('growth', 'sim:a2', LONG_SWEEP, options)],
])('%s shows progress, lets another client run, and can be cancelled', async (_, start) => {
  const agent = await useAgent();
  const { client } = await connect(agent);
  const other = await connect(agent);
  const controller = new AbortController();
  const signs = [];
  const onProgress = (sign) => signs.push(sign);
  const failure = failureOf(start(client, { signal: controller.signal, onProgress, onWorking: onProgress }));
  await eventually(() => signs.length).toBeGreaterThan(0);
  expect(numbersOf((await other.run('sim:a2', 'cumsum', '1, 2')).output)).toEqual([1, 3]);
  controller.abort();
  expect((await failure).kind).toBe('cancelled');
});
