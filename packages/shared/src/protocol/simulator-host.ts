import { SIMULATORS } from '../catalog/devices.ts';
import type { ProductId } from '../catalog/products.ts';
import { InputError, phrase } from '../messages/phrase.ts';
import { Simulator } from '../simulator/simulator.ts';
import type { Host } from './session.ts';

/** The simulated products on the calling thread, for a page that has no agent. */
export function simulatorHost(): Host {
  function simulator(device: string): Simulator {
    const product = SIMULATORS.find(({ id }) => id === device)?.product;
    if (!product)
      throw new InputError('device.unknown', { device, devices: SIMULATORS.map(({ id }) => id).join(', ') });
    return new Simulator(product as ProductId);
  }
  return {
    inventory: { devices: [...SIMULATORS], npu: { state: 'absent', reason: phrase('cann.browser') } },
    reserve: () => () => {},
    run: async (device, call, context) => simulator(device).run(call, context),
  };
}
