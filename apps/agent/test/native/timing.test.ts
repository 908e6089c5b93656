import { numbersOf } from '@aclnn-playground/shared/test/helpers';
import { expect, test } from 'vitest';
import { connect, useAgent, useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

// These tests use the stand-in's made-up clock. A kernel takes 5 µs on it, and a launch takes the host 200 µs.
const KERNEL_MS = expect.closeTo(0.005, 6);

async function useSlowHost(variables = {}, version = '8.1') {
  const box = useSandbox({ STAND_IN_LAUNCH_US: '200', STAND_IN_KERNEL_US: '5', ...variables });
  const { client, run } = await connect(await useAgent(['--cann', STAND_IN[version]], box));
  const count = () => ({ kernels: box.log('kernel').length, copies: box.log('copy').length });

  /** Runs asin(1), and also counts the work that this queued. */
  async function time(options) {
    const before = count();
    const { timings, output, launchBound } = await run('npu:0', 'asin', '1', options);
    expect(numbersOf(output)).toEqual([Math.fround(Math.PI / 2)]);
    const after = count();
    const queued = { kernels: after.kernels - before.kernels, copies: after.copies - before.copies };
    return { ms: timings.deviceMs, launchBound, ...queued };
  }
  async function bench(inplace = false) {
    const request = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace };
    return (await client.perform('bench', 'npu:0', { ...request, sizes: [8], budgetMs: 1 })).points[0];
  }
  return { box, time, bench };
}

test.each([
  ['a quick launch', { STAND_IN_LAUNCH_US: '20' }],
  ['a slow launch', { STAND_IN_LAUNCH_US: '5000' }],
  ['a kernel that loads for a second', { STAND_IN_LOAD_US: '1000000' }],
  ['events that are noticed late', { STAND_IN_LAUNCH_US: '300', STAND_IN_LATE_US: '100' }],
])("with %s, a run's device time is the kernel's, and a second run needs one try", async (_, variables) => {
  const { time } = await useSlowHost(variables);
  // The run is in place, so a further try that did not start from the input would give another value.
  expect(await time({ inplace: true })).toMatchObject({ ms: KERNEL_MS, launchBound: false });
  expect(await time({ inplace: true })).toMatchObject({ ms: KERNEL_MS, launchBound: false, kernels: 1 });
});

test.each([false, true])("every sample of a batch is the kernels' time (in place: %s)", async (inplace) => {
  const { box, bench } = await useSlowHost();
  const { batch, device, launchBound } = await bench(inplace);
  expect([batch, device.quantilesMs[0], device.quantilesMs.at(-1), launchBound]).toEqual([
    64,
    KERNEL_MS,
    KERNEL_MS,
    false,
  ]);
  expect([...new Set(box.log('in place'))]).toEqual(inplace ? ['in place from -0x1p+0'] : []);
});

test('a batch whose calls wait for the stream is launch-bound', async () => {
  const { bench } = await useSlowHost({ STAND_IN_WAITS: '1' });
  expect((await bench()).launchBound).toBe(true);
});

test('the end-to-end samples, which come last, have no hold to lengthen them', async () => {
  const { box, bench } = await useSlowHost();
  const { endToEnd } = await bench();
  const work = box.log().filter((line) => line === 'copy' || line === 'kernel');
  expect(work.slice(-endToEnd.samples)).not.toContain('copy');
});

test('a hold that was needed only once shrinks again', async () => {
  const { time } = await useSlowHost({ STAND_IN_LAUNCH_US: '20', STAND_IN_LOAD_US: '1000000' });
  const copies = [];
  for (let i = 0; i < 30; i++) copies.push((await time()).copies);
  expect(copies.at(-1)).toBeLessThan(copies[1]);
});

test('a call that waits for the stream is launch-bound, and the longer holds are tried only once', async () => {
  const { time } = await useSlowHost({ STAND_IN_WAITS: '1' });
  const first = await time();
  expect(first.launchBound).toBe(true);
  expect(first.kernels).toBeGreaterThan(1);
  expect(await time()).toMatchObject({ launchBound: true, kernels: 1 });
});

test('a device with slow memory is not held for long', async () => {
  // A copy of 64 MiB takes 13 ms here, so 30 of them would take 0.4 s.
  const { time } = await useSlowHost({ STAND_IN_WAITS: '1', STAND_IN_BYTES_PER_US: '5000' });
  expect((await time()).copies).toBeLessThan(30);
});

test.each([
  ['CANN lacks the functions', {}, '8.0'],
  ['the device has no memory to spare', { STAND_IN_MEMORY: '1000000' }, '8.1'],
  ['the copy is refused', {}, '8.1', 'aclrtMemcpyAsync'],
])("when %s, the time includes the host's launch and is marked", async (_, variables, version, refused) => {
  const { box, time } = await useSlowHost(variables, version);
  if (refused) box.inject(refused, 207000);
  const { ms, launchBound, kernels } = await time();
  expect([ms > 0.2, launchBound, kernels]).toEqual([true, true, 1]);
});

test('a hold that cannot be checked does not count', async () => {
  const { box, time } = await useSlowHost({ STAND_IN_LAUNCH_US: '20' });
  box.inject('aclrtQueryEventStatus', 207000);
  expect(await time()).toMatchObject({ launchBound: true, kernels: 1 });
  expect(await time()).toMatchObject({ launchBound: false });
});
