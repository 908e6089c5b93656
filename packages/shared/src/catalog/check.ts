import { type MessageKey, type Params, type Phrase, phrase } from '../messages/phrase.ts';
import { type Dtype, defaultOutDtype, formatOf, isComplex, isInteger } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/float-format.ts';
import type { Signature } from './operator.ts';
import { OPERATORS, type OperatorId, symbolOf } from './operators.ts';
import { type DeviceProduct, PRODUCTS, type ProductId } from './products.ts';
import { PARAM_INVALID } from './status.ts';

const ACLNN_MAX_RANK = 8;

export interface CallSignature extends Signature {
  operator: OperatorId;
}

export type Prediction =
  | { outcome: 'accepted' }
  /** `status` is null where the documents say no but the source names no code. */
  | {
      outcome: 'refused';
      status: number | null;
      reason: Phrase;
      about: 'product' | 'dtype' | 'outDtype' | 'rank';
    }
  | { outcome: 'unknown'; reason: Phrase };

type Dtypes = Omit<CallSignature, 'inplace'>;

/** The dtype that the kernel returns, and unless an integer reaches it uncast, receives. */
export function computeDtype({ operator, dtype, outDtype }: Dtypes): Dtype {
  const { integers, widensBfloat16 } = OPERATORS[operator];
  if (!isInteger(dtype)) return dtype === 'bfloat16' && widensBfloat16 ? 'float32' : dtype;
  if (integers === 'toOutput' && !isInteger(outDtype)) return outDtype;
  return integers === 'int64AsFloat64' && dtype === 'int64' ? 'float64' : 'float32';
}

export const castsInteger = ({ operator, dtype }: Dtypes): boolean =>
  isInteger(dtype) && OPERATORS[operator].integers !== 'uncast';

/** float64, complex and uncast integers go to the AI CPU, which has Inf and NaN on every product. */
export function runsOnAiCore(call: Dtypes): boolean {
  const dtype = computeDtype(call);
  return !isComplex(dtype) && formatOf(dtype) !== FLOAT64 && castsInteger(call) === isInteger(call.dtype);
}

/** Each dtype that a value passes through, from input to output. A few kernels stay in float16. */
export function castChain(call: CallSignature, staysInFloat16 = false): Dtype[] {
  const compute = computeDtype(call);
  const inside: Dtype[] =
    runsOnAiCore(call) && !(staysInFloat16 && compute === 'float16') ? ['float32', compute] : [];
  return [call.dtype, compute, ...inside, call.outDtype].filter((dtype, i, chain) => dtype !== chain[i - 1]);
}

/** Empty where the rule is no list. */
function outputsOf({ operator, dtype }: CallSignature): readonly Dtype[] {
  const { outputs } = OPERATORS[operator];
  return outputs === 'castable' ? [] : outputs === 'same' ? [defaultOutDtype(dtype)] : outputs;
}

function checkOutput(call: CallSignature, product: ProductId): MessageKey | undefined {
  const { outputs, checksBfloat16Output } = OPERATORS[call.operator];
  if (outputs === 'castable') {
    if (isInteger(call.outDtype)) return 'refusal.castToInteger';
    if (isComplex(call.dtype) && !isComplex(call.outDtype)) return 'refusal.castToReal';
  } else if (!outputsOf(call).includes(call.outDtype)) return 'refusal.output';
  const missing = call.outDtype === 'bfloat16' && !PRODUCTS[product].bfloat16;
  return missing && checksBfloat16Output ? 'refusal.bfloat16' : undefined;
}

/** What aclnn is expected to answer. The device has the last word. */
export function checkCall(call: CallSignature, product: DeviceProduct, rank: number): Prediction {
  if (product === 'unknown') return { outcome: 'unknown', reason: phrase('prediction.unknownChip') };
  const { inputs, documentedOn } = OPERATORS[call.operator];
  const params: Params = {
    symbol: symbolOf(call.operator, call.inplace),
    dtype: call.dtype,
    outDtype: call.outDtype,
    inputs: inputs.filter((dtype) => dtype !== 'bfloat16' || PRODUCTS[product].bfloat16).join(', '),
    outputs: outputsOf(call).join(', '),
    product,
    rank,
    maxRank: ACLNN_MAX_RANK,
  };
  const refuse = (about: 'product' | 'dtype' | 'outDtype' | 'rank', key: MessageKey): Prediction => {
    const status = about === 'product' ? null : PARAM_INVALID;
    return { outcome: 'refused', status, reason: phrase(key, params), about };
  };

  if (!documentedOn.includes(product)) return refuse('product', 'refusal.product');
  if (!inputs.includes(call.dtype)) return refuse('dtype', 'refusal.input');
  if (call.dtype === 'bfloat16' && !PRODUCTS[product].bfloat16) return refuse('dtype', 'refusal.bfloat16');
  if (call.inplace && isInteger(call.dtype)) return refuse('dtype', 'refusal.integersInPlace');
  const output = checkOutput(call, product);
  if (output) return refuse('outDtype', output);
  if (rank > ACLNN_MAX_RANK) return refuse('rank', 'refusal.rank');
  if (call.outDtype === 'bfloat16' && !PRODUCTS[product].bfloat16) {
    return { outcome: 'unknown', reason: phrase('prediction.bfloat16Output', params) };
  }
  return { outcome: 'accepted' };
}

/** What a user of this call should know that Huawei's API page gets wrong or leaves out. */
export function errataFor(call: CallSignature): Phrase[] {
  const { errata = [] } = OPERATORS[call.operator];
  const notes = errata.filter(({ when }) => when?.(call) ?? true).map(({ note }) => phrase(note));
  const dropsImaginary = isComplex(call.dtype) && !isComplex(call.outDtype);
  const accepted = checkCall(call, 'a2', 0).outcome === 'accepted';
  return dropsImaginary && accepted ? [...notes, phrase('erratum.complexToReal')] : notes;
}
