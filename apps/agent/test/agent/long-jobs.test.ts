import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useSandbox } from '../fixtures.ts';
import { runCli } from '../harness.ts';

const json = async (line) => (await runCli([...line.split(' '), '--json'], useSandbox())).json();

test('the simulator’s sweeps give the known answers', async () => {
  expect(await json('sweep asin --dtype float16')).toMatchObject({
    status: 0,
    device: { id: 'sim:a2', product: 'a2', simulated: true },
    exhaustive: true,
    summary: { count: 65536, maxUlp: expect.closeTo(0.5893, 4), notCorrectlyRounded: 38 },
  });
  const { summary, worst } = await json('sweep asin --from 0.5 --to 1');
  expect([summary.count, summary.maxUlp, worst[0].input]).toEqual([
    2 ** 23 + 1,
    expect.closeTo(936.84, 2),
    '0.7071194',
  ]);
});

test('a sampled sweep says so, and bad ends and refusals have their exit codes', async () => {
  const run = (line) => runCli(line.split(' '), useSandbox());
  expect((await run('sweep tan --dtype float64 --samples 600')).stdout).toContain('Sampled: 600 values');
  expect(await run('sweep tan --from 2 --to 1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('backwards'),
  });
  const refused = await run('sweep tan --dtype bfloat16 --device sim:310p --json');
  expect([refused.code, refused.json().status]).toEqual([1, 161002]);
  expect((await run('bench tan --dtype int8 --inplace')).code).toBe(1);
});

test('a sweep leads with its answer, and can gate a build', async () => {
  const box = useSandbox();
  const run = (line) => runCli(`sweep exp --dtype float16 ${line}`.split(' '), box);
  const failed = await run('--from 11 --to 12 --require finite --require ulp:1 --junit report.xml');
  expect(failed.code).toBe(3);
  // float16 has 128 steps from 11 to 12, and exp passes 65520 after the first 11.
  expect(failed.stdout).toMatch(/^117 of 129 results are Inf\.\nThe safe range is x from 11 to 11\.086,/);
  expect(failed.stdout).toMatch(/FAIL {2}finite.*No kernel could pass.*pass {2}ulp:1/s);
  expect(readFileSync(join(box.folder, 'report.xml'), 'utf8')).toMatch(
    /tests="2" failures="1".*sweep from 11 to 12, simulated/s,
  );

  const passed = await run('--from 11 --to 11.086 --require digits:3 --json');
  expect([passed.code, passed.json().verdicts]).toMatchObject([0, [{ standard: 'digits:3', pass: true }]]);
  expect(await run('--require torch')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('can require finite, digits:N, ulp:N'),
  });
});

test('a simulated device has its own CPU time, and no baseline or speed-up', async () => {
  const { points, overtakesAt, notes } = await json('bench tan --dtype float16 --sizes 256 --budget 10');
  expect(Object.keys(points[0])).not.toEqual(expect.arrayContaining([expect.stringMatching(/cpu|endToEnd/)]));
  expect([overtakesAt, notes]).toEqual([
    { device: null, endToEnd: null },
    [expect.stringContaining("simulator's own CPU times")],
  ]);
});
