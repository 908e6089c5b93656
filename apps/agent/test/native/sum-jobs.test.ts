import { expect, test } from 'vitest';
import { eventually, useSandbox } from '../fixtures.ts';
import { runCli, startInTerminal } from '../harness.ts';
import { STAND_IN } from '../stand-in/build.ts';

const CANN = ['--cann', STAND_IN['8.5']];
const run = (line, box) => runCli([...line.split(' '), ...CANN], box);

test('a sweep catches a kernel that adds float16 in float16', async () => {
  const box = useSandbox({ STAND_IN_ACCUMULATOR: 'own' });
  const line = 'sweep sum --dtype float16 --from 1 --to 1 --lengths 2048,4096 --require bound --json';
  const { code, json } = await run(line, box);
  // A float16 sum of ones stalls at 2048.
  expect([code, json()]).toMatchObject([
    3,
    {
      headline: { title: expect.stringContaining('4,096, a result is beyond'), cause: 'kernel' },
      verdicts: [{ standard: 'bound', pass: false }],
      lengths: [
        { length: 2048, count: 16, maxRelError: 0, beyondBound: 0 },
        { length: 4096, count: 16, typicalRelError: 0.5, beyondBound: 16, order: null },
      ],
    },
  ]);
});

test('Ctrl-C keeps the lengths so far', async () => {
  const box = useSandbox();
  box.inject('aclnnSoftmax', 'hold', { skip: 2 });
  const terminal = startInTerminal(['sweep', 'softmax', '--json', ...CANN], box);
  await eventually(box.held).toBe(true);
  const { code, stdout } = await terminal.pressCtrlC();
  expect([code, JSON.parse(stdout)]).toMatchObject([
    130,
    { complete: false, lengths: [{ length: 2 }, { length: 4 }] },
  ]);
});

// A kernel takes 5 µs on the stand-in's made-up clock. Its chip is a 910B3, with 20 cores at 1800 MHz.
const useClock = () => useSandbox({ STAND_IN_LAUNCH_US: '20', STAND_IN_KERNEL_US: '5' });

test('a bench of Matmul is in TFLOPS, against the computed peak, and times each shape once', async () => {
  const box = useClock();
  const { stdout } = await run(
    'bench matmul --dtype float16 --sizes 256,257 --budget 1 --deterministic',
    box,
  );
  // The product takes 2 × 16³ operations.
  expect(stdout).toMatch(/TFLOPS.*\n *\[16, 16\] +0\.005 .* 0\.00164 /);
  expect(stdout.match(/\[16, 16\]/g)).toHaveLength(1);
  expect(stdout).toMatch(/of the peak of 295 TFLOPS\. That peak is computed from the configuration/);
  expect(box.log('aclrtSetSysParamOpt')).toEqual(['aclrtSetSysParamOpt option=0 value=1']);
});

test('a bench of a norm is in GB/s', async () => {
  const { json } = await run('bench rms_norm --sizes 64 --budget 1 --json', useClock());
  // The call reads a row and gamma, and writes a row and its rstd.
  const bytes = 4 * (3 * 64 + 1);
  expect(json()).toMatchObject({
    complete: true,
    points: [{ shape: [1, 64], bytes }],
    throughput: { unit: 'GB/s', best: expect.closeTo(bytes / 5e3, 5), peak: { value: 1152 } },
  });
});

test('a formula passes a transposed operand as a view, and each step is deterministic', async () => {
  const box = useSandbox({ STAND_IN_ORDER: 'racy' });
  const line = 'formula (x@w.T).sum() --values [[1,0]] --deterministic --json --arg';
  const { json } = await run(`${line} w=[[2^24,0]${',[1,0]'.repeat(99)}]`, box);
  // Only from left to right is every 1 lost, and 2²⁴ has these bits.
  expect(json()).toMatchObject({ deterministic: true, output: { bits: ['4b800000'] } });
  expect(box.log('aclCreateTensor')[1]).toBe(
    'aclCreateTensor dtype=0 shape=2,100 strides=1,2 offset=0 stored=200',
  );
});
