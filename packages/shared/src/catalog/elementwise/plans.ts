import { DTYPE_INFO, type Dtype, isComplex, isHalf, isInteger } from '../../numbers/dtypes.ts';
import { defaultOutDtype } from '../call.ts';
import { promote } from '../promote.ts';
import type { HostPlan, Operands, Signature } from './rules.ts';

// These rules are from hicann/ops-math, math/{add,sub,mul,div,pow}/op_api. A scalar is a float64 or an int64, so
// the host's rules for other scalars are left out.

const isRealFloat = (dtype: Dtype): boolean => DTYPE_INFO[dtype].kind === 'float';

export const promoted = ({ self, other }: Operands): Dtype => promote(self, other);

export const promotedToFloat = (operands: Operands): Dtype => defaultOutDtype(promoted(operands));

/** In PyTorch, a scalar changes the dtype only if it is a higher kind of number than the tensor. */
export function resultWithScalar({ self, other }: Operands): Dtype {
  if (other === 'float64') return defaultOutDtype(self);
  return self === 'bool' ? 'int64' : self;
}

/** The host compares alpha with 1 in float32, and in such a way that NaN counts as 1. */
export function usesAlpha({ scalars }: Operands): boolean {
  const alpha = Math.fround(Number(scalars.get('alpha') ?? 1));
  return alpha !== 1 && !Number.isNaN(alpha);
}

function meetScalar(signature: Signature): Dtype {
  const { self, other, outDtype } = signature;
  if (isComplex(self)) return promoted(signature);
  if (isRealFloat(self)) return self;
  if (other === 'float64') return outDtype === 'float32' ? 'float32' : 'float64';
  return resultWithScalar(signature);
}

function planSum(signature: Signature, dtype: Dtype): HostPlan {
  if (!usesAlpha(signature)) return { kernelDtype: dtype };
  if (dtype === 'int32')
    return { kernelDtype: 'float32', resultDtype: dtype, scalarDtype: dtype, alphaRoute: 'axpy' };
  return { kernelDtype: dtype, alphaRoute: dtype === 'float32' || dtype === 'float16' ? 'axpy' : 'twoSteps' };
}

function planDifference(signature: Signature, dtype: Dtype): HostPlan {
  if (!usesAlpha(signature)) return { kernelDtype: dtype };
  return { kernelDtype: dtype, alphaRoute: dtype === 'float32' || isHalf(dtype) ? 'axpy' : 'twoSteps' };
}

export const planAdd = (signature: Signature): HostPlan => planSum(signature, promoted(signature));

export const planAdds = (signature: Signature): HostPlan => planSum(signature, meetScalar(signature));

export function planSub(signature: Signature): HostPlan {
  const dtype = promoted(signature);
  return planDifference(signature, isHalf(dtype) && usesAlpha(signature) ? 'float32' : dtype);
}

export const planSubs = (signature: Signature): HostPlan => planDifference(signature, meetScalar(signature));

export function planMuls(signature: Signature): HostPlan {
  const { self, other } = signature;
  const isFloatScalar = other === 'float64';
  if (self === 'bfloat16') return { kernelDtype: 'float32', resultDtype: isFloatScalar ? self : 'float32' };
  return { kernelDtype: self === 'bool' && isFloatScalar ? 'float32' : meetScalar(signature) };
}

export function planDivs({ self, other }: Signature): HostPlan {
  if (self === 'bfloat16' && other === 'float64') return { kernelDtype: self, scalarDtype: 'float32' };
  return { kernelDtype: defaultOutDtype(self) };
}

export function planPows(signature: Signature): HostPlan {
  const { self, other, outDtype, scalars } = signature;
  if (other === 'float64' && outDtype === 'float32' && !isComplex(self)) return { kernelDtype: 'float32' };
  const dtype = meetScalar(signature);
  const squaresNarrowInteger = scalars.get('exponent') === 2n && isInteger(dtype) && dtype !== 'int64';
  return { kernelDtype: squaresNarrowInteger ? 'int32' : dtype };
}
