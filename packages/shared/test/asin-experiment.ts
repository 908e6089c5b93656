import { createExperiment, specOf, unaryComputation } from '../src/experiment/experiment.ts';
import { writeLink } from '../src/experiment/stored.ts';

/** Most tests start from this Experiment, which has one target and does not change with the first screen. */
export function asinExperiment(place = {}) {
  return createExperiment(
    unaryComputation('asin', specOf({ kind: 'linspace', from: '-1', to: '1' }, [1001])),
    [
      {
        kind: 'device',
        device: 'sim:a2',
        product: 'a2',
        ...place,
        dtype: 'float32',
        outDtype: null,
        inplace: false,
      },
    ],
  );
}

/** Gives the part of an address that opens that Experiment. `place` can name another device and product. */
export const asinFragment = (place?) => `e=${writeLink(asinExperiment(place))}`;
