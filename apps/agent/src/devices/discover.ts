import { type Inventory, SIMULATORS } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure, failureOf } from '@aclnn-playground/shared/catalog/failure';
import { type Phrase, phrase } from '@aclnn-playground/shared/messages/phrase';
import { findInstall, type Install } from '../cann/install.ts';
import { Child } from './child.ts';

export interface Discovery {
  inventory: Inventory;
  install?: Install;
}

export function withoutNpu(reason: Phrase = phrase('cann.absent')): Discovery {
  return { inventory: { devices: [...SIMULATORS], npu: { state: 'absent', reason } } };
}

/** Looks for NPUs in a process of its own, since merely loading CANN can crash. */
export async function discover(cannFolder: string | undefined, timeoutSeconds: number): Promise<Discovery> {
  try {
    const install = findInstall(cannFolder);
    if (!install) return withoutNpu();
    const child = new Child('CANN', { kind: 'cann', install, index: 0 }, timeoutSeconds);
    const npus = await child.perform({ type: 'list' }).finally(() => child.close());
    if (npus.length > 0)
      return { install, inventory: { devices: [...npus, ...SIMULATORS], npu: { state: 'found' } } };
    if (cannFolder === undefined) return withoutNpu(phrase('cann.noDevices'));
    throw new DeviceError(failure('failed', phrase('cann.noDevices'), { hint: phrase('hint.driver') }));
  } catch (error) {
    return { inventory: { devices: [...SIMULATORS], npu: { state: 'failed', failure: failureOf(error) } } };
  }
}
