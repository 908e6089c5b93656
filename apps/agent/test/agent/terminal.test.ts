import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { escapeControls } from '../../src/escape-controls.ts';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const NAME = 'a\x1b[2J\x9b\u202e\r\n\0权重';
const SHOWN = String.raw`a\u001b[2J\u009b\u202e\u000d\u000a\u0000权重`;

function useSafetensors() {
  const box = useSandbox();
  const entry = (start) => ({ dtype: 'U8', shape: [1], data_offsets: [start, start + 1] });
  const header = Buffer.from(JSON.stringify({ [NAME]: entry(0), plain: entry(1) }));
  const length = Buffer.alloc(8);
  length.writeUInt32LE(header.length);
  writeFileSync(join(box.folder, 'x.safetensors'), Buffer.concat([length, header, Buffer.of(7, 9)]));
  return box;
}

test('a tensor with controls in its name is listed safely, and is picked as it was listed', async () => {
  const box = useSafetensors();
  const args = ['run', 'tan', '--input', 'x.safetensors', '--json'];
  expect((await runCli(args, box)).stderr).toContain(`${SHOWN}, plain`);
  expect((await runCli([...args, '--tensor', SHOWN], box)).json().input.bits).toEqual(['07']);
});

test.each([
  ['a file name', ['--input', 'x\x1b[31m\u202e']],
  ['a dtype', ['--values', '1', '--dtype', 'x\x1b[31m\u202e']],
  ['an unknown flag', ['--x\x1b[31m\u202e']],
  ['a device', ['--values', '1', '--device', 'x\x1b[31m\u202e']],
])('%s is escaped', async (_, args) => {
  const { stderr } = await runCli(['run', 'tan', ...args], useSandbox());
  expect(stderr).toContain(String.raw`x\u001b[31m\u202e`);
  expect(stderr).toMatch(/^[\n -~]*$/);
});

test('JSON is safe to print, and still gives the true text', async () => {
  const folder = 'x\x1b\x9b\u202e\u{e0041}';
  const { stdout, json } = await runCli(
    ['run', 'tan', '--values', '1', '--device', 'npu:0', '--cann', folder, '--json'],
    useSandbox(),
  );
  expect(stdout).toMatch(/^[ -~]*\n$/);
  expect(json().message).toContain(folder);
});

test('ordinary text and its layout stay as they are', () => {
  const text = 'C:\\data\t“权重” ±0.5 … é 🙂\n';
  expect(escapeControls(text)).toBe(text);
});

test.each([
  ['complex128', '-2.2250738585072014e-308-2.2250738585072014e-308j'],
  ['int64', '-9223372036854775807'],
])('a table shows the longest %s whole', async (dtype, value) => {
  const { stdout } = await runCli(['run', 'tan', '--dtype', dtype, '--values', value], useSandbox());
  expect(stdout).toContain(` ${value} `);
});
