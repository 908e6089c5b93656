import { defaultTensor } from './defaults.ts';
import { type DeviceTarget, EXPERIMENT_VERSION, type Experiment } from './experiment.ts';

export function defaultExperiment(device: Pick<DeviceTarget, 'device' | 'product'>): Experiment {
  return {
    version: EXPERIMENT_VERSION,
    operator: 'asin',
    tensor: defaultTensor('asin', 'float32'),
    targets: [{ kind: 'device', ...device, dtype: 'float32', outDtype: null, inplace: false }],
    ulpBound: 1,
  };
}
