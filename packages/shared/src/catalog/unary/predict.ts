import { type FirstKey, type Params, type Phrase, phrase } from '../../messages/phrase.ts';
import { type Dtype, isComplex, isInteger, isMinifloat } from '../../numbers/dtypes.ts';
import { type Arguments, defaultOutDtype, firstInput, type TensorType } from '../call.ts';
import { type Prediction, type Refusal, selectSymbol } from '../operator.ts';
import { type DeviceProduct, lacksDtype, PRODUCTS, type ProductId } from '../products.ts';
import { ACLNN_MAX_RANK, PARAM_INVALID } from '../status.ts';
import { signatureOf } from './casts.ts';
import { FLOATS, type Signature, type UnaryRules } from './rules.ts';

function listOutDtypes({ outputs }: UnaryRules, dtype: Dtype): readonly Dtype[] {
  if (outputs === 'castable') return FLOATS;
  return outputs === 'same' ? [defaultOutDtype(dtype)] : outputs;
}

function checkOutput(
  rules: UnaryRules,
  { dtype, outDtype }: Signature,
  product: ProductId,
): FirstKey | undefined {
  if (rules.outputs === 'castable') {
    if (isInteger(outDtype)) return 'refusal.castToInteger';
    if (isComplex(dtype) && !isComplex(outDtype)) return 'refusal.castToReal';
  }
  if (!listOutDtypes(rules, dtype).includes(outDtype)) return 'refusal.output';
  return rules.checksBfloat16Output && lacksDtype(product, outDtype) ? 'refusal.bfloat16' : undefined;
}

export function predictUnary(rules: UnaryRules, call: Arguments<TensorType>, product: ProductId): Prediction {
  const signature = signatureOf(call);
  const { dtype, outDtype, inplace } = signature;
  const rank = firstInput(call).shape.length;
  const params: Params = {
    symbol: selectSymbol(rules.names, inplace),
    dtype,
    outDtype,
    inputs: rules.inputs.filter((input) => !lacksDtype(product, input)).join(', '),
    outputs: rules.outputs === 'castable' ? '' : listOutDtypes(rules, dtype).join(', '),
    product,
    rank,
    maxRank: ACLNN_MAX_RANK,
  };
  const refuse = (about: Refusal['about'], key: FirstKey): Refusal => {
    const status = about === 'product' ? null : PARAM_INVALID;
    return { outcome: 'refused', status, reason: phrase(key, params), about };
  };

  const isDocumented = rules.documentedOn.includes(product);
  if (!isDocumented && !PRODUCTS[product].runsUndocumented) return refuse('product', 'refusal.product');
  if (!rules.inputs.includes(dtype))
    return refuse('dtype', isMinifloat(dtype) ? 'refusal.onlyCast' : 'refusal.input');
  if (lacksDtype(product, dtype)) {
    const refusal = refuse('dtype', 'refusal.bfloat16');
    return rules.passesBfloat16On?.includes(product) ? { ...refusal, status: null } : refusal;
  }
  if (inplace && isInteger(dtype)) return refuse('dtype', 'refusal.integersInPlace');
  const outputRefusal = checkOutput(rules, signature, product);
  if (outputRefusal) return refuse('outDtype', outputRefusal);
  if (rank > ACLNN_MAX_RANK) return refuse('rank', 'refusal.rank');
  if (lacksDtype(product, outDtype))
    return { outcome: 'unknown', reason: phrase('prediction.bfloat16Output', params), about: 'outDtype' };
  if (!isDocumented)
    return { outcome: 'unknown', reason: phrase('prediction.undocumented', params), about: 'product' };
  return { outcome: 'accepted' };
}

export function listUnaryErrata(
  rules: UnaryRules,
  call: Arguments<TensorType>,
  product: DeviceProduct,
): Phrase[] {
  const signature = signatureOf(call, product);
  const { errata = [] } = rules;
  const notes = errata.filter(({ when }) => when?.(signature) ?? true).map(({ note }) => phrase(note));
  const dropsImaginary = isComplex(signature.dtype) && !isComplex(signature.outDtype);
  if (dropsImaginary && predictUnary(rules, call, 'a2').outcome === 'accepted') {
    notes.push(phrase('erratum.complexToReal'));
  }
  return notes;
}
