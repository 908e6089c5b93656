import { expect, test } from 'vitest';
import { DeviceError, failure } from '../../catalog/failure.ts';
import { phrase } from '../../messages/phrase.ts';
import { simulatorHost } from '../../protocol/simulator-host.ts';
import { createSilentContext } from '../job.ts';
import { performJob } from '../jobs.ts';
import { fingerprintJson, writeFingerprintCsv } from './describe.ts';
import { Lab } from './lab.ts';
import { findRowIndependence } from './repeatability.ts';
import { fingerprintReportSchema } from './schema.ts';

// The agent's tests recover hidden arithmetic from the stand-in. These have the devices that it cannot play.

const A2 = simulatorHost().getDeviceHandle('sim:a2');
const perform = (run, signal?, onProgress = () => {}) =>
  performJob('fingerprint', { ...A2, run }, {}, createSilentContext(signal), onProgress);

const failFor = (operator, status) => (call, context) =>
  call.operator === operator
    ? Promise.reject(new DeviceError(failure('failed', phrase('cann.failed', { call: 'It' }), { status })))
    : A2.run(call, context);

test('an operator that fails leaves the others’ answers, which name the simulator', async () => {
  const report = fingerprintReportSchema.parse(await perform(failFor('rms_norm', 561000)));
  // Public source gives these figures for the A2.
  expect(fingerprintJson(report)).toMatchObject({
    device: { simulated: true },
    headline: {
      title: '30 of 31 experiments have an answer, 1 is inconclusive',
      details: expect.stringContaining("the simulator's own arithmetic"),
    },
    cumsumFloat16AccumulatorBits: 10,
    cubeFloat32Block: 4,
    hf32Block: 8,
    hf32FractionBits: 11,
  });
  expect(writeFingerprintCsv([{ request: {}, report }])).toMatch(
    /\nrmsNormOrder,order,[^,]+,,false,true,,"aclnnRmsNorm failed in float32, with status 561000\.",a2,.*Simulated/,
  );
});

test.each([
  ['a fault of the device', 'cumsum', 507015],
  ['a failure before any call has worked', 'sum', 207001],
])('%s ends the job', async (_, operator, status) => {
  await expect(perform(failFor(operator, status))).rejects.toMatchObject({ failure: { status } });
});

test('on the page’s own thread, a timer can cancel the job', async () => {
  const controller = new AbortController();
  // Each call would answer without a pause, and this makes it outlast a turn on any machine.
  function runSlowly(call, context) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return A2.run(call, { ...context, endTurn: async () => {} });
  }
  setTimeout(() => controller.abort('cancelled'));
  await expect(perform(runSlowly, controller.signal)).rejects.toBe('cancelled');
});

test('a sum that depends on the number of rows is told from one that depends on the row', async () => {
  async function run(call, context) {
    const result = await A2.run(call, context);
    const sums = new Uint32Array(result.outputs[0].bytes.buffer);
    if (sums.length > 40) sums.set(sums.map((bits) => bits + 1));
    return result;
  }
  expect(await findRowIndependence(new Lab({ run }, createSilentContext()))).toMatchObject({
    value: false,
    answer: { key: 'trait.byRowCount' },
  });
});
