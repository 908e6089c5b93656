import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '@aclnn-playground/shared/analysis/analyse';
import { observe } from '@aclnn-playground/shared/analysis/observation';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import { casePath, readCases } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { checkGotOptions, readGot } from '../../src/cli/got.ts';
import { prepareCall } from '../../src/cli/prepare-call.ts';
import { warnOfShortPrint } from '../../src/cli/short-print.ts';
import { useSandbox } from '../fixtures.ts';

const ASIN = { operator: 'asin', inplace: false };

async function read(path, options) {
  const { call } = await prepareCall(ASIN, options);
  const answer = await readGot(path, call, options);
  const [output] = answer.outputs;
  return { ...answer, call, bits: hexAt(output, 0, countOf(output)).join(' '), dtype: output.dtype };
}

function useFile(name, content) {
  const path = join(useSandbox().folder, name);
  writeFileSync(path, content);
  return path;
}

const OUTPUT_FILES = readCases('files/expected.json').filter(
  ({ refuse, dtype }) => !refuse && /float|complex/.test(dtype),
);

test.each(OUTPUT_FILES)('$file is read as an output', async ({ file, flags, dtype, shape, bits }) => {
  const input = casePath(`files/${file}`);
  const tensor = flags.includes('--tensor') ? flags[flags.indexOf('--tensor') + 1] : undefined;
  const options = { input, dtype, tensor, gotTensor: tensor, shape: shape.join(',') || undefined };
  const answer = await read(input, options);
  expect(answer).toMatchObject({ dtype, bits, outputs: [{ shape }], origin: { kind: 'imported' } });
});

const HALVES = { values: '0.5 1', dtype: 'float16' };

test.each([
  ['0.5 1.5', {}, '3800 3e00'],
  ['3800 7e23', { gotBits: true }, '3800 7e23'],
  ['array([0.5, nan], dtype=float32)', { outDtype: 'float16' }, '3800 7e00'],
  ['array([0.5, -0.], dtype=float32)', { outDtype: 'bfloat16' }, '3f00 8000'],
  ['array([0.1, 1.5], dtype=float32)', { outDtype: 'float32' }, '3dcccccd 3fc00000'],
])('the text %s with %j gives %s', async (text, options, bits) => {
  expect((await read(useFile('y.txt', text), { ...HALVES, ...options })).bits).toBe(bits);
});

test.each([
  ['y.txt', '1 2 3', {}, '--got: y.txt has the shape [3], but the call gives [2].'],
  ['y.txt', '[[1, 2]]', {}, 'has the shape [1, 2], but the call gives [2].'],
  ['y.bin', new Float32Array(2), {}, 'Its bytes were read as float16, and --out-dtype changes that.'],
  ['y.bin', new Uint16Array(2), { gotBits: true }, '--got-bits is for text'],
  ['y.txt', 'array([0.5, 1.])', {}, 'y.txt holds float64, but the call gives float16.'],
  ['y.txt', 'array([0.5, 0.1])', { outDtype: 'float16' }, 'its element 1, 0.1, is no float16 number'],
  ['y.txt', 'array([1, 2])', {}, 'An output cannot be int64'],
  ['y.txt', '1 2', { outDtype: 'int32' }, 'An output cannot be int32'],
  ['y.txt', '0x3800 0x3c00', {}, 'or give --got-bits.'],
  ['y.txt', '0.5, abc', {}, /^--got: .*“abc”/],
])('%s holding %s with %j is refused', async (name, content, options, message) => {
  await expect(read(useFile(name, content), { ...HALVES, ...options })).rejects.toThrow(message);
});

test('an archive of several tensors names the flag that chooses the output', async () => {
  await expect(read(casePath('files/two.npz'), HALVES)).rejects.toThrow('Name it with --got-tensor.');
});

test('an empty path is named as such', async () => {
  await expect(read('', HALVES)).rejects.toThrow('The name of the file is empty.');
});

test.each([
  [{ got: '-', input: '-' }, 'Only one of --input and --got'],
  [{ got: 'y.npy', cann: 'cann' }, 'cannot be used with --cann'],
  [{ got: 'y.npy', npus: [0] }, 'cannot be used with --npus'],
  [{ gotTensor: 'y' }, '--got-tensor needs --got'],
  [{ gotBits: true }, '--got-bits needs --got'],
  [{ input: 'x.dat', raw: true }, '--raw is for standard input'],
])('the flags %j are refused', (options, message) => {
  expect(() => checkGotOptions(options)).toThrow(message);
});

// By mpmath, asin(0.01) = 0.0100001667 and asin(0.74) = 0.8330703583.
test.each([
  ['C with %f', '0.010000 0.833070', 1],
  ['C with %g', '0.0100002 0.83307', 1],
  ['a good kernel in full', '0.010000166 0.8330704', 0],
  ['a poor kernel in full', '0.010000166 0.8330927', 0],
  ['a broken kernel', '0 nan', 0],
])('of a float32 output printed by %s, as %s, there are %d warnings', async (_, printed, count) => {
  const answer = await read(useFile('y.txt', printed), { values: '0.01 0.74' });
  const { outputs } = await analyse(observe(answer.call, answer));
  expect(warnOfShortPrint(answer.text, outputs[0])).toHaveLength(count);
});
