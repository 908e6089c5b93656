import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const run = (args, box = useSandbox()) => runCli(['run', 'asin', ...args], box);

test('hex without --bits is a number with a warning, and with it a bit pattern', async () => {
  const args = ['--values', '0x3e800000, 0xbf000000', '--json'];
  const plain = await run(args);
  expect([plain.code, plain.stderr]).toEqual([0, expect.stringMatching(/^Warning: .*--bits/)]);
  const bits = await run([...args, '--bits']);
  expect([bits.stderr, bits.json().input]).toEqual([
    '',
    { dtype: 'float32', shape: [2], bits: ['3e800000', 'bf000000'] },
  ]);
});

test('--bits reads a text file in --dtype, and keeps the bits of a NaN', async () => {
  const box = useSandbox();
  const path = join(box.folder, 'x.txt');
  writeFileSync(path, '3800 7e23\r\nbc00 0001\r\n');
  const { json } = await run(['--input', path, '--bits', '--dtype', 'float16', '--json'], box);
  expect(json().input).toEqual({ dtype: 'float16', shape: [2, 2], bits: ['3800', '7e23', 'bc00', '0001'] });
});

test.each([
  [['--values', '3c00', '--bits'], /not a bit pattern of float32/],
  [['--values', '3f800000'], /may be a bit pattern.*--bits/],
  [['--input', casePath('files/float16.npy'), '--bits'], /--bits is for text/],
])('%j is refused', async (args, message) => {
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test('what was skipped is said, in the text and in the JSON', async () => {
  const args = ['--values', '[rank0]: tensor([0.5, 0.25])'];
  const note = 'Skipped “[rank0]:” before the values.';
  expect((await run(args)).stderr).toContain(`Note: ${note}`);
  expect((await run([...args, '--json'])).json().notes).toContain(note);
});
