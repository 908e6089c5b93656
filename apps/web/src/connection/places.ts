import { parseDeviceId, simulatorId } from '@aclnn-playground/shared/catalog/device-id';
import type { DeviceInfo } from '@aclnn-playground/shared/catalog/devices';
import type { ProductId } from '@aclnn-playground/shared/catalog/products';
import type { DeviceTarget } from '@aclnn-playground/shared/experiment/experiment';
import type { LinkState } from './link.ts';

/** A place says where a target runs: which device, on which agent. */
export type Place = Pick<DeviceTarget, 'agent' | 'device' | 'product'>;

export const isSimulated = ({ device }: Place): boolean => parseDeviceId(device)?.kind === 'simulator';

export const samePlace = (a: Place, b: Place): boolean => a.device === b.device && a.agent === b.agent;

export function simulatorOf(product: Place['product']): Place {
  const known = product === 'unknown' ? 'a2' : product;
  return { agent: undefined, device: simulatorId(known), product: known };
}

export interface Npu {
  place: Place;
  info: DeviceInfo;
}

/** Lists every NPU of every connected agent. `home` is the address of the page's own agent. */
export function npusOf(links: Record<string, LinkState>, home: string): Npu[] {
  return Object.entries(links).flatMap(([address, link]) =>
    (link.state === 'online' ? link.inventory.devices : [])
      .filter(({ kind }) => kind !== 'simulated')
      .map((info) => ({
        info,
        place: { agent: address === home ? undefined : address, device: info.id, product: info.product },
      })),
  );
}

export const npuAt = (npus: readonly Npu[], place: Place): Npu | undefined =>
  npus.find((npu) => samePlace(npu.place, place));

/** Picks a connected NPU of the product, or its simulator if there is none. */
export function placeFor(npus: readonly Npu[], product: ProductId): Place {
  return npus.find(({ place }) => place.product === product)?.place ?? simulatorOf(product);
}
