import { npuId } from '@aclnn-playground/shared/catalog/device-id';
import { type DeviceInfo, type Inventory, SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { findInstall, type Install } from '../cann/install.ts';
import { DeviceProcessProxy } from './device-process-proxy.ts';

export interface Discovery {
  inventory: Inventory;
  install?: Install;
}

export function discoverSimulatorsOnly(reason: Phrase = phrase('cann.absent')): Discovery {
  return { inventory: { devices: [...SIMULATORS], npu: { state: 'absent', reason } } };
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
  const reason =
    all.length > 0
      ? phrase('device.notListed', { device, devices: all.map(({ id }) => id).join(', ') })
      : phrase('cann.noDevices');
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
    const child = new DeviceProcessProxy('CANN', { kind: 'cann', install, index: 0 }, jobTimeout);
    const npus = selectNpus(await child.perform({ type: 'list' }).finally(() => child.close()), numbers);
    if (npus.length > 0)
      return { install, inventory: { devices: [...npus, ...SIMULATORS], npu: { state: 'found' } } };
    if (cannFolder === undefined) return discoverSimulatorsOnly(phrase('cann.noDevices'));
    throw new DeviceError(failure('failed', phrase('cann.noDevices'), { hint: phrase('hint.driver') }));
  } catch (error) {
    return { inventory: { devices: [...SIMULATORS], npu: { state: 'failed', failure: failureOf(error) } } };
  }
}
