import type { Shape } from '../../tensor/shape.ts';
import { type Arguments, firstInput, presentInputs, resolveOutDtype, type TensorType } from '../call.ts';
import { listOutputs, type OperatorBase } from '../operator.ts';
import { findReducedShape, linesOf, matricesOf } from './axes.ts';
import { MATMUL } from './matmul.ts';
import { NORMS } from './norms.ts';
import { predictAccumulating } from './predict.ts';
import type { AccumulatingRules } from './rules.ts';
import { SUMS } from './sums.ts';

/** Each result of these operators rests on a sum of many terms. */
export interface AccumulatingOperator extends OperatorBase, AccumulatingRules {
  family: 'accumulating';
}

function findShape(rules: AccumulatingRules, call: Arguments<TensorType>): Shape {
  if (rules.kind === 'matmul') return matricesOf(call).shape;
  return rules.kind === 'reduction' ? findReducedShape(rules, call) : firstInput(call).shape;
}

function defineAccumulating(rules: AccumulatingRules): AccumulatingOperator {
  const outDtypeOf = (call: Arguments<TensorType>) =>
    resolveOutDtype(call, rules.usualDtype(presentInputs(call).map(({ dtype }) => dtype)));
  return {
    ...rules,
    family: 'accumulating',
    infer(call) {
      const dtype = outDtypeOf(call);
      // A norm also returns its statistics, with one value for each line.
      const statistics = listOutputs(rules)
        .slice(1)
        .map((): TensorType => ({ dtype: 'float32', shape: linesOf(rules, call).keptShape }));
      return { outputs: [{ dtype, shape: findShape(rules, call) }, ...statistics], computeDtype: dtype };
    },
    predict: (call, product) => predictAccumulating(rules, { ...call, outDtype: outDtypeOf(call), product }),
    listErrata: (call) => [rules.remark?.({ ...call, outDtype: outDtypeOf(call) }) ?? []].flat(),
  };
}

const RULES = { ...SUMS, ...NORMS, matmul: MATMUL };
export type AccumulatingId = keyof typeof RULES;

export const ACCUMULATING_OPERATORS = Object.fromEntries(
  Object.entries<AccumulatingRules>(RULES).map(([id, rules]) => [id, defineAccumulating(rules)]),
) as Record<AccumulatingId, AccumulatingOperator>;
