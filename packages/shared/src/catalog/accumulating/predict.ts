import { type FirstKey, type Params, phrase } from '../../messages/phrase.ts';
import { type Dtype, isMinifloat } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { firstInput, presentInputs } from '../call.ts';
import type { Prediction, Refusal, Uncertainty } from '../operator.ts';
import { lacksDtype, PRODUCTS } from '../products.ts';
import { ACLNN_MAX_RANK, PARAM_INVALID } from '../status.ts';
import { findMismatch } from './axes.ts';
import type { AccumulatingRules, CheckedCall } from './rules.ts';

export const refuse = (
  about: Refusal['about'],
  key: FirstKey,
  params: Params,
  status: number | null = PARAM_INVALID,
): Refusal => ({ outcome: 'refused', status, reason: phrase(key, params), about });

export const doubt = (about: Uncertainty['about'], key: FirstKey, params: Params = {}): Uncertainty => ({
  outcome: 'unknown',
  reason: phrase(key, params),
  about,
});

function checkDtypes(rules: AccumulatingRules, call: CheckedCall): Refusal | undefined {
  const { product, outDtype } = call;
  const { symbol } = rules.names;
  const list = (dtypes: readonly Dtype[]): string =>
    dtypes.filter((dtype) => !lacksDtype(product, dtype)).join(', ');
  for (const { dtype } of presentInputs(call)) {
    if (isMinifloat(dtype)) return refuse('dtype', 'refusal.onlyCast', { symbol, dtype });
    if (lacksDtype(product, dtype)) return refuse('dtype', 'refusal.bfloat16', { product });
    if (!rules.inputs.includes(dtype))
      return refuse('dtype', 'refusal.input', { symbol, dtype, inputs: list(rules.inputs) });
  }
  if (isMinifloat(outDtype)) return refuse('outDtype', 'refusal.onlyCast', { symbol, dtype: outDtype });
  if (lacksDtype(product, outDtype)) return refuse('outDtype', 'refusal.bfloat16', { product });
  if (rules.outputs.includes(outDtype)) return undefined;
  return refuse('outDtype', 'refusal.output', { symbol, outDtype, outputs: list(rules.outputs) });
}

function checkShapesAndRank(rules: AccumulatingRules, call: CheckedCall): Refusal | undefined {
  const { maxRank = ACLNN_MAX_RANK, mismatchStatus } = rules;
  const rank = Math.max(...presentInputs(call).map(({ shape }) => shape.length));
  if (rank > maxRank) return refuse('rank', 'refusal.rank', { rank, maxRank });
  const mismatch = findMismatch(rules, call);
  return mismatch && refuse('rank', mismatch.key, mismatch.params, mismatchStatus);
}

export function predictAccumulating(rules: AccumulatingRules, call: CheckedCall): Prediction {
  const { product } = call;
  const { symbol } = rules.names;
  const isListed = rules.documentedOn.includes(product);
  if (!isListed && !PRODUCTS[product].runsUndocumented)
    return refuse('product', 'refusal.product', { symbol, product }, null);
  const hazard = rules.findHazard?.(call, product);
  if (hazard) return { outcome: 'refused', status: null, reason: hazard, about: 'attribute' };
  // aclnnSoftmax returns for an empty tensor before it checks anything.
  const isUnchecked = symbol === 'aclnnSoftmax' && sizeOf(firstInput(call).shape) === 0;
  const fault = isUnchecked
    ? undefined
    : (checkDtypes(rules, call) ?? checkShapesAndRank(rules, call) ?? rules.check?.(call));
  if (fault) return fault;
  return isListed
    ? { outcome: 'accepted' }
    : doubt('product', 'prediction.undocumented', { symbol, product });
}
