import { type Dtype, formatOf, isComplex, isHalf, isInteger, rangeOf } from '../../numbers/dtypes.ts';
import { sizeOf } from '../../tensor/shape.ts';
import { isStrided } from '../../tensor/tensor.ts';
import { defaultOutDtype } from '../call.ts';
import { isRegbase, type ProductId } from '../products.ts';
import { promoted, resultWithScalar, usesAlpha } from './plans.ts';
import type { Fault, HostPlan, Signature } from './rules.ts';

// These are the 950's rules, from hicann/ops-math, math/{add,sub,mul,div,pow,maximum}/op_api. A scalar changes the
// dtype only as it does in PyTorch, and the output's dtype plays no part.

/** The host keeps a 16-bit dtype only if rounding to it moves no scalar by more than this. */
const SCALAR_TOLERANCE = 2 ** -23;

const isOnVectorCore = (dtype: Dtype): boolean => isHalf(dtype) || dtype === 'float32';

function meetScalars(signature: Signature): Dtype {
  const dtype = resultWithScalar(signature);
  const isKept = (scalar: number | bigint): boolean =>
    Math.abs(formatOf(dtype).round(Number(scalar)) - Math.fround(Number(scalar))) <= SCALAR_TOLERANCE;
  return isHalf(dtype) && ![...signature.scalars.values()].every(isKept) ? 'float32' : dtype;
}

function planSum(signature: Signature, kernelDtype: Dtype): HostPlan {
  if (!usesAlpha(signature)) return { kernelDtype };
  return { kernelDtype, alphaRoute: isOnVectorCore(kernelDtype) ? 'fused' : 'twoSteps' };
}

export const planTensorSum = (signature: Signature): HostPlan => planSum(signature, promoted(signature));

export const planScalarSum = (signature: Signature): HostPlan => planSum(signature, meetScalars(signature));

export function planMuls(signature: Signature): HostPlan {
  const { self, other } = signature;
  if (isHalf(self) && other === 'float64') return { kernelDtype: 'float32', resultDtype: self };
  return { kernelDtype: meetScalars(signature) };
}

export function planDivs({ self, other, tensors }: Signature): HostPlan {
  const multiplies = isOnVectorCore(self) && other === 'float64' && !isStrided(tensors[0]);
  if (multiplies) return { kernelDtype: 'float32', scalarDtype: 'float64', byReciprocal: true };
  return { kernelDtype: defaultOutDtype(self) };
}

export const planPows = (signature: Signature): HostPlan => ({ kernelDtype: resultWithScalar(signature) });

function holds(dtype: Dtype, value: number | bigint): boolean {
  if (!isInteger(dtype))
    return !Number.isFinite(Number(value)) || Math.abs(Number(value)) <= formatOf(dtype).max;
  return value <= rangeOf(dtype)[1];
}

export function checkExponent(
  { scalars, tensors }: Signature,
  { kernelDtype: dtype }: HostPlan,
  product: ProductId,
): Fault | undefined {
  const exponent = scalars.get('exponent') ?? 1;
  if (!isRegbase(product) || sizeOf(tensors[0].shape) === 0) return undefined;
  if (isInteger(dtype) && exponent < 0)
    return { about: 'attribute', key: 'refusal.negativeExponent', params: { dtype } };
  return holds(dtype, exponent)
    ? undefined
    : { about: 'attribute', key: 'refusal.largeExponent', params: { dtype } };
}

/** The kinds go from bool through the integers and the real floats to complex. */
function kindRankOf(dtype: Dtype): number {
  if (isInteger(dtype)) return dtype === 'bool' ? 0 : 1;
  return isComplex(dtype) ? 3 : 2;
}

/** A lone operand of rank 0 counts as a scalar: it changes the dtype only if it is a higher kind of number. */
function promoteWithRanks(signature: Signature): Dtype {
  const ranked = signature.tensors.filter(({ shape }) => shape.length > 0);
  const dtype = promoted(signature);
  return ranked.length === 1 && kindRankOf(ranked[0].dtype) === kindRankOf(dtype) ? ranked[0].dtype : dtype;
}

/** Integers of one dtype are cast to an output that cannot hold them before they are compared, and not after. */
export function planExtreme(signature: Signature): HostPlan {
  const { self, other, outDtype } = signature;
  if (self === other && isInteger(self) && isInteger(outDtype) && outDtype !== 'bool') {
    const isHeld = rangeOf(self).every((end) => end >= rangeOf(outDtype)[0] && end <= rangeOf(outDtype)[1]);
    if (!isHeld) return { kernelDtype: outDtype };
  }
  return { kernelDtype: promoteWithRanks(signature) };
}
