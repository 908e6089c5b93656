import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const cli = (...args) => runCli(args, useSandbox());

// MPFR gives the reference, and NumPy's float16 the output.
test('formula reports its steps and the one to blame', async () => {
  const args = [
    'formula',
    'log(1 + exp(x))',
    '--dtype',
    'float16',
    '--bits',
    '--values',
    '0000 3c00 4cc5 4000',
  ];
  const [{ code, json }, { stdout }] = await Promise.all([
    cli(...args, '--json', '--require', 'finite'),
    cli(...args),
  ]);
  expect(code).toBe(3);
  expect(json()).toMatchObject({
    status: 0,
    formula: 'log(1 + exp(x))',
    device: { simulated: true },
    output: { bits: ['398c', '3d41', '7c00', '4041'] },
    reference: { bits: ['398c', '3d41', '4cc5', '4041'] },
    accuracy: { nonFinite: 1 },
    blame: 'exp(x)',
    steps: [
      { text: 'exp(x)', operator: 'exp', symbol: 'aclnnExp', harm: 'overflows from 11.09' },
      { text: '1 + exp(x)', operator: 'adds', attributes: { other: '1', alpha: '1' } },
      { text: 'log(1 + exp(x))', dtype: 'float16', timings: { simulatorMs: expect.any(Number) } },
    ],
  });
  expect(stdout).toMatch(/^1 of 4 results is Inf\./);
  expect(stdout).toMatch(/\nexp\(x\) +aclnnExp +float16 .* overflows from 11\.09 {2}← to blame\n/);
  expect(stdout).toContain('Simulated Atlas A2, not measured on an NPU.');
  expect(stdout).toContain('It was exp(x).');
});

test('a formula takes tensors by name, each with its dtype, and judges an output from elsewhere', async () => {
  const box = useSandbox();
  const got = join(box.folder, 'got.txt');
  const column = join(box.folder, 'w.txt');
  const table = join(box.folder, 'out.csv');
  writeFileSync(got, '-10, -20, -100, -201');
  writeFileSync(column, '[[10], [100]]');
  const args = ['formula', '-w * x', '--values', '1, 2', '--dtype', 'float16', '--arg', `w=@${column}`];
  const { json } = await runCli(
    [...args, '--arg-dtype', 'w=float32', '--got', got, '--json', '--output', table],
    box,
  );
  expect(json()).toMatchObject({
    input: { dtype: 'float16', shape: [2] },
    inputs: [
      { name: 'w', dtype: 'float32', shape: [2, 1] },
      { name: 'x', dtype: 'float16' },
    ],
    reference: { dtype: 'float32', shape: [2, 2], bits: ['c1200000', 'c1a00000', 'c2c80000', 'c3480000'] },
    summary: { notCorrectlyRounded: 1 },
    steps: [{ operator: 'neg' }, { operator: 'mul' }],
    blame: null,
  });
  expect(readFileSync(table, 'utf8').split('\n')[4]).toMatch(/^3,100,2,-201,-200,/);
});

test('run takes scalars, a second tensor and a cast', async () => {
  const [muls, add, cast, widened] = await Promise.all([
    cli('run', 'muls', '--dtype', 'float16', '--values', '0.001', '--arg', 'other=100000.0', '--json'),
    cli(
      'run',
      'aclnnAdd',
      '--dtype',
      'int32',
      '--values',
      '16777217',
      '--arg',
      'other=0',
      '--arg',
      'alpha=2',
    ),
    cli('run', 'cast', '--values', '300.7', '--out-dtype', 'int32', '--json'),
    cli('formula', 'x + 1', '--values', '1', '--dtype', 'float16', '--out-dtype', 'float32', '--json'),
  ]);
  expect(muls.json()).toMatchObject({
    attributes: { other: '100000.0' },
    output: { bits: ['7c00'] },
    summary: { diagnoses: { scalarRounded: 1 } },
    headline: { cause: 'dtype' },
  });
  expect(add.stdout).toMatch(/pass through float32, which gives 16777216 where the true answer is 16777217/);
  expect(cast.json().output).toMatchObject({ dtype: 'int32', bits: ['0000012c'] });
  expect(widened.json()).toMatchObject({ output: { bits: ['40000000'] }, steps: [{}, { operator: 'cast' }] });
});

test('a refused step says which it is, and why', async () => {
  const { code, json, stderr } = await cli(
    'formula',
    'gelu(x + 1)',
    '--dtype',
    'int32',
    '--values',
    '1',
    '--json',
  );
  expect([code, json().status, json().step.text]).toEqual([1, 161002, 'gelu(x + 1)']);
  expect(stderr).toMatch(/^Step 2, gelu\(x \+ 1\) .*does not take int32/);
});

test('bad arguments are refused with their cause', async () => {
  const file = casePath('files/expected.json');
  const cases = [
    [['formula', 'x + expp(y)', '--values', '1'], /no function “expp”.*\n {2}x \+ expp\(y\)\n {6}\^{4}\n/],
    [['formula', 'x * y', '--values', '1'], /Give the tensor y, with --arg y=TEXT/],
    [['formula', 'x * y', '--values', '1, 2', '--arg', 'y=1, 2, 3'], /\[2\] and \[3\] do not broadcast/],
    [['formula', 'x + 1', '--values', '1', '--arg', 'z=1'], /has no tensor “z”/],
    [['run', 'muls', '--values', '1'], /Give the scalar other/],
    [['run', 'add', '--values', '1', '--arg', 'other=1', '--arg', 'beta=2'], /It takes self, other, alpha/],
    [['run', 'add', '--values', '1', '--arg', 'other=abc'], /^--arg other: /],
    [['run', 'add', '--values', '1', '--arg', `other=@${file}.npy`], /Cannot read/],
    [
      ['run', 'add', '--values', `[${'[1],'.repeat(5000)}]`, '--arg', `other=[${'1,'.repeat(5000)}]`],
      /16,777,216/,
    ],
  ];
  const results = await Promise.all(cases.map(([args]) => cli(...args)));
  expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(
    cases.map(([, cause]) => [2, expect.stringMatching(cause)]),
  );
});
