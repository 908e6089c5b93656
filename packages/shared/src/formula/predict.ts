import type { TensorType } from '../catalog/call.ts';
import { predictCall } from '../catalog/check.ts';
import type { Prediction } from '../catalog/operator.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import { phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { FormulaError } from './error.ts';
import { createFormulaCall, type Formula, type FormulaCall } from './formula.ts';
import { inferSteps, placeInStep } from './infer.ts';
import { createStepCall } from './step-call.ts';

/** Returns a call on single elements, which is enough to find the steps' dtypes. */
export const createSampleFormulaCall = (
  formula: Formula,
  dtypes: readonly Dtype[],
): FormulaCall<TensorType> =>
  createFormulaCall(
    formula,
    dtypes.map((dtype) => ({ dtype, shape: [1] })),
  );

function predictSteps(call: FormulaCall<TensorType>, product: DeviceProduct): Prediction[] {
  const types = inferSteps(call);
  return call.formula.steps.map((step, index) => {
    const prediction = predictCall(createStepCall(call, step, types), product);
    if (prediction.outcome === 'accepted' || prediction.about === 'chip') return prediction;
    return { ...prediction, reason: phrase('formula.inStep', placeInStep(prediction.reason, step, index)) };
  });
}

/**
 * Predicts what aclnn will answer: the first refusal, or else the first doubt. Its reason names the step.
 * `dtypes` are in the order of the formula's inputs.
 */
export function predictFormula(
  formula: Formula,
  dtypes: readonly Dtype[],
  product: DeviceProduct,
): Prediction {
  try {
    const predictions = predictSteps(createSampleFormulaCall(formula, dtypes), product);
    const findFirst = (wanted: Prediction['outcome']) =>
      predictions.find(({ outcome }) => outcome === wanted);
    return findFirst('refused') ?? findFirst('unknown') ?? { outcome: 'accepted' };
  } catch (error) {
    // A constant can be too large for an integer dtype.
    if (!(error instanceof FormulaError)) throw error;
    return { outcome: 'refused', status: null, reason: error.phrase, about: 'dtype' };
  }
}
