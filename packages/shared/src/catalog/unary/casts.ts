import { type Dtype, formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { type Arguments, defaultOutDtype, firstInput, resolveOutDtype, type TensorType } from '../call.ts';
import { type DeviceProduct, isRegbase } from '../products.ts';
import type { Signature, UnaryRules } from './rules.ts';

type Dtypes = Pick<Signature, 'dtype' | 'outDtype' | 'product'>;

export function signatureOf(call: Arguments<TensorType>, product?: DeviceProduct): Signature {
  const { dtype } = firstInput(call);
  return { dtype, outDtype: resolveOutDtype(call, defaultOutDtype(dtype)), inplace: call.inplace, product };
}

/** Returns the dtype of the kernel's result. Its input has it too, unless that is an uncast integer. */
export function computeDtype({ integers, widensBfloat16 }: UnaryRules, dtypes: Dtypes): Dtype {
  const { dtype, outDtype, product = 'unknown' } = dtypes;
  if (!isInteger(dtype))
    return dtype === 'bfloat16' && widensBfloat16 && !isRegbase(product) ? 'float32' : dtype;
  if (integers === 'toOutput' && !isInteger(outDtype)) return outDtype;
  return integers === 'int64AsFloat64' && dtype === 'int64' ? 'float64' : 'float32';
}

export function castsInteger({ integers }: UnaryRules, { dtype }: Dtypes): boolean {
  return isInteger(dtype) && integers !== 'uncast';
}

/** float64, complex and uncast integers go to the AI CPU, which has Inf and NaN on every product. */
export function runsOnAiCore(rules: UnaryRules, dtypes: Dtypes): boolean {
  const compute = computeDtype(rules, dtypes);
  if (isComplex(compute) || formatOf(compute) === FLOAT64) return false;
  return !isInteger(dtypes.dtype) || castsInteger(rules, dtypes);
}

/** Lists each dtype that a value passes through, from input to output. A few kernels stay in float16. */
export function castChain(rules: UnaryRules, dtypes: Dtypes, staysInFloat16 = false): Dtype[] {
  const compute = computeDtype(rules, dtypes);
  const widens = runsOnAiCore(rules, dtypes) && !(staysInFloat16 && compute === 'float16');
  const inside: Dtype[] = widens ? ['float32', compute] : [];
  return [dtypes.dtype, compute, ...inside, dtypes.outDtype].filter(
    (dtype, i, chain) => dtype !== chain[i - 1],
  );
}
