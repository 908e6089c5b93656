import { inferOutputs, type TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { type AnyCall, FORMULA, type FormulaCall } from './formula.ts';
import { createStepCall } from './step-call.ts';

/** Returns each step's output type. Call it before allocating anything: it throws for a formula past the limits. */
export function inferSteps(call: FormulaCall<TensorType>): TensorType[] {
  const types: TensorType[] = [];
  for (const step of call.formula.steps)
    types.push(inferOutputs(OPERATORS[step.operator], createStepCall(call, step, types))[0]);
  return types;
}

/** Does what `inferOutputs` does, for an operator of the catalog or for a formula. */
export function inferResults(call: AnyCall<TensorType>): TensorType[] {
  if (call.operator === FORMULA) return inferSteps(call).slice(-1);
  return inferOutputs(OPERATORS[call.operator], call);
}
