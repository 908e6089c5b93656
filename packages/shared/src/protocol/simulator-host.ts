import { parseDeviceId } from '../catalog/device-id.ts';
import { SIMULATORS } from '../catalog/devices.ts';
import { OPERATORS } from '../catalog/operators.ts';
import type { DeviceHandle } from '../jobs/job.ts';
import { sweepSlice } from '../jobs/sweep-slice.ts';
import { measure } from '../jobs/trial.ts';
import { InputError, phrase } from '../messages/phrase.ts';
import { Simulator } from '../simulator/simulator.ts';
import type { Host } from './session.ts';

/** Lets a cancel or another job go first, as an agent's queue would. */
const yieldThenRun = <Result>(work: () => Promise<Result>): Promise<Result> =>
  new Promise<void>((resume) => setTimeout(resume)).then(work);

function createDeviceHandle(device: string): DeviceHandle {
  const parsed = parseDeviceId(device);
  if (parsed?.kind !== 'simulator' || parsed.product === 'unknown')
    throw new InputError('device.unknown', { device, devices: SIMULATORS.map(({ id }) => id).join(', ') });
  const { product } = parsed;
  const simulator = new Simulator(product);
  return {
    product,
    parallelSlices: 1,
    run: (call, context) => simulator.run(call, context),
    measure: (trial, context) => yieldThenRun(() => measure(simulator, trial, context)),
    sweepSlice: (request, slice, context) =>
      yieldThenRun(() => sweepSlice(simulator, request, slice, context)),
  };
}

/** Creates a host that runs the simulated products on the calling thread, for a page that has no agent. */
export const simulatorHost = (): Host => ({
  inventory: { devices: [...SIMULATORS], npu: { state: 'absent', reason: phrase('cann.browser') } },
  catalog: OPERATORS,
  reserve: () => () => {},
  activity: () => [],
  getDeviceHandle: createDeviceHandle,
});
