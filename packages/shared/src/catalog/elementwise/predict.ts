import { type FirstKey, type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, isComplex, isInteger, isMinifloat } from '../../numbers/dtypes.ts';
import { type Arguments, presentInputs, type TensorType } from '../call.ts';
import { isDocumented, type Prediction, selectSymbol, type Uncertainty } from '../operator.ts';
import { type DeviceProduct, lacksDtype, PRODUCTS, type ProductId, widestLike } from '../products.ts';
import { canCast } from '../promote.ts';
import { ACLNN_MAX_RANK, PARAM_INVALID } from '../status.ts';
import { promoted } from './plans.ts';
import type { ElementwiseRules, Fault, OutputCheck, Signature } from './rules.ts';
import { resultDtypeOf, rulesOn, signatureOf } from './signature.ts';

/** The products with bfloat16 are also those with the newer lists of dtypes. */
const listInputDtypes = ({ inputs, newerInput }: ElementwiseRules, product: ProductId): readonly Dtype[] =>
  inputs.filter(
    (dtype) => !lacksDtype(product, dtype) && (PRODUCTS[product].bfloat16 || dtype !== newerInput),
  );

function checkMinifloat(
  { inputs }: ElementwiseRules,
  dtype: Dtype,
  product: ProductId,
  about: Fault['about'],
): Fault | undefined {
  if (!isMinifloat(dtype)) return undefined;
  if (!inputs.includes(dtype)) return { about, key: 'refusal.onlyCast', params: { dtype } };
  return lacksDtype(product, dtype) ? { about, key: 'refusal.minifloat', params: { dtype } } : undefined;
}

function checkInput(rules: ElementwiseRules, dtype: Dtype, product: ProductId): Fault | undefined {
  const inputs = listInputDtypes(rules, product);
  if (inputs.includes(dtype)) return undefined;
  if (isMinifloat(dtype)) return checkMinifloat(rules, dtype, product, 'dtype');
  if (lacksDtype(product, dtype)) return { about: 'dtype', key: 'refusal.bfloat16' };
  const key = dtype === rules.newerInput ? 'refusal.newerInput' : 'refusal.input';
  return { about: 'dtype', key, params: { dtype, inputs: inputs.join(', ') } };
}

function checkCast(from: Dtype, { outDtype, inplace }: Signature): Fault | undefined {
  if (canCast(from, outDtype)) return undefined;
  if (inplace) return { about: 'dtype', key: 'refusal.resultInPlace', params: { from } };
  if (isComplex(from)) return { about: 'outDtype', key: 'refusal.castToReal' };
  return { about: 'outDtype', key: isInteger(from) ? 'refusal.castToBool' : 'refusal.castToInteger' };
}

function checkOutput(
  check: OutputCheck,
  rules: ElementwiseRules,
  signature: Signature,
  product: ProductId,
): Fault | undefined {
  if (check === 'fromSelf') return checkCast(signature.self, signature);
  if (check === 'fromOperands') return checkCast(promoted(signature), signature);
  if (check === 'fromResult') return checkCast(resultDtypeOf(rules.plan(signature)), signature);
  const outputs = check === 'listed' ? listInputDtypes(rules, product) : [rules.usualDtype(signature)];
  if (outputs.includes(signature.outDtype)) return undefined;
  const key = lacksDtype(product, signature.outDtype) ? 'refusal.bfloat16' : 'refusal.output';
  return { about: 'outDtype', key, params: { outputs: outputs.join(', ') } };
}

function checkOperands(rules: ElementwiseRules, signature: Signature): Fault | undefined {
  if (rules.refusesTwoBools && promoted(signature) === 'bool')
    return { about: 'dtype', key: 'refusal.twoBools' };
  const dtype = resultDtypeOf(rules.plan(signature));
  if (typeof signature.scalars.get('alpha') === 'number' && isInteger(dtype))
    return { about: 'attribute', key: 'refusal.floatingAlpha', params: { dtype } };
  return undefined;
}

export function predictElementwise(
  common: ElementwiseRules,
  call: Arguments<TensorType>,
  product: ProductId,
): Prediction {
  const rules = rulesOn(common, product);
  const signature = signatureOf(rules, call);
  const { outDtype, inplace } = signature;
  const inputs = presentInputs(call);
  const rank = Math.max(...inputs.map(({ shape }) => shape.length));
  const words = {
    symbol: selectSymbol(rules.names, inplace),
    outDtype,
    product,
    rank,
    maxRank: ACLNN_MAX_RANK,
  };
  const answer = ({ about, key, params, status = PARAM_INVALID }: Fault): Prediction => {
    const reason = phrase(key, { ...words, ...params });
    return about === 'packing'
      ? { outcome: 'unknown', reason, about }
      : { outcome: 'refused', status, reason, about };
  };
  const doubt = (about: Uncertainty['about'], key: FirstKey): Uncertainty => ({
    outcome: 'unknown',
    reason: phrase(key, words),
    about,
  });

  const isListed = isDocumented(rules, product, inplace);
  if (!isListed && !PRODUCTS[product].runsUndocumented)
    return answer({ about: 'product', key: 'refusal.product', status: null });
  const fault = [
    ...inputs.map(({ dtype }) => checkInput(rules, dtype, product)),
    checkMinifloat(rules, outDtype, product, 'outDtype'),
    checkOperands(rules, signature),
    ...rules.outputChecks.map((check) => checkOutput(check, rules, signature, product)),
  ].find(Boolean);
  if (fault) return answer(fault);
  if (rank > ACLNN_MAX_RANK && rules.highRank !== 'flattened') {
    const isUnchecked = rules.highRank === 'unchecked' || (rules.highRank === 'uncheckedInPlace' && inplace);
    return isUnchecked
      ? doubt('rank', 'prediction.uncheckedRank')
      : answer({ about: 'rank', key: 'refusal.rank' });
  }
  const own = rules.check?.(signature, rules.plan(signature), product);
  if (own) return answer(own);
  if (lacksDtype(product, outDtype)) return doubt('outDtype', 'prediction.bfloat16Output');
  return isListed ? { outcome: 'accepted' } : doubt('product', 'prediction.undocumented');
}

export function listElementwiseErrata(
  rules: ElementwiseRules,
  call: Arguments<TensorType>,
  product: DeviceProduct,
): Phrase[] {
  const { errata = [] } = rules;
  const signature = signatureOf(rules, call);
  const notes = errata.filter(({ when }) => when?.(signature) ?? true);
  // A remark on what a call does would contradict its refusal.
  if (notes.length === 0 || predictElementwise(rules, call, widestLike(product)).outcome === 'refused')
    return [];
  return notes.map(({ note }) => phrase(note));
}
