import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkOutput, writeOutput } from '../../src/cli/output-file.ts';
import { eventually, useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { inShell, startCli } from '../start-cli.ts';

const NOBODY = 65534;
const ROW = '\r\n0,0.74,0.8330927,';

function useFolder(files = {}) {
  const box = useSandbox();
  const at = (name) => join(box.folder, name);
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(at(name), content);
  return {
    ...box,
    at,
    read: (name) => fs.readFileSync(at(name), 'utf8'),
    list: () => fs.readdirSync(box.folder).sort(),
    writeTo: (name) => runCli(['run', 'asin', '--values', '0.74', '--output', name], box),
  };
}

/** Permissions do not bind root, so root does `work` as another user. */
async function withoutRoot(box, work) {
  if (process.geteuid() !== 0) return work();
  for (const name of ['.', ...box.list()]) fs.chownSync(box.at(name), NOBODY, process.getegid());
  process.seteuid(NOBODY);
  try {
    await work();
  } finally {
    process.seteuid(0);
  }
}

test.each(['y.csv', 'new.csv', 'y.bin'])(
  'a write to %s that runs out of room changes nothing',
  async (name) => {
    const box = useFolder({ 'x.bin': new Float32Array(5000), 'y.csv': 'old', 'y.bin': 'old' });
    const args = ['run', 'asin', '--input', 'x.bin', '--dtype', 'float32', '--output', name];
    expect(await runCli(args, box, inShell('ulimit -f 8; "$@"'))).toMatchObject({
      code: 2,
      stderr: `Cannot write ${name}: file too large (EFBIG).\n`,
    });
    expect([box.list(), box.read('y.csv'), box.read('y.bin')]).toEqual([
      ['x.bin', 'y.bin', 'y.csv'],
      'old',
      'old',
    ]);
  },
);

test.each(['SIGINT', 'SIGTERM'])('%s in the middle of a write changes nothing', async (signal) => {
  const box = useFolder({ 'x.bin': new Float32Array(2 ** 21), 'y.csv': 'old' });
  const { child, ended } = startCli('run asin --input x.bin --dtype float32 --output y.csv'.split(' '), box);
  const draftSize = () =>
    box
      .list()
      .filter((name) => name.endsWith('.tmp'))
      .map((name) => fs.statSync(box.at(name), { throwIfNoEntry: false })?.size)[0] ?? 0;
  await eventually(draftSize).toBeGreaterThan(0);
  child.kill(signal);
  expect([(await ended).code, box.list(), box.read('y.csv')]).toEqual([130, ['x.bin', 'y.csv'], 'old']);
});

test.each([
  ['absent/y.csv', 'no such file or directory (ENOENT).'],
  ['folder.csv', 'it is a folder.'],
  ['new.csv/', 'it is a folder.'],
  ['loop.csv', 'too many symbolic links encountered (ELOOP).'],
])('%s is refused before a device is opened', async (name, why) => {
  const box = useFolder();
  fs.mkdirSync(box.at('folder.csv'));
  fs.symlinkSync('loop.csv', box.at('loop.csv'));
  const result = await runCli(
    ['run', 'asin', '--values', '1', '--cann', STAND_IN['8.5'], '--output', name],
    box,
  );
  expect([result.code, result.stderr, box.log()]).toEqual([2, `Cannot write ${name}: ${why}\n`, []]);
});

test('a link stays a link, and its file keeps its mode and its owner', async () => {
  const box = useFolder({ 'y.csv': 'old' });
  fs.chmodSync(box.at('y.csv'), 0o640);
  if (process.geteuid() === 0) fs.chownSync(box.at('y.csv'), NOBODY, NOBODY);
  const { mode, uid, gid } = fs.statSync(box.at('y.csv'));
  fs.mkdirSync(box.at('links'));
  for (const name of ['y.csv', 'new.csv']) {
    fs.symlinkSync(`../${name}`, box.at(`links/${name}`));
    await box.writeTo(`links/${name}`);
    expect(fs.readlinkSync(box.at(`links/${name}`))).toBe(`../${name}`);
    expect(box.read(name)).toContain(ROW);
  }
  expect(fs.statSync(box.at('y.csv'))).toMatchObject({ mode, uid, gid });
  expect(box.list()).toEqual(['links', 'new.csv', 'y.csv']);
});

test('a named pipe is written, not replaced', async () => {
  const box = useFolder();
  execFileSync('mkfifo', [box.at('pipe.csv')]);
  const [piped] = await Promise.all([readFile(box.at('pipe.csv'), 'utf8'), box.writeTo('pipe.csv')]);
  expect(piped).toContain(ROW);
  expect(fs.statSync(box.at('pipe.csv')).isFIFO()).toBe(true);
});

test('the output can be the input', async () => {
  const box = useFolder({ 'x.bin': Float32Array.of(0.74) });
  await runCli('run asin --input x.bin --dtype float32 --output x.bin'.split(' '), box);
  expect(fs.readFileSync(box.at('x.bin')).readFloatLE()).toBe(Math.fround(0.8330927));
});

test('a read-only file is refused, and a writable file in a read-only folder is written', async () => {
  const box = useFolder({ 'kept.csv': 'old', 'y.csv': 'old' });
  fs.chmodSync(box.at('kept.csv'), 0o444);
  await withoutRoot(box, async () => {
    expect(() => checkOutput(box.at('kept.csv'))).toThrow(/permission denied/);
    fs.chmodSync(box.folder, 0o555);
    expect(() => checkOutput(box.at('new.csv'))).toThrow(/permission denied/);
    await writeOutput(box.at('y.csv'), ['ne', 'w']);
    fs.chmodSync(box.folder, 0o755);
  });
  expect([box.read('kept.csv'), box.read('y.csv')]).toEqual(['old', 'new']);
});
