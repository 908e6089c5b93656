import { firstInput } from '../call.ts';
import type { OperatorBase, Parameter } from '../operator.ts';
import { computeDtype, signatureOf } from './casts.ts';
import { listUnaryErrata, predictUnary } from './predict.ts';
import type { UnaryRules } from './rules.ts';

export interface UnaryOperator extends OperatorBase, UnaryRules {
  family: 'unary';
}

const PARAMETERS: readonly Parameter[] = [
  { name: 'self', kind: 'input' },
  { name: 'out', kind: 'output' },
];

function defineUnaryOperator(rules: UnaryRules): UnaryOperator {
  return {
    ...rules,
    family: 'unary',
    parameters: PARAMETERS,
    infer(call) {
      const signature = signatureOf(call);
      return {
        outputs: [{ dtype: signature.outDtype, shape: firstInput(call).shape }],
        computeDtype: computeDtype(rules, signature),
      };
    },
    predict: (call, product) => predictUnary(rules, call, product),
    listErrata: (call, product) => listUnaryErrata(rules, call, product),
  };
}

export function defineUnaryOperators<Id extends string>(
  table: Record<Id, UnaryRules>,
): Record<Id, UnaryOperator> {
  const entries = Object.entries<UnaryRules>(table).map(([id, rules]) => [id, defineUnaryOperator(rules)]);
  return Object.fromEntries(entries);
}
