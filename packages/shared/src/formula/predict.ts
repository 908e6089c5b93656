import type { TensorType } from '../catalog/call.ts';
import { predictChoice, withoutAxes } from '../catalog/check.ts';
import type { Prediction } from '../catalog/operator.ts';
import type { DeviceProduct } from '../catalog/products.ts';
import { phrase } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import { FormulaError } from './error.ts';
import { createFormulaCall, type Formula, type FormulaCall, type FormulaStep } from './formula.ts';
import { inferSteps, placeInStep } from './infer.ts';
import { createStepCall } from './step-call.ts';

/** A sample stands for inputs of any shape, so its steps name no axis. */
const toSampleStep = (step: FormulaStep): FormulaStep => ({
  ...step,
  attributes: withoutAxes(step.operator, step.attributes),
  swaps: undefined,
  gammaShape: undefined,
});

/** Returns a call on small tensors, which is enough to find the steps' dtypes. */
export function createSampleFormulaCall(formula: Formula, dtypes: readonly Dtype[]): FormulaCall<TensorType> {
  const sample = { ...formula, steps: formula.steps.map(toSampleStep) };
  const inputs = dtypes.map((dtype) => ({ dtype, shape: [1] }));
  return createFormulaCall(sample, inputs);
}

function predictSteps(call: FormulaCall<TensorType>, product: DeviceProduct): Prediction[] {
  const types = inferSteps(call);
  return call.formula.steps.map((step, index) => {
    const stepCall = createStepCall(call, step, types);
    const inputDtypes = stepCall.inputs.map(
      (input) => (input ?? stepCall.inputs.findLast(Boolean))?.dtype ?? 'float32',
    );
    const prediction = predictChoice({ ...stepCall, dtype: inputDtypes[0], inputDtypes }, product);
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
