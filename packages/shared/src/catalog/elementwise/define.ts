import { isInteger } from '../../numbers/dtypes.ts';
import { broadcastShapes } from '../../tensor/broadcast.ts';
import { readAttribute } from '../attributes.ts';
import { presentInputs, resolveOutDtype } from '../call.ts';
import type { Description } from '../description.ts';
import { listAttributes, type OperatorBase } from '../operator.ts';
import { promote } from '../promote.ts';

/** This family has Cast, the arithmetic of two tensors or of a tensor and a scalar, and the activations. */
export interface ElementwiseOperator extends OperatorBase, Description {
  family: 'elementwise';
}

export function defineElementwise(
  rules: Pick<OperatorBase, 'names' | 'parameters'> & Description,
): ElementwiseOperator {
  const operator: ElementwiseOperator = {
    ...rules,
    family: 'elementwise',
    documentedOn: ['910', '310p', 'a2', 'a3'],
    infer(call) {
      const inputs = presentInputs(call);
      const promoted = inputs.map(({ dtype }) => dtype).reduce(promote);
      const isFractional =
        /Div|Atan2/.test(rules.names.symbol) ||
        listAttributes(operator).some(
          (one) => one.name !== 'alpha' && typeof readAttribute(one, call.attributes).value === 'number',
        );
      const computeDtype = isInteger(promoted) && isFractional ? 'float32' : promoted;
      const shape = broadcastShapes(inputs.map((input) => input.shape));
      return { outputs: [{ dtype: resolveOutDtype(call, computeDtype), shape }], computeDtype };
    },
    predict: () => ({ outcome: 'accepted' }),
    listErrata: () => [],
  };
  return operator;
}
