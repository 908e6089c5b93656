import type { Call } from '../catalog/call.ts';
import type { CallResult, Timings } from '../device.ts';
import type { FormulaCall } from './formula.ts';
import { inferSteps } from './infer.ts';
import { createStepCall } from './step-call.ts';

export interface TimedResult extends CallResult {
  timings: Timings;
}

/** The output is that of the last step, the timings are sums, and the origin holds for all the steps. */
export interface FormulaResult extends TimedResult {
  steps: readonly TimedResult[];
}

/** Makes one call for each step. It rejects with a `DeviceError` whose failure names the step. */
export async function runFormula(
  call: FormulaCall,
  run: (call: Call, step: number) => Promise<TimedResult>,
): Promise<FormulaResult> {
  inferSteps(call);
  const steps: TimedResult[] = [];
  for (const [index, step] of call.formula.steps.entries()) {
    const earlier = steps.map(({ outputs }) => outputs[0]);
    steps.push(await run(createStepCall(call, step, earlier), index));
  }
  return { ...steps[steps.length - 1], steps };
}
