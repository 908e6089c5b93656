import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { casePath } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

test('check runs every known call through koffi, and names the stand-in', async () => {
  const args = [
    'check',
    casePath('dumps/calls.zip'),
    '--device',
    'npu:0',
    '--cann',
    STAND_IN['8.5'],
    '--json',
  ];
  const { json } = await runCli(args, useSandbox());
  expect(json().rows.filter(({ status }) => status === 'wrong' || status === 'unchecked')).toEqual([]);
  expect(json()).toMatchObject({ counts: { right: 91 }, device: { kind: 'stand-in' } });
});

test('a JUnit report calls nothing measured that the device did not run', async () => {
  const box = useSandbox();
  // This dump has statistics only, so no call can run again.
  const args = ['check', casePath('dumps/npu-statistics'), '--device', 'npu:0', '--cann', STAND_IN['8.5']];
  await runCli([...args, '--require', 'explained', '--junit', 'report.xml'], box);
  const report = readFileSync(join(box.folder, 'report.xml'), 'utf8');
  expect(report).toContain(', stand-in, not run (npu:0)');
  expect(report).not.toContain('measured (');
});

test('a stand-in that gave no result is still exported as a stand-in', async () => {
  const args = ['check', casePath('dumps/npu-statistics'), '--device', 'npu:0', '--cann', STAND_IN['8.5']];
  const { json } = await runCli([...args, '--json'], useSandbox());
  expect(json()).toMatchObject({
    device: { kind: 'stand-in' },
    origin: { kind: 'stand-in', description: expect.stringContaining('No figures from the test stand-in') },
  });
});
