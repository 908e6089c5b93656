import type { TensorType } from '@aclnn-playground/shared/catalog/call';
import { predictCall } from '@aclnn-playground/shared/catalog/check';
import type { Prediction } from '@aclnn-playground/shared/catalog/operator';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { inputDtypeOf } from '@aclnn-playground/shared/experiment/experiment';
import { createFormulaCall, type FormulaStep } from '@aclnn-playground/shared/formula/formula';
import { inferSteps } from '@aclnn-playground/shared/formula/infer';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { createStepCall } from '@aclnn-playground/shared/formula/step-call';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { FormulaRequest } from './calls.ts';

// This file needs the parser, so the page loads it only through load-formula-tools.ts.

export { runFormula } from '@aclnn-playground/shared/formula/run';
export { parseFormula };

export interface StepPrediction {
  step: FormulaStep;
  prediction: Prediction;
  outDtype: Dtype;
}

/** Predicts what aclnn will answer to each step. Throws for a formula that cannot be read or typed. */
export function predictSteps(request: FormulaRequest, product: DeviceProduct): StepPrediction[] {
  const formula = parseFormula(request.formula);
  const inputs = formula.inputs.map(
    (name): TensorType => ({ dtype: inputDtypeOf(request, name), shape: [1] }),
  );
  const call = createFormulaCall(formula, inputs);
  const types = inferSteps(call);
  return formula.steps.map((step, index) => ({
    step,
    prediction: predictCall(createStepCall(call, step, types), product),
    outDtype: types[index].dtype,
  }));
}
