import { isUndocumented } from '../catalog/check.ts';
import { defaultTensor } from './defaults.ts';
import { EXAMPLES, type Example, experimentOfExample } from './examples.ts';
import { type DeviceTarget, type Experiment, unaryComputation } from './experiment.ts';

/** Huawei documents sin for every product, and atanh for neither the 310B nor the 950. */
const FALLBACK: Example = {
  ...EXAMPLES[0],
  computation: unaryComputation('sin', defaultTensor('sin', 'float32')),
};

/** The page opens on this Experiment when its address names none. */
export function firstExperiment(device: Pick<DeviceTarget, 'device' | 'product'>): Experiment {
  return experimentOfExample(isUndocumented('atanh', device.product) ? FALLBACK : EXAMPLES[0], [device]);
}
