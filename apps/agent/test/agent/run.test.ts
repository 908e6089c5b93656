import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath, readCases } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const run = (args, box = useSandbox()) => runCli(['run', ...args], box);
const float32Bits = (value) => new Uint32Array(Float32Array.of(value).buffer)[0].toString(16);

test('--json has the keys of the contract', async () => {
  const { code, json } = await run(['asin', '--values', '0.74, -0', '--json']);
  const tensor = (value) => ({ dtype: 'float32', shape: [2], bits: [float32Bits(value), '80000000'] });
  expect(code).toBe(0);
  expect(json()).toMatchObject({
    status: 0,
    device: { id: 'sim:a2', product: 'a2', simulated: true },
    input: tensor(0.74),
    output: tensor(0.8330927),
    reference: tensor(0.8330704),
    summary: {
      count: 2,
      maxUlp: expect.closeTo(374.4, 1),
      meanUlp: expect.closeTo(187.2, 1),
      notCorrectlyRounded: 1,
    },
    timings: { simulatorMs: expect.any(Number) },
  });
  expect(json().timings).not.toHaveProperty('deviceMs');
});

test('the plain output names its origin', async () => {
  const { stdout } = await run(['aclnnAsin', '--values', '0.74']);
  expect(stdout).toContain('Simulated Atlas A2, not measured on an NPU.');
  expect(stdout).toMatch(/0\.74 +0\.8330927 +0\.83307035\d+ +4\.5 +0\.8330704 +374\.42/);
});

// The true answers are from mpmath: exp(13) = 442413.39, and 1 / sqrt(1e-12) = 1e6.
test.each([
  [
    'exp',
    '1,2,13,14',
    '2 of 4 results are Inf.',
    /\n +2 +13 +Inf +442413 +– +Inf +– +fault: Inf \(overflow\)\n/,
  ],
  ['rsqrt', '1e-12,inf,0.5', '1 of 3 results is Inf.', /\n +0 +1e-12 +0 +Inf +1e6 .* fault: Inf/],
])('float16 %s of %s leads with its fault', async (operator, values, title, row) => {
  const { code, stdout } = await run([operator, '--dtype', 'float16', '--values', values]);
  expect([code, stdout.split('\n')[0]]).toEqual([0, title]);
  expect(stdout).toMatch(
    /The cause is the dtype.*Simulated.*Correct digits.*Relative error.*Absolute error.*Relative L2.*Cosine.*ULP error/s,
  );
  expect(stdout).toMatch(row);
  expect(stdout).not.toMatch(/are correctly rounded|rightly|model/);
});

test('a long table also has the first of each fault', async () => {
  const values = [...Array(30).fill(0), -20, 0, 12, 13];
  const { stdout } = await run(['exp', '--dtype', 'float16', '--values', values.join(' ')]);
  expect(stdout).toMatch(/\n +19 .*\n +30 +-20 +0 .*fault: lost to 0.*\n +32 +12 +Inf .*\n… and 12 more/);
});

test('dtype, shape, view and output dtype', async () => {
  const { json } = await run([
    'tan',
    '--values',
    '-1 0 1 2 3 4',
    '--dtype',
    'int8',
    '--shape',
    '2,-1',
    '--view',
    '[:, 1].T',
    '--out-dtype',
    'complex64',
    '--json',
  ]);
  expect(json()).toMatchObject({
    input: { dtype: 'int8', shape: [2], bits: ['00', '03'] },
    reference: { bits: ['00000000', '00000000', float32Bits(Math.tan(3)), '00000000'] },
  });
});

test.each([
  [['asin', '--values', '1', '--dtype', 'int32', '--inplace'], 161002, 'sim:a2', /over its int32 input/],
  [['asin', '--values', '1', '--shape', '1,1,1,1,1,1,1,1,1'], 161002, 'sim:a2', /at most 8/],
  [['tan', '--values', '1', '--device', 'sim:310b'], null, 'sim:310b', /unsupported on Atlas 200I\/500 A2/],
  [['tan', '--values', '1', '--device', 'npu:0'], null, 'npu:0', /No CANN install/],
])('%j exits with 1', async (args, status, id, message) => {
  const { code, json } = await run([...args, '--json']);
  expect([code, json()]).toMatchObject([
    1,
    { status, message: expect.stringMatching(message), device: { id } },
  ]);
});

test.each([
  [['cbrt', '--values', '1'], /The operators are asin/],
  [['asin'], /--values or --input/],
  [['asin', '--values', '1', '--input', 'x.bin'], /cannot be used with/],
  [['asin', '--values', '1', '--dtype', 'float8'], /The dtypes are/],
  [['asin', '--values', '1', '--device', 'sim:a9'], /no device sim:a9/],
  [['asin', '--values', '0.1, abc'], /column 6: “abc”/],
  [['asin', '--values', '300', '--dtype', 'uint8'], /holds 0 to 255/],
  [['asin', '--values', '1 2 3', '--shape', '2,2'], /needs 4 values, and there are 3/],
  [['asin', '--values', '1', '--inplace', '--out-dtype', 'float16'], /In place/],
  [['asin', '--input', 'absent.npy'], /Cannot read absent.npy/],
  [['asin', '--input', '.'], /Cannot read \./],
  [['asin', '--values', '1', '--output', 'y.txt'], /must end in/],
  [['asin', '--values', '1', '--output', 'absent/y.npy'], /Cannot write/],
])('%j exits with 2', async (args, message) => {
  expect(await run([...args, '--json'])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

const REFUSALS = {
  'truncated.npy': /shorter than its shape needs/,
  'strings.npy': /not a numeric dtype/,
  'two.npz': /holds 2 tensors: \w+, \w+.*--tensor/,
  'input_x.bin': /need a dtype.*--dtype/,
};

test.each(readCases('files/expected.json'))(
  '$file with $flags',
  async ({ file, flags, refuse, dtype, shape, bits }) => {
    const result = await run(['tan', '--input', casePath(`files/${file}`), ...flags, '--json']);
    if (refuse) expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(REFUSALS[file]) });
    else expect(result.json().input).toEqual({ dtype, shape, bits: bits.split(' ').filter(Boolean) });
  },
);

test('a print that has lost digits is run with a warning', async () => {
  const { json, stderr } = await run([
    'asin',
    '--values',
    "tensor([0.1000], device='npu:0', dtype=torch.float16)",
    '--json',
  ]);
  expect(json().input).toMatchObject({ dtype: 'float16', bits: ['2e66'] });
  expect(stderr).toMatch(/^Warning: .*4 decimals/);
});

test('--output writes each format with its origin', async () => {
  const box = useSandbox();
  writeFileSync(join(box.folder, 'x.bin'), Float32Array.of(0.74));
  for (const name of ['y.npy', 'y.csv', 'y.json', 'y.bin'])
    await run(['asin', '--input', 'x.bin', '--dtype', 'float32', '--output', name], box);
  const read = (name) => readFileSync(join(box.folder, name));
  for (const name of ['y.npy', 'y.csv', 'y.json'])
    expect(String(read(name))).toContain('Simulated Atlas A2, not measured on an NPU.');
  expect(String(read('y.npy'))).toContain('The result has 4.5 correct digits.');
  expect(read('y.bin').readFloatLE()).toBe(Math.fround(0.8330927));
  expect(read('y.npy').subarray(-4)).toEqual(read('y.bin'));
  expect(String(read('y.csv'))).toContain('\r\n0,0.74,0.8330927,0.8330704,374.4');
  expect(JSON.parse(read('y.json')).output.bits).toEqual([float32Bits(0.8330927)]);
});
