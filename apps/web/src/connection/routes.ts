import { type DeviceInfo, simulatorId } from '@aclnn-playground/shared/catalog/devices';
import { DeviceError, failure } from '@aclnn-playground/shared/catalog/failure';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import type { Client } from '@aclnn-playground/shared/protocol/client';
import { later } from '../locales/i18n.ts';
import { HOME, hostName, settled, useAgents } from './agents.ts';
import type { LinkState } from './link.ts';
import { browserClient } from './worker-link.ts';

/** Where a target runs. */
export type Place = Pick<DeviceTarget, 'agent' | 'device' | 'product'>;

export const isSimulated = ({ device }: Place): boolean => device.startsWith('sim:');

export const samePlace = (a: Place, b: Place): boolean => a.device === b.device && a.agent === b.agent;

export const simulatorOf = (product: Place['product']): Place => {
  const known = product === 'unknown' ? 'a2' : product;
  return { agent: undefined, device: simulatorId(known), product: known };
};

export interface Npu {
  place: Place;
  info: DeviceInfo;
}

/** Every NPU of every connected agent. */
export function npusOf(agents: Record<string, LinkState>): Npu[] {
  return Object.entries(agents).flatMap(([address, link]) =>
    (link.state === 'online' ? link.inventory.devices : [])
      .filter(({ kind }) => kind !== 'simulated')
      .map((info) => ({
        info,
        place: { agent: address === HOME ? undefined : address, device: info.id, product: info.product },
      })),
  );
}

/** A connected NPU of the product if there is one, and else its simulator. */
export function placeFor(product: ProductId): Place {
  return (
    npusOf(useAgents.getState()).find(({ place }) => place.product === product)?.place ?? simulatorOf(product)
  );
}

/** A simulated target runs in the browser while the page has no agent. An NPU's never runs anywhere else. */
export async function clientFor(place: Place): Promise<Client> {
  const address = place.agent ?? HOME;
  const link = await settled(address);
  if (link?.state !== 'online') {
    if (isSimulated(place)) return browserClient();
    throw new DeviceError(
      failure('offline', later('connection.needsAgent', { device: place.device, host: hostName(address) })),
    );
  }
  // A link from another host names that host's npu:0.
  const here = link.inventory.devices.find(({ id }) => id === place.device)?.product;
  if (here && place.product !== 'unknown' && here !== place.product) {
    throw new DeviceError(
      failure(
        'offline',
        later('connection.otherProduct', { device: place.device, here, wanted: place.product }),
      ),
    );
  }
  return link.client;
}
