import { assess } from '../packages/shared/src/analysis/assess.ts';
import type { Assessment } from '../packages/shared/src/analysis/assessment.ts';
import { observe } from '../packages/shared/src/analysis/observation.ts';
import type { Call } from '../packages/shared/src/catalog/call.ts';
import type { CallResult } from '../packages/shared/src/device.ts';
import { createTensor } from '../packages/shared/src/jobs/fingerprint/lab.ts';
import { createSilentContext } from '../packages/shared/src/jobs/job.ts';
import type { Dtype } from '../packages/shared/src/numbers/dtypes.ts';
import { Simulator } from '../packages/shared/src/simulator/simulator.ts';
import { random } from '../packages/shared/src/tensor/generators.ts';
import { type Shape, sizeOf } from '../packages/shared/src/tensor/shape.ts';

/** Each input has seeded random values in (-1, 1). */
export function createRandomCall(operator: Call['operator'], dtype: Dtype, shapes: Shape[]): Call {
  const inputs = shapes.map((shape, index) => {
    const count = sizeOf(shape);
    const draw = random(-1, 1, count, index + 1);
    return createTensor(
      dtype,
      shape,
      new Float64Array(count).map((_, i) => Number(draw(i))),
    );
  });
  return { operator, inputs, attributes: {}, outDtype: null, inplace: false };
}

export const simulateOnA2 = (call: Call): Promise<CallResult> =>
  new Simulator('a2').run(call, createSilentContext());

export const assessResult = (call: Call, result: CallResult, given = call): Promise<Assessment> =>
  assess(observe(call, result), given);
