import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, eventually, failureOf, useAgent, useSandbox } from '../fixtures.ts';
import { CLI, runCli } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const CANN = ['--cann', STAND_IN['8.5']];
const EVERY_FLOAT32 = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false };
const json = async (line, more = [], box = useSandbox()) =>
  (await runCli([...line.split(' '), ...more, '--json'], box)).json();

test('a sweep through koffi judges what libm computed', async () => {
  const { device, summary } = await json('sweep asin --from 0.5 --to 0.51 --inplace', CANN);
  expect([device.kind, summary.count]).toEqual(['stand-in', Math.round(0.01 * 2 ** 24) + 1]);
  expect(summary.maxUlp).toBeGreaterThan(0.49);
  expect(summary.maxUlp).toBeLessThan(0.8977);
});

test('Ctrl-C ends a sweep, which keeps what it found', async () => {
  const box = useSandbox();
  const child = spawn(process.execPath, [CLI, 'sweep', 'tan', '--json', ...CANN], { env: box.env });
  await eventually(() => box.log('aclCreateTensor').length).toBeGreaterThan(8);
  child.kill('SIGINT');
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const { complete, summary, total } = JSON.parse(output);
  expect([code, complete, total, summary.count >= 2 ** 18]).toEqual([130, false, 2 ** 32, true]);
  expect(box.log().at(-1)).toBe('aclFinalize leaks=0');
});

test.each(['npu:0', 'sim:a2'])(
  'on %s a run is answered in the middle of a sweep, which can be cancelled',
  async (device) => {
    const agent = await useAgent(CANN);
    const { client, run } = await connect(agent);
    const controller = new AbortController();
    const counts = [];
    const sweep = failureOf(
      client.perform('sweep', device, EVERY_FLOAT32, {
        signal: controller.signal,
        onProgress: ({ summary }) => counts.push(summary.count),
      }),
    );
    await eventually(() => counts.length).toBeGreaterThan(1);
    expect(numbersOf((await run(device, 'asin', '0')).output)).toEqual([0]);
    controller.abort();
    expect((await sweep).kind).toBe('cancelled');
    expect(counts[1]).toBeGreaterThan(counts[0]);
  },
);

test('a crash fails the sweep, and the next one works', async () => {
  const agent = await useAgent(CANN);
  const { client } = await connect(agent);
  agent.box.inject('aclnnAsin', 'crash', { skip: 2 });
  expect(await failureOf(client.perform('sweep', 'npu:0', EVERY_FLOAT32))).toMatchObject({
    signal: 'SIGSEGV',
  });
  expect((await client.perform('sweep', 'npu:0', { ...EVERY_FLOAT32, samples: 99 })).summary.count).toBe(99);
});

test('in place, every timed launch starts from the same input, with a phase one of its own', async () => {
  const box = useSandbox();
  const report = await json('bench aclnnInplaceAsin --sizes 64,4096 --budget 20', CANN, box);
  expect(report).toMatchObject({
    status: 0,
    device: { kind: 'stand-in' },
    points: [{ count: 64, bytes: 512 }, { count: 4096 }],
  });
  for (const point of report.points)
    for (const time of ['device', 'endToEnd', 'cpu']) expect(point[time].medianMs).toBeGreaterThan(0);
  expect(report.notes.join(' ')).toMatch(/first call took.*one core of JavaScript Math.*ten to twenty times/);
  // Reusing an executor would be a violation. Reusing a result as the input would start from -π/2.
  expect([...new Set(box.log('in place'))]).toEqual(['in place from -0x1p+0']);
  expect(box.log('in place').length).toBeGreaterThan(
    report.points[0].device.samples * report.points[0].batch,
  );
});

test('a formula is swept and timed through koffi, and so is an operator of two tensors', async () => {
  const box = useSandbox();
  // In NumPy's float16, 117 of these 129 inputs overflow in exp.
  expect(await json('sweep log(1+exp(x)) --dtype float16 --from 11 --to 12', CANN)).toMatchObject({
    device: { kind: 'stand-in' },
    blame: 'exp(x)',
    accuracy: { nonFinite: 117 },
  });
  const [formula, add] = await Promise.all([
    json('bench x*y+1 --sizes 256 --budget 10', CANN),
    json('bench add --arg alpha=2 --arg-dtype other=float16 --sizes 256 --budget 10', CANN, box),
  ]);
  expect(formula).toMatchObject({ steps: 2, points: [{ bytes: 256 * 20 }] });
  expect(add.points).toMatchObject([{ bytes: 256 * 10, endToEnd: { medianMs: expect.any(Number) } }]);
  expect(box.log().at(-1)).toBe('aclFinalize leaks=0');
});
