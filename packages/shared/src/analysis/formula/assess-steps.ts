import type { PaceOptions } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Assessment } from '../assessment.ts';

export async function assessSteps(
  _assessment: Assessment,
  outputs: readonly Dense[],
  _options: PaceOptions,
): Promise<Assessment['formula']> {
  return { outputs, findings: { steps: [], blame: null, causes: [] } }; // NOT BUILT
}
