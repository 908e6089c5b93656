import { broadcastShapes } from '../../tensor/broadcast.ts';
import { presentInputs } from '../call.ts';
import type { OperatorBase } from '../operator.ts';
import { listElementwiseErrata, predictElementwise } from './predict.ts';
import type { ElementwiseRules } from './rules.ts';
import { resultDtypeOf, signatureOf } from './signature.ts';

/** This family has Cast, the arithmetic of two tensors or of a tensor and a scalar, and the activations. */
export interface ElementwiseOperator extends OperatorBase, ElementwiseRules {
  family: 'elementwise';
}

function defineElementwise(rules: ElementwiseRules): ElementwiseOperator {
  return {
    ...rules,
    family: 'elementwise',
    infer(call) {
      const signature = signatureOf(rules, call);
      const shape = broadcastShapes(presentInputs(call).map((input) => input.shape));
      return {
        outputs: [{ dtype: signature.outDtype, shape }],
        computeDtype: resultDtypeOf(rules.plan(signature)),
      };
    },
    predict: (call, product) => predictElementwise(rules, call, product),
    listErrata: (call, product) => listElementwiseErrata(rules, call, product),
  };
}

export function defineElementwiseOperators<Id extends string>(
  table: Record<Id, ElementwiseRules>,
): Record<Id, ElementwiseOperator> {
  const entries = Object.entries<ElementwiseRules>(table).map(([id, rules]) => [
    id,
    defineElementwise(rules),
  ]);
  return Object.fromEntries(entries);
}
