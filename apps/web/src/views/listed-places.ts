import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { originOf } from '@aclnn-playground/shared/jobs/attempt-columns';
import type { JobName } from '@aclnn-playground/shared/jobs/schemas';
import { isSimulated, type Npu, type Place } from '../connection/places.ts';
import type { Task } from '../state/batches.ts';

/** The product is part of the key, because a tunnel can lead the same address to another host. */
export const keyOfPlace = ({ agent, device, product }: Place): string => [agent, device, product].join(' ');

export const isAt = (place: Place) => (holder: { place: Place }) =>
  keyOfPlace(holder.place) === keyOfPlace(place);

/** Lists each NPU once. One that has findings stays listed when its agent has gone. */
export function listNpuPlaces(holders: readonly { place: Place }[]): Place[] {
  const places = holders.map(({ place }) => place).filter((place) => !isSimulated(place));
  return [...new Map(places.map((place) => [keyOfPlace(place), place])).values()];
}

export function kindAt(
  place: Place,
  npus: readonly Npu[],
  tasks: readonly Task<JobName>[],
): Origin['kind'] | undefined {
  const [origin] = tasks.filter(isAt(place)).flatMap((task) => originOf(task) ?? []);
  return origin?.kind ?? npus.find(isAt(place))?.info.kind;
}
