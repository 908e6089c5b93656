import { inferOutputs, type TensorType } from '../catalog/call.ts';
import { OPERATORS } from '../catalog/operators.ts';
import { MAX_FORMULA_BYTES } from '../limits.ts';
import { InputError, type Params, type Phrase } from '../messages/phrase.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { printBytes } from '../numbers/print.ts';
import { sizeOf } from '../tensor/shape.ts';
import { FormulaError } from './error.ts';
import { type AnyCall, FORMULA, type FormulaCall, type FormulaStep } from './formula.ts';
import { createStepCall } from './step-call.ts';

/** Returns the parameters of `formula.inStep`, which puts the step's name before another phrase. */
export const placeInStep = ({ key, params }: Phrase, { label }: FormulaStep, index: number): Params => ({
  ...params,
  cause: key,
  stepNumber: index + 1,
  stepLabel: label,
});

function inferStep(call: FormulaCall<TensorType>, earlier: readonly TensorType[]): TensorType {
  const step = call.formula.steps[earlier.length];
  try {
    return inferOutputs(OPERATORS[step.operator], createStepCall(call, step, earlier))[0];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new FormulaError('formula.inStep', step.span, placeInStep(error.phrase, step, earlier.length));
  }
}

/**
 * Returns each step's output type. Call it before allocating anything: it throws a `FormulaError` for a step
 * that cannot broadcast, and for a formula past the limits.
 */
export function inferSteps(call: FormulaCall<TensorType>): TensorType[] {
  const { steps, text } = call.formula;
  const types: TensorType[] = [];
  while (types.length < steps.length) types.push(inferStep(call, types));
  const bytes = types.reduce((sum, { dtype, shape }) => sum + sizeOf(shape) * bytesOf(dtype), 0);
  if (bytes > MAX_FORMULA_BYTES) {
    const params = { steps: steps.length, size: printBytes(bytes), max: printBytes(MAX_FORMULA_BYTES) };
    throw new FormulaError('formula.memory', { from: 0, to: text.length }, params);
  }
  return types;
}

/** Does what `inferOutputs` does, for an operator of the catalog or for a formula. */
export function inferResults(call: AnyCall<TensorType>): TensorType[] {
  if (call.operator === FORMULA) return inferSteps(call).slice(-1);
  return inferOutputs(OPERATORS[call.operator], call);
}
