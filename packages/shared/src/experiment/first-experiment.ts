import { defaultTensor } from './defaults.ts';
import { EXAMPLES, type Example, experimentOfExample, runsOn } from './examples.ts';
import { type DeviceTarget, type Experiment, unaryComputation } from './experiment.ts';

/** Every product has sin, and the 310B has no atanh. */
const FALLBACK: Example = {
  ...EXAMPLES[0],
  computation: unaryComputation('sin', defaultTensor('sin', 'float32')),
};

/** The page opens on this Experiment when its address names none. */
export function firstExperiment(device: Pick<DeviceTarget, 'device' | 'product'>): Experiment {
  return experimentOfExample(runsOn(EXAMPLES[0], device) ? EXAMPLES[0] : FALLBACK, [device]);
}
