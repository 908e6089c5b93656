import { type Call, firstInput, mapInputs, type TensorType } from '../catalog/call.ts';
import type { CallResult } from '../device.ts';
import { type AnyCall, accumulates, FORMULA } from '../formula/formula.ts';
import { inferSteps } from '../formula/infer.ts';
import { runFormula } from '../formula/run.ts';
import { createStepCall, listTypedSteps } from '../formula/step-call.ts';
import { rowMajor } from '../tensor/tensor.ts';

// A job treats an operator as a formula of one step.

/** A formula's result comes with those of its steps. */
export type ResultWithSteps = CallResult & { steps?: readonly CallResult[] };

/** Makes each aclnn call through `run`. */
export function runSteps(call: AnyCall, run: (call: Call) => Promise<CallResult>): Promise<ResultWithSteps> {
  if (call.operator !== FORMULA) return run(call);
  return runFormula(call, async (step) => ({ ...(await run(step)), timings: {} }));
}

/** Lists the aclnn calls for inputs that are vectors of one length, or that have been fitted to a formula with sums. */
export function listAclnnCalls(call: AnyCall<TensorType>): Call<TensorType>[] {
  if (call.operator !== FORMULA) return [call];
  if (accumulates(call)) {
    // With a layout, a transposed operand stays a view.
    const withLayout = ({ dtype, shape }: TensorType) => ({ dtype, ...rowMajor(shape) });
    const outputs = listTypedSteps(call).map(({ output }) => withLayout(output));
    return call.formula.steps.map((step) => createStepCall(mapInputs(call, withLayout), step, outputs));
  }
  // A bench holds one step's tensors at a time, so the limit on a whole formula's memory does not apply.
  const types = inferSteps(mapInputs(call, ({ dtype }) => ({ dtype, shape: [1] })));
  const { shape } = firstInput(call);
  const outputs = types.map((type) => (type.shape.length > 0 ? { ...type, shape } : type));
  return call.formula.steps.map((step) => createStepCall(call, step, outputs));
}
