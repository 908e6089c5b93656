import { PRODUCT_IDS } from '@aclnn-playground/shared/catalog/products';
import type { JobName } from '@aclnn-playground/shared/jobs/schemas';
import { useState } from 'react';
import { Choice } from '../components/buttons.tsx';
import { placeName, productName } from '../components/target-name.ts';
import { isSimulated, type Place, simulatorOf } from '../connection/places.ts';
import type { Task } from '../state/batches.ts';
import { callsOf } from '../state/calls.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { isAt, keyOfPlace, kindAt, listNpuPlaces } from './listed-places.ts';

/** Lets the user pick one NPU or simulator. It starts on the device of the first target. */
export function usePlaceChoice(tasks: readonly Task<JobName>[]) {
  const { store } = useApp();
  const npus = useAppState((state) => state.npus);
  const places = [...listNpuPlaces([...npus, ...tasks]), ...PRODUCT_IDS.map(simulatorOf)];
  const [chosen, setChosen] = useState(() => callsOf(store.getState().setup.experiment)[0]?.place);
  const place = places.find((one) => chosen && keyOfPlace(one) === keyOfPlace(chosen)) ?? places[0];
  const nameOf = (one: Place): string =>
    isSimulated(one) && one.product !== 'unknown'
      ? productName(one.product)
      : placeName(one, kindAt(one, npus, tasks));
  const picker = (
    <Choice
      options={places.map((one, value) => ({ value, label: nameOf(one) }))}
      value={places.indexOf(place)}
      onChange={(index) => setChosen(places[index])}
    />
  );
  return { place, npu: npus.find(isAt(place)), hasNpus: npus.length > 0, name: nameOf(place), picker };
}
