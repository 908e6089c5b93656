import { type MessageKey, type Params, type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { type Arguments, presentInputs, type TensorType } from '../call.ts';
import { isDocumented, type Prediction, type Refusal, selectSymbol, type Uncertainty } from '../operator.ts';
import { lacksDtype, PRODUCTS, type ProductId } from '../products.ts';
import { canCast } from '../promote.ts';
import { ACLNN_MAX_RANK, PARAM_INVALID } from '../status.ts';
import { promoted } from './plans.ts';
import type { ElementwiseRules, OutputCheck, Signature } from './rules.ts';
import { resultDtypeOf, signatureOf } from './signature.ts';

/** A fault is a check that fails. `params` adds to those that every message gets. */
interface Fault {
  about: Refusal['about'];
  key: MessageKey;
  params?: Params;
}

/** The products with bfloat16 are also those with the newer lists of dtypes. */
const listInputDtypes = ({ inputs, newerInput }: ElementwiseRules, product: ProductId): readonly Dtype[] =>
  inputs.filter((dtype) => PRODUCTS[product].bfloat16 || (dtype !== 'bfloat16' && dtype !== newerInput));

function checkInput(rules: ElementwiseRules, dtype: Dtype, product: ProductId): Fault | undefined {
  const inputs = listInputDtypes(rules, product);
  if (inputs.includes(dtype)) return undefined;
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
  rules: ElementwiseRules,
  call: Arguments<TensorType>,
  product: ProductId,
): Prediction {
  const signature = signatureOf(rules, call);
  const { outDtype, inplace } = signature;
  const inputs = presentInputs(call);
  const rank = Math.max(...inputs.map(({ shape }) => shape.length));
  const common = {
    symbol: selectSymbol(rules.names, inplace),
    outDtype,
    product,
    rank,
    maxRank: ACLNN_MAX_RANK,
  };
  const refuse = ({ about, key, params }: Fault): Refusal => {
    const status = about === 'product' ? null : PARAM_INVALID;
    return { outcome: 'refused', status, reason: phrase(key, { ...common, ...params }), about };
  };
  const doubt = (about: Uncertainty['about'], key: MessageKey): Uncertainty => ({
    outcome: 'unknown',
    reason: phrase(key, common),
    about,
  });

  const isListed = isDocumented(rules, product, inplace);
  if (!isListed && !PRODUCTS[product].runsUndocumented)
    return refuse({ about: 'product', key: 'refusal.product' });
  const fault = [
    ...inputs.map(({ dtype }) => checkInput(rules, dtype, product)),
    checkOperands(rules, signature),
    ...rules.outputChecks.map((check) => checkOutput(check, rules, signature, product)),
  ].find(Boolean);
  if (fault) return refuse(fault);
  if (rank > ACLNN_MAX_RANK && rules.highRank !== 'flattened') {
    const isUnchecked = rules.highRank === 'unchecked' || (rules.highRank === 'uncheckedInPlace' && inplace);
    return isUnchecked
      ? doubt('rank', 'prediction.uncheckedRank')
      : refuse({ about: 'rank', key: 'refusal.rank' });
  }
  if (lacksDtype(product, outDtype)) return doubt('outDtype', 'prediction.bfloat16Output');
  return isListed ? { outcome: 'accepted' } : doubt('product', 'prediction.undocumented');
}

export function listElementwiseErrata(rules: ElementwiseRules, call: Arguments<TensorType>): Phrase[] {
  const { errata = [] } = rules;
  const signature = signatureOf(rules, call);
  const notes = errata.filter(({ when }) => when?.(signature) ?? true);
  // A remark on what a call does would contradict its refusal.
  if (notes.length === 0 || predictElementwise(rules, call, 'a2').outcome === 'refused') return [];
  return notes.map(({ note }) => phrase(note));
}
