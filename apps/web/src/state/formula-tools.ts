import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import { inputDtypeOf } from '@aclnn-playground/shared/experiment/experiment';
import { inferResults } from '@aclnn-playground/shared/formula/infer';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import { createSampleFormulaCall, predictFormula } from '@aclnn-playground/shared/formula/predict';
import type { FormulaRequest } from './calls.ts';
import type { TargetPrediction } from './predict-target.ts';

// This file needs the parser, so the page loads it only through load-formula-tools.ts.

export { runFormula } from '@aclnn-playground/shared/formula/run';
export { parseFormula };

/** The pickers ask about each dtype of each target whenever they are drawn, so this many texts stay parsed. */
const MAX_PARSED = 16;
const parsed = new Map<string, ReturnType<typeof parseFormula>>();

/** Throws for a formula that cannot be read. */
export function predictRequest(request: FormulaRequest, product: DeviceProduct): TargetPrediction {
  if (parsed.size > MAX_PARSED) parsed.clear();
  const formula = parsed.get(request.formula) ?? parseFormula(request.formula);
  parsed.set(request.formula, formula);
  const dtypes = formula.inputs.map((name) => inputDtypeOf(request, name));
  const prediction = predictFormula(formula, dtypes, product);
  const call = createSampleFormulaCall(formula, dtypes);
  return {
    operators: formula.steps.map(({ operator }) => operator),
    prediction,
    outDtype: prediction.outcome === 'refused' ? undefined : inferResults(call)[0].dtype,
  };
}
