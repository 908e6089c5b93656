import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listDriverFolders } from '../../src/cann/driver.ts';
import { buildEnvironment, findInstall } from '../../src/cann/install.ts';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const RUN = ['run', 'asin', '--values', '0', '--json'];
const cannOf = async (box, ...args) => (await runCli([...RUN, ...args], box)).json().origin.cann;

function copyInstall(box, version) {
  const root = join(box.folder, 'cann');
  cpSync(STAND_IN[version], root, { recursive: true });
  return root;
}

test('CANN is found by the flag, then the environment, then the default folders', async () => {
  const box = useSandbox();
  mkdirSync(join(box.folder, 'Ascend/ascend-toolkit'), { recursive: true });
  symlinkSync(STAND_IN['8.1'], join(box.folder, 'Ascend/ascend-toolkit/latest'));
  expect(await cannOf(box)).toBe('8.1.RC1-stand-in');
  box.env.ASCEND_TOOLKIT_HOME = STAND_IN['8.5'];
  expect(await cannOf(box)).toBe('8.5.0-stand-in');
  expect(await cannOf(box, '--cann', 'Ascend/ascend-toolkit')).toBe('8.1.RC1-stand-in');
});

test.each(['nnae', 'nnrt'])('the package %s is found in its default folder', async (name) => {
  const box = useSandbox();
  mkdirSync(join(box.folder, 'Ascend', name), { recursive: true });
  symlinkSync(STAND_IN['8.1'], join(box.folder, 'Ascend', name, 'latest'));
  expect(await cannOf(box)).toBe('8.1.RC1-stand-in');
});

test('the folder above ASCEND_OPP_PATH is the last resort, if it has libraries', async () => {
  expect(await cannOf(useSandbox({ ASCEND_OPP_PATH: join(STAND_IN['8.5'], 'opp/') }))).toBe('8.5.0-stand-in');
  expect(findInstall(undefined, { ...useSandbox().env, ASCEND_OPP_PATH: 'removed/opp' })).toBeUndefined();
});

test.each([
  ['the folder that its installer noted', 'opt/huawei/driver/lib64/driver'],
  ["the system's libraries", 'usr/lib64'],
])('the driver is found in %s', async (_, place) => {
  const box = useSandbox();
  const root = copyInstall(box, '8.1');
  for (const folder of [place, 'etc']) mkdirSync(join(box.folder, folder), { recursive: true });
  renameSync(join(root, 'lib64/libascend_hal.so'), join(box.folder, place, 'libascend_hal.so'));
  writeFileSync(
    join(box.folder, 'etc/ascend_install.info'),
    `UserName=HwHiAiUser\nDriver_Install_Path_Param=${box.folder}/opt/huawei\n`,
  );
  // The sandbox takes the place of the system's root folder.
  box.env = buildEnvironment(findInstall(root), box.env, listDriverFolders(box.folder));
  expect(await cannOf(box)).toBe('8.1.RC1-stand-in');
});

test('stubs on the inherited library path are passed over', async () => {
  expect(
    await cannOf(useSandbox({ LD_LIBRARY_PATH: join(STAND_IN['8.1'], 'devlib') }), '--cann', STAND_IN['8.1']),
  ).toBe('8.1.RC1-stand-in');
});

test('the version comes from the install when the runtime will not tell', async () => {
  expect(await cannOf(useSandbox(), '--cann', STAND_IN['8.0'])).toBe('8.0.0-stand-in');
});

