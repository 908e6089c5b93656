import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findPython } from '../../../../scripts/python.mjs';
import { useSandbox } from '../fixtures.ts';
import { CLI, runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const MANUAL = readFileSync(new URL('../../../../docs/gate.md', import.meta.url), 'utf8');

/** Returns the blocks of code in one section of the manual. */
function readBlocks(heading) {
  const [section] = MANUAL.split(`\n## ${heading}\n`)[1].split('\n## ');
  return Array.from(section.matchAll(/^```\w+\n(.*?)^```$/gms), ([, code]) => code);
}

/** In this sandbox the command has its installed name. */
function useInstalled() {
  const box = useSandbox();
  const bin = join(box.folder, 'bin');
  mkdirSync(bin);
  symlinkSync(CLI, join(bin, 'aclnn-playground'));
  box.env.PATH = [bin, dirname(process.execPath), box.env.PATH].join(delimiter);
  return box;
}

const inBash = (script, box) => runCli([script], box, ['bash', '-e', '-c']);

test('the first example of the manual prints what it shows', async () => {
  const [command, shown] = readBlocks('Requirements');
  const { code, stdout } = await inBash(command, useInstalled());
  expect([code, stdout.slice(-shown.length)]).toEqual([3, shown]);
});

describe('with Python', { tags: 'python' }, () => {
  let interpreter;

  async function python(script, box, ...args) {
    interpreter ??= findPython() ?? expect.unreachable('There is no python3 with NumPy.');
    const { code, stdout, stderr } = await runCli([script, ...args], box, [interpreter, '-c']);
    expect([code, stderr]).toEqual([0, '']);
    return stdout;
  }

  /** Python's parser refuses XML that is not well formed. */
  async function readCases(name, box) {
    const script = `
import json, sys, xml.etree.ElementTree as tree
cases = tree.parse(sys.argv[1]).iterfind("testsuite/testcase")
print(json.dumps([{**case.attrib, **{part.tag: part.text for part in case}} for case in cases]))`;
    return JSON.parse(await python(script, box, name));
  }

  test.each([
    ['a good kernel', 'pass', 0, []],
    ['one wrong element', 'y[7] *= 1.01', 3, ['digits:2.5', 'torch']],
    ['one NaN', 'y[7] = np.nan', 3, ['finite', 'digits:2.5', 'torch']],
  ])('the CI step of the manual judges %s', async (_, change, exitCode, failed) => {
    const box = useInstalled();
    const save = `
import numpy as np
x = np.linspace(-5, 5, 100).astype(np.float16)
y = np.exp(x.astype(np.float64)).astype(np.float16)
${change}
np.save("x.npy", x)
np.save("y.npy", y)`;
    await python(save, box);
    const [workflow] = readBlocks('A CI step');
    const [, script] = /^ {2}run: \|\n((?: {4}.*\n)+)/m.exec(workflow);
    expect((await inBash(script, box)).code).toBe(exitCode);

    const cases = await readCases(/path: (\S+)/.exec(workflow)[1], box);
    expect(cases.map(({ classname }) => classname)).toEqual(
      Array(3).fill('aclnnExp, float16 to float16, imported (y.npy)'),
    );
    expect(cases.filter(({ failure }) => failure).map(({ name }) => name)).toEqual(failed);
  });

  test('the notebook cell of the manual prints what it shows', async () => {
    const [cell, shown] = readBlocks('A notebook cell');
    expect(await python(cell, useInstalled())).toBe(shown);
  });

  test("a file's name stays text in the report", async () => {
    const box = useSandbox();
    const name = '<a b="&amp;">]]>]]>\x1b权重\uffff.txt';
    const shown = String.raw`<a b="&amp;">]]>]]>\u001b权重.txt`;
    const args = ['run', 'sqrt', '--values', '4', '--got', name, '--require', 'ulp:1', '--junit', 'r.xml'];
    expect((await runCli(args, box)).code).toBe(2);
    expect(await readCases('r.xml', box)).toMatchObject([
      { error: expect.stringContaining('Cannot read <a') },
    ]);

    writeFileSync(join(box.folder, name), '5');
    expect((await runCli(args, box)).code).toBe(3);
    expect(await readCases('r.xml', box)).toMatchObject([
      { classname: expect.stringContaining(shown), failure: expect.stringContaining('Imported from <a') },
    ]);
  });

  test('a device that crashes is an error in the report', async () => {
    const box = useSandbox();
    box.inject('aclrtSynchronizeStream', 'crash');
    const args = ['run', 'exp', '--values', '1', '--require', 'finite', '--junit', 'r.xml'];
    expect((await runCli([...args, '--cann', STAND_IN['8.5']], box)).code).toBe(1);
    expect(await readCases('r.xml', box)).toMatchObject([
      { name: 'finite', error: expect.stringContaining('SIGSEGV') },
    ]);
  });

  test('--input - does not wait for a terminal', async () => {
    const script = `
import pty, subprocess
done = subprocess.run("aclnn-playground run exp --input -".split(), stdin=pty.openpty()[1], capture_output=True)
print(done.returncode, done.stderr)`;
    expect(await python(script, useInstalled())).toMatch(/^2 .*nothing is piped into it/);
  });
});
