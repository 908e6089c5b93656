import { outDtypeOf, predictChoice } from '@aclnn-playground/shared/catalog/check';
import type { Prediction } from '@aclnn-playground/shared/catalog/operator';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { Computation, Target } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { choiceOf } from './calls.ts';
import { peekFormulaTools } from './load-formula-tools.ts';

export interface TargetPrediction {
  /** The target calls these operators, in order. */
  operators: OperatorId[];
  prediction?: Prediction;
  outDtype?: Dtype;
}

/**
 * Predicts what aclnn will answer to a target. There is no prediction while the parser is not loaded, or for a
 * call that cannot be made, whose run gives the reason.
 */
export function predictTarget(computation: Computation, target: Target): TargetPrediction {
  const choice = choiceOf(computation, target);
  const product: DeviceProduct = target.kind === 'device' ? target.product : 'unknown';
  try {
    if (choice.operator === FORMULA)
      return peekFormulaTools()?.predictRequest(choice, product) ?? { operators: [] };
    return {
      operators: [choice.operator],
      prediction: predictChoice(choice, product),
      outDtype: outDtypeOf(choice),
    };
  } catch {
    return { operators: [] };
  }
}

export const isRefused = (computation: Computation, target: Target): boolean =>
  predictTarget(computation, target).prediction?.outcome === 'refused';