test.each([
  ['a folder without libraries', (root) => rmSync(join(root, 'lib64'), { recursive: true }), /has no lib64/],
  [
    'an install without operators',
    (root) => rmSync(join(root, 'lib64/libopapi.so')),
    /has CANN's runtime, but no operator library.*Ascend-cann-CHIP-ops/s,
  ],
  [
    'a missing dependency',
    (root) => rmSync(join(root, 'lib64/libc_sec.so')),
    /could not be loaded.*libc_sec\.so/s,
  ],
  [
    'a host without the driver',
    (root) => rmSync(join(root, 'lib64/libascend_hal.so')),
    /could not be loaded.*libascend_hal\.so.*Install the NPU driver/s,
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
  const root = copyInstall(box, '8.1');
  damage(root);
  const { code, json } = await runCli([...RUN, '--cann', root], box);
  expect([code, json()]).toMatchObject([
    1,
    { status: null, message: expect.stringMatching(message), device: { simulated: false } },
  ]);
});

test("an operator's library that does not load gives its load error, and the others work", async () => {
  const box = useSandbox();
  const root = copyInstall(box, '8.5');
  writeFileSync(join(root, 'lib64/libopapi_nn.so'), 'damaged');
  expect(
    (await runCli(['run', 'sigmoid', '--values', '0', '--json', '--cann', root], box)).json(),
  ).toMatchObject({
    message: expect.stringContaining('libopapi_nn.so could not be loaded'),
    detail: expect.stringContaining('file too short'),
  });
  expect(await cannOf(box, '--cann', root)).toBe('8.5.0-stand-in');
});

test('a missing operator names the libraries that could not be searched', async () => {
  const box = useSandbox();
  const root = copyInstall(box, '8.5');
  rmSync(join(root, 'lib64/libopapi_nn.so'));
  writeFileSync(join(root, 'lib64/libopapi_cv.so'), 'damaged');
  const { stderr } = await runCli(['run', 'sigmoid', '--values', '0', '--cann', root], box);
  expect(stderr).toMatch(/has no aclnnSigmoid.*libopapi_cv\.so could not be loaded.*file too short/s);
});

test('no library is unloaded by the garbage collector', async () => {
  const box = useSandbox();
  const script = join(box.folder, 'collect.cjs');
  writeFileSync(
    script,
    `require('node:v8').setFlagsFromString('--expose-gc');
     const collect = require('node:vm').runInNewContext('gc');
     if (process.send) setInterval(collect, 20).unref();`,
  );
  box.env.NODE_OPTIONS = `--require "${script}"`;
  // This layout's first runtime library lacks a version function, so the second is loaded too.
  const { code } = await runCli(
    ['bench', 'sqrt', '--sizes', '8,16', '--budget', '20', '--cann', STAND_IN['8.5']],
    box,
  );
  expect([code, box.log('violation')]).toEqual([0, []]);
});

test.each([
  ['8.1', 507008],
  ['8.5', 500000],
])(
  'without a device, aclInit of CANN %s fails, and the advice is about the device',
  async (version, status) => {
    const { code, json } = await runCli(
      RUN,
      useSandbox({ ASCEND_HOME_PATH: STAND_IN[version], STAND_IN_DEVICES: '0' }),
    );
    expect([code, json()]).toMatchObject([
      1,
      { status, hint: expect.stringMatching(/npu-smi.*Another container/) },
    ]);
  },
);

test.each([
  ['an id that does not exist', '3'],
  ['descending ids', '1,0'],
  ['a repeated id', '0,0'],
])("ASCEND_RT_VISIBLE_DEVICES with %s is a failure with CANN's text", async (_, ids) => {
  const variables = {
    ASCEND_HOME_PATH: STAND_IN['8.5'],
    STAND_IN_DEVICES: '2',
    ASCEND_RT_VISIBLE_DEVICES: ids,
  };
  const { code, json } = await runCli(RUN, useSandbox(variables));
  expect([code, json()]).toMatchObject([
    1,
    { status: 207004, detail: expect.stringMatching(/^EE2002: .* below 2/), device: { simulated: false } },
  ]);
});

test('hiding every NPU means the simulator, unless CANN or an NPU was asked for by name', async () => {
  const box = useSandbox({ ASCEND_HOME_PATH: STAND_IN['8.1'], ASCEND_RT_VISIBLE_DEVICES: '' });
  expect((await runCli(RUN, box)).json().device.id).toBe('sim:a2');
  for (const flags of [
    ['--cann', STAND_IN['8.1']],
    ['--npus', '0'],
  ])
    expect(await runCli([...RUN, ...flags], box)).toMatchObject({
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
