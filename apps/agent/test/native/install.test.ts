import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const RUN = ['run', 'asin', '--values', '0', '--json'];
const cannOf = async (box, ...args) => (await runCli([...RUN, ...args], box)).json().origin.cann;

test('CANN is found by the flag, then the environment, then the default folders', async () => {
  const box = useSandbox();
  mkdirSync(join(box.folder, 'Ascend/ascend-toolkit'), { recursive: true });
  symlinkSync(STAND_IN['8.1'], join(box.folder, 'Ascend/ascend-toolkit/latest'));
  expect(await cannOf(box)).toBe('8.1.RC1-stand-in');
  box.env.ASCEND_TOOLKIT_HOME = STAND_IN['8.5'];
  expect(await cannOf(box)).toBe('8.5.0-stand-in');
  expect(await cannOf(box, '--cann', 'Ascend/ascend-toolkit')).toBe('8.1.RC1-stand-in');
});

test('stubs on the inherited library path are passed over', async () => {
  expect(
    await cannOf(useSandbox({ LD_LIBRARY_PATH: join(STAND_IN['8.1'], 'devlib') }), '--cann', STAND_IN['8.1']),
  ).toBe('8.1.RC1-stand-in');
});

test('the version comes from the install when the runtime will not tell', async () => {
  const box = useSandbox();
  const root = join(box.folder, 'cann');
  cpSync(STAND_IN['8.1'], root, { recursive: true });
  mkdirSync(join(root, 'runtime'));
  writeFileSync(join(root, 'runtime/version.info'), 'Version=7.7\nversion_dir=8.0-stand-in\n');
  box.inject('aclsysGetCANNVersion', 100000, { times: 2 });
  expect(await cannOf(box, '--cann', root)).toBe('8.0-stand-in');
});

test.each([
  ['a folder without libraries', (root) => rmSync(join(root, 'lib64'), { recursive: true }), /has no lib64/],
  [
    'an install without operators',
    (root) => rmSync(join(root, 'lib64/libopapi.so')),
    /has no lib64\/libopapi\.so/,
  ],
  [
    'a missing dependency',
    (root) => rmSync(join(root, 'lib64/libc_sec.so')),
    /could not be loaded.*libc_sec\.so/s,
  ],
  [
    'a link to a stub',
    (root) => {
      rmSync(join(root, 'lib64/libascendcl.so'));
      symlinkSync('../devlib/libc_sec.so', join(root, 'lib64/libascendcl.so'));
    },
    /link-time stubs/,
  ],
])('%s is an error that names the cause', async (_, damage, message) => {
  const box = useSandbox();
  const root = join(box.folder, 'cann');
  cpSync(STAND_IN['8.1'], root, { recursive: true });
  damage(root);
  const { code, json } = await runCli([...RUN, '--cann', root], box);
  expect([code, json()]).toMatchObject([
    1,
    { status: null, message: expect.stringMatching(message), device: { simulated: false } },
  ]);
});

test('a CANN that sees no NPU means the simulator, unless it was asked for by name', async () => {
  const box = useSandbox({ ASCEND_HOME_PATH: STAND_IN['8.1'], STAND_IN_DEVICES: '0' });
  expect((await runCli(RUN, box)).json().device.id).toBe('sim:a2');
  expect(await runCli([...RUN, '--cann', STAND_IN['8.1']], box)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('sees no NPU'),
  });
});

test('serve stops on a mistyped --cann', async () => {
  expect(await runCli(['--cann', 'nowhere', '--port', '0', '--no-open'], useSandbox())).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nowhere is not a CANN install'),
  });
});
