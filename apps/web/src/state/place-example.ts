import { defaultDevice } from '@aclnn-playground/shared/catalog/devices';
import { type Example, experimentOfExample, runsOn } from '@aclnn-playground/shared/experiment/examples';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import type { LinkState } from '../connection/link.ts';
import { type Npu, type Place, placeFor, simulatorOf } from '../connection/places.ts';

function defaultPlace(link: LinkState | undefined): Place {
  if (link?.state !== 'online') return simulatorOf('a2');
  const device = defaultDevice(link.inventory);
  return { device, product: link.inventory.devices.find(({ id }) => id === device)?.product ?? 'unknown' };
}

/**
 * An example runs on the device that the page opens on, which is that of the agent behind `link`. If that
 * product lacks the operator, the example is about Atlas A2.
 */
export function placeExample(
  example: Example,
  link: LinkState | undefined,
  npus: readonly Npu[],
): Experiment {
  const own = defaultPlace(link);
  const products = example.products ?? (runsOn(example, own) ? undefined : ['a2']);
  return experimentOfExample(example, products?.map((product) => placeFor(npus, product)) ?? [own]);
}
