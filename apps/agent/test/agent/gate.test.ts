import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const run = (line, box = useSandbox()) => runCli(['run', ...line.split(' ')], box);
const read = (box, name) => readFileSync(join(box.folder, name), 'utf8');
const OVERFLOW = 'exp --dtype float16 --values 1,2,13,14';

// The results are correctly rounded, so the kernel passes. float16 ends at 65504, below exp(13) = 442413.
test('an overflow fails the answer and passes the kernel, and the output is still written', async () => {
  const box = useSandbox();
  const names = ['finite', 'digits:3', 'ulp:0.5', 'torch', 'cann-relative', 'cann-mixed', 'msprobe'];
  const { code, json, stderr } = await run(
    `${OVERFLOW} --brief --output y.json --require ${names.join(' --require ')}`,
    box,
  );
  expect([code, stderr]).toEqual([3, 'Required, and not met: finite, digits:3.\n']);
  const verdicts = names.map((standard, i) => ({ standard, pass: i >= 2, unattainable: i < 2 }));
  expect(json()).toMatchObject({ status: 0, verdicts, accuracy: { nonFinite: 2, lostToZero: 0 } });
  for (const key of ['input', 'output', 'reference'])
    expect(json()[key]).toEqual({ dtype: 'float16', shape: [4] });
  expect(JSON.parse(read(box, 'y.json'))).toMatchObject({
    verdicts,
    output: { bits: ['4170', '4764', '7c00', '7c00'] },
  });
});

test('the terminal says where a requirement fails, and whether a kernel could pass', async () => {
  // float32 holds 7 digits of asin(0.74), and the simulated kernel gives 4.6. It never holds 12.
  const { code, stdout } = await run(
    'asin --values 0,0.74 --require digits:4 --require digits:6 --require digits:12',
  );
  const [, reachable, unreachable] = stdout.split('\nFAIL');
  expect([code, stdout]).toEqual([3, expect.stringContaining('\npass  digits:4 ')]);
  expect(reachable).toMatch(/digits:6 .*The first is element 1, input 0\.74\.\n +Rule: /);
  expect(unreachable).toMatch(/digits:12 .*No kernel could pass this in float32/s);
});

test.each([
  ['exp --dtype float64 --values 1 --require cann-mixed', /sets no limit for float64/],
  ['exp --values [] --require finite', /no elements to judge/],
  ['asin --values 0,2 --device sim:310p --require torch', /cannot predict 1 of the results/],
  ['tan --values 0 --out-dtype bfloat16 --device sim:910 --require ulp:1', /cannot predict/],
])('%s has no verdict, and so exits with 3', async (line, reason) => {
  const box = useSandbox();
  const { code, stdout, stderr } = await run(`${line} --junit r.xml`, box);
  expect([code, stderr]).toEqual([3, expect.stringContaining('Required, and without a verdict')]);
  expect(stdout.split('\nNO VERDICT')[1]).toMatch(reason);
  expect(read(box, 'r.xml')).toContain('type="no verdict"');
});

test('without --require, the report has the usual standards and the exit code is 0', async () => {
  const box = useSandbox();
  const { code, json } = await run('log --dtype float64 --values 0 --json --junit r.xml', box);
  expect([code, json().verdicts.map(({ pass }) => pass)]).toEqual([0, [false, true, null, null, true]]);
  expect(read(box, 'r.xml')).toContain('tests="5" failures="1" errors="0" skipped="2"');
});

test.each([
  ['--values 1 --device npu:0', 1, /name="aclnnExp \(npu:0\)".*<error message="There is no npu:0/s],
  ['--input absent.npy', 2, /<error message="Cannot read absent.npy/],
])('after %s, an error replaces the earlier report', async (flags, exitCode, error) => {
  const box = useSandbox();
  writeFileSync(join(box.folder, 'r.xml'), 'an earlier pass');
  expect((await run(`exp ${flags} --require finite --junit r.xml`, box)).code).toBe(exitCode);
  expect(read(box, 'r.xml')).toMatch(error);
});

test.each([
  ['--device npu:0 --junit absent/r.xml', /^Cannot write absent\/r.xml/],
  ['--junit --json', /Name a file/],
  ['--junit ./x.txt', /would replace \.\/x.txt/],
  ['--require digits', /as in digits:3/],
  ['--got x.txt --device sim:a2', /cannot be used with/],
])('%s is refused before the work', async (flags, message) => {
  const box = useSandbox();
  writeFileSync(join(box.folder, 'x.txt'), '1');
  const { code, stdout, stderr } = await run(`exp --input x.txt ${flags}`, box);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
  expect([readdirSync(box.folder), read(box, 'x.txt')]).toEqual([['x.txt'], '1']);
});

test('an output from standard input is judged as imported', async () => {
  // The second result is 0.5% too large, which leaves -log10(0.005) = 2.301 digits.
  const box = { ...useSandbox(), stdin: new Uint8Array(Float32Array.of(2, 3.015).buffer) };
  const { code, json } = await run('sqrt --values 4,9 --got - --raw --brief --require digits:3', box);
  expect([code, json()]).toMatchObject([
    3,
    {
      status: null,
      device: { kind: 'imported', simulated: false },
      origin: { description: 'Imported from standard input, not computed here.' },
      headline: { cause: 'kernel' },
      accuracy: { worstDigits: expect.closeTo(2.301, 3) },
      verdicts: [{ standard: 'digits:3', pass: false, unattainable: false, offender: 1 }],
    },
  ]);
  expect(json().timings).toEqual({});
});

const sample = (name) => readFileSync(casePath(`files/${name}`));

test.each([
  ['text', '0.5\r\n0.25\r\n', '3f000000'],
  ['.npy', sample('float16.npy'), '260b'],
  ['.npz', sample('one.npz'), '3cc154ca'],
  ['safetensors', sample('bfloat16.safetensors'), '3cc1'],
])('--input - reads %s', async (_, stdin, firstBits) => {
  const { json } = await run('tan --input - --json', { ...useSandbox(), stdin });
  expect(json().input.bits[0]).toBe(firstBits);
});

test.each([
  ['nothing', () => '', /Standard input is empty/],
  ['an empty line', () => '\n', /Standard input is empty/],
  ['raw elements', () => sample('input_x.bin'), /give --raw/],
  ['half a file', () => sample('truncated.npy'), /standard input is shorter than its shape needs/],
  ['too much text', () => Buffer.alloc(49 * 2 ** 20, '1 '), /48 MiB/],
])('--input - refuses %s', async (_, getStdin, message) => {
  const result = await run('tan --input -', { ...useSandbox(), stdin: getStdin() });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
