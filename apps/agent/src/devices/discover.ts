import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import { type DeviceInfo, type Inventory, SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { findInstall, type Install, requireOperators } from '../cann/install.ts';
import { DeviceProcessProxy } from './device-process-proxy.ts';

export interface Discovery {
  inventory: Inventory;
  install?: Install;
}

export function discoverSimulatorsOnly(reason: Phrase = phrase('cann.absent')): Discovery {
  return { inventory: { devices: [...SIMULATORS], npu: { state: 'absent', reason } } };
}

export function describeFoundNpus(install: Install, npus: DeviceInfo[]): Discovery {
  return { install, inventory: { devices: [...npus, ...SIMULATORS], npu: { state: 'found' } } };
}

export interface DiscoverOptions {
  cann?: string;
  npus?: number[];
  jobTimeout: number;
}

export function selectNpus(all: DeviceInfo[], numbers?: number[]): DeviceInfo[] {
  const ids = numbers?.map(npuId);
  const device = ids?.find((wanted) => all.every(({ id }) => id !== wanted));
  if (!device) return all.filter(({ id }) => ids?.includes(id) ?? true);
  const reason = phrase('device.notListed', { device, devices: all.map(({ id }) => id).join(', ') });
  throw new DeviceError(failure('failed', reason, { hint: phrase('fix.devices') }));
}

/** Looks for NPUs in a separate process, because even loading CANN can crash. */
export async function discover({
  cann: cannFolder,
  npus: numbers,
  jobTimeout,
}: DiscoverOptions): Promise<Discovery> {
  try {
    const install = findInstall(cannFolder);
    if (!install) return discoverSimulatorsOnly();
    requireOperators(install);
    const child = new DeviceProcessProxy('CANN', { kind: 'cann', install, index: 0 }, jobTimeout);
    const npus = selectNpus(await child.perform({ type: 'list' }).finally(() => child.close()), numbers);
    return describeFoundNpus(install, npus);
  } catch (error) {
    const cause = failureOf(error);
    // Whoever names an install or a device expects an NPU, and must not get a simulation.
    const expectsNpu =
      cannFolder !== undefined || numbers !== undefined || process.env.ASCEND_RT_VISIBLE_DEVICES;
    if (cause.reason.key === 'cann.noDevices' && !expectsNpu) return discoverSimulatorsOnly(cause.reason);
    return { inventory: { devices: [...SIMULATORS], npu: { state: 'failed', failure: cause } } };
  }
}
