import { defaultTensor } from './defaults.ts';
import { createExperiment, type DeviceTarget, type Experiment, unaryComputation } from './experiment.ts';

/** The page opens on this Experiment when its address names none. */
export function firstExperiment(device: Pick<DeviceTarget, 'device' | 'product'>): Experiment {
  return createExperiment(unaryComputation('asin', defaultTensor('asin', 'float32')), [
    { kind: 'device', ...device, dtype: 'float32', outDtype: null, inplace: false },
  ]);
}
