import { describe, expect, test } from 'vitest';
import { eventually, useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';
import { inShell, startCli } from '../start-cli.ts';

const onNpu = (line) => [...line.split(' '), '--cann', STAND_IN['8.5']];

describe('standard output', () => {
  test.each([
    'run asin --values 1',
    'sweep asin --dtype int8 --json',
    'bench asin --sizes 1 --budget 1',
    'doctor',
    'serve --port 0 --no-open',
    '--help',
  ])('%s fails if it cannot print', async (line) => {
    expect(await runCli(line.split(' '), useSandbox(), inShell('exec "$@" > /dev/full'))).toMatchObject({
      code: 1,
      stderr: 'Cannot write to standard output: no space left on device (ENOSPC).\n',
    });
  });

  test('a file that takes only a part of the last write is a failure', async () => {
    const args = 'sweep asin --dtype float16 --json'.split(' ');
    expect(await runCli(args, useSandbox(), inShell('ulimit -f 1; "$@" > found.json'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/file too large/),
    });
  });

  test.each(['run asin --values 1 --json', 'sweep asin --dtype int8'])(
    'a reader that leaves early is no failure of %s',
    async (line) => {
      const result = await runCli(line.split(' '), useSandbox(), inShell('set -o pipefail; "$@" | true'));
      expect(result).toMatchObject({ code: 0, stderr: '' });
    },
  );
});

describe('a late fault', () => {
  function runWithFault(line, call, action, skip) {
    const box = useSandbox();
    box.inject(call, action, { skip });
    return runCli(onNpu(`${line} --threads 1`), box);
  }

  test('leaves what a sweep found, with the fault, in one JSON object', async () => {
    const { code, json } = await runWithFault('sweep asin --json', 'aclrtSynchronizeStream', 507035, 8);
    expect([code, json()]).toMatchObject([
      1,
      { complete: false, status: 507035, message: expect.stringContaining('507035'), total: 2 ** 32 },
    ]);
    expect(json().summary.count).toBeGreaterThan(0);
    expect(json().worst).not.toEqual([]);
  });

  test('leaves what a sweep found as text', async () => {
    const { code, stdout, stderr } = await runWithFault('sweep asin', 'aclrtSynchronizeStream', 'crash', 8);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /Unfinished: [1-9][\d,]+ of 4,294,967,296 .*worst inputs.*Stopped early\. .*SIGSEGV/s,
    );
    expect(stderr).toContain('SIGSEGV');
  });

  test('leaves the sizes that a bench has timed', async () => {
    // The second size does not fit in the device's memory.
    const box = useSandbox({ STAND_IN_MEMORY: String(2 ** 23) });
    const line = 'bench asin --sizes 4,4194304 --budget 1';
    const { code, json } = await runCli(onNpu(`${line} --json`), box);
    expect([code, json()]).toMatchObject([1, { complete: false, status: 207001, points: [{ count: 4 }] }]);
    expect((await runCli(onNpu(line), box)).stdout).toMatch(/elements.*\n +4 .*Stopped early/s);
  });
});

describe('Ctrl-C while the device does not answer', () => {
  async function interrupt(line, skip) {
    const box = useSandbox();
    box.inject('aclrtSynchronizeStream', 'hold', { skip });
    // The watchdog must not be what ends the command.
    const { child, ended } = startCli(onNpu(`${line} --threads 1 --job-timeout 1000`), box);
    await eventually(box.held).toBe(true);
    child.kill('SIGINT');
    return ended;
  }

  test.each(['run asin --values 1', 'sweep asin', 'bench asin'])(
    'ends %s before it has found anything',
    async (line) => {
      const { code, stdout } = await interrupt(`${line} --json`, 0);
      expect([code, JSON.parse(stdout)]).toMatchObject([
        130,
        { status: null, message: 'The command was interrupted.' },
      ]);
    },
  );

  test('ends a sweep with what it has found', async () => {
    const { code, stdout } = await interrupt('sweep asin', 8);
    expect(code).toBe(130);
    expect(stdout).toMatch(/Unfinished: [1-9].*worst inputs.*Stopped early\. The command was interrupted/s);
  });
});
