import { expect, test } from 'vitest';
import { connect, useAgent, useSandbox } from '../fixtures.ts';
import { STAND_IN } from '../stand-in/build.ts';

const ASIN = { operator: 'asin', dtype: 'float32', outDtype: 'float32', inplace: false };
const BENCH = { ...ASIN, sizes: [8], budgetMs: 1 };

/** On the stand-in's made-up clock, a launch takes the host longer than its kernel takes the device. */
async function useSlowHost(version) {
  const box = useSandbox({ STAND_IN_LAUNCH_US: '200', STAND_IN_KERNEL_US: '5' });
  return { box, ...(await connect(await useAgent(['--cann', STAND_IN[version]], box))) };
}

test.each([
  ['8.0', 'npu:0', true],
  ['8.1', 'npu:0', false],
  ['8.1', 'sim:a2', undefined],
])('with CANN %s, a run and a point on %s have launchBound: %s', async (version, device, expected) => {
  const { client, run } = await useSlowHost(version);
  const { points } = await client.perform('bench', device, BENCH);
  expect([(await run(device, 'asin', '0')).launchBound, points[0].launchBound]).toEqual([expected, expected]);
});

test('a sweep and a probe never hold the stream, and a run does', async () => {
  const { box, client, run } = await useSlowHost('8.1');
  await client.perform('sweep', 'npu:0', { ...ASIN, from: '0.5', to: '1', samples: 9 });
  await client.perform('probe', 'npu:0', { operators: ['asin'], dtypes: ['float32'] });
  expect([box.log('kernel').length, box.log('copy').length]).toEqual([3, 0]);
  await run('npu:0', 'asin', '0');
  expect(box.log('copy').length).toBeGreaterThan(0);
});
