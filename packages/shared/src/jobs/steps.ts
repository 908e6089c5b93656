import { type Call, firstInput, mapInputs, type TensorType } from '../catalog/call.ts';
import type { CallResult } from '../device.ts';
import { type AnyCall, FORMULA } from '../formula/formula.ts';
import { inferSteps } from '../formula/infer.ts';
import { runFormula } from '../formula/run.ts';
import { createStepCall } from '../formula/step-call.ts';

// A job treats an operator as a formula of one step.

/** A formula's result comes with those of its steps. */
export type ResultWithSteps = CallResult & { steps?: readonly CallResult[] };

/** Makes each aclnn call through `run`. */
export function runSteps(call: AnyCall, run: (call: Call) => Promise<CallResult>): Promise<ResultWithSteps> {
  if (call.operator !== FORMULA) return run(call);
  return runFormula(call, async (step) => ({ ...(await run(step)), timings: {} }));
}

/** Lists the aclnn calls for inputs that are vectors of one length. */
export function listAclnnCalls(call: AnyCall<TensorType>): Call<TensorType>[] {
  if (call.operator !== FORMULA) return [call];
  // A bench holds one step's tensors at a time, so the limit on a whole formula's memory does not apply.
  const types = inferSteps(mapInputs(call, ({ dtype }) => ({ dtype, shape: [1] })));
  const { shape } = firstInput(call);
  const outputs = types.map((type) => (type.shape.length > 0 ? { ...type, shape } : type));
  return call.formula.steps.map((step) => createStepCall(call, step, outputs));
}
