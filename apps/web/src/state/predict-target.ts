import { outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import type { Prediction } from '@aclnn-playground/shared/catalog/operator';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { Computation, Target } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { choiceOf } from './calls.ts';
import { peekFormulaTools } from './load-formula-tools.ts';

export interface PredictedCall {
  operator: OperatorId;
  inplace: boolean;
  /** A formula's step has its text here. */
  text?: string;
  prediction: Prediction;
  outDtype: Dtype;
}

/**
 * Predicts each aclnn call of a target. The list is empty while the parser is not loaded, and for a call that
 * cannot be made, whose run gives the reason.
 */
export function predictTarget(computation: Computation, target: Target): PredictedCall[] {
  const choice = choiceOf(computation, target);
  const product: DeviceProduct = target.kind === 'device' ? target.product : 'unknown';
  try {
    if (choice.operator !== FORMULA) {
      const { operator, inplace } = choice;
      return [
        { operator, inplace, prediction: predictChoice(choice, product), outDtype: outDtypeOf(choice) },
      ];
    }
    const steps = peekFormulaTools()?.predictSteps(choice, product) ?? [];
    return steps.map(({ step: { operator, text }, ...rest }) => ({
      operator,
      inplace: false,
      text,
      ...rest,
    }));
  } catch {
    return [];
  }
}

export const isRefused = (computation: Computation, target: Target): boolean =>
  predictTarget(computation, target).some(({ prediction }) => prediction.outcome === 'refused');
