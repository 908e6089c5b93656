import { isUnary, OPERATOR_IDS, type OperatorId, unaryOf } from '../catalog/operators.ts';
import { type DeviceProduct, lacksDtype } from '../catalog/products.ts';
import { NARROW_FLOATS } from '../catalog/unary/rules.ts';
import { type Dtype, formatOf } from '../numbers/dtypes.ts';
import type { SweepRequest } from './schemas.ts';
import { takesOneValue } from './signature.ts';
import { usualSignature } from './usual-call.ts';

// The accuracy survey sweeps each of these operators in each of these dtypes.

export const SURVEYED = OPERATOR_IDS.filter(takesOneValue);

export const listSurveyDtypes = (product: DeviceProduct): Dtype[] =>
  NARROW_FLOATS.filter((dtype) => product === 'unknown' || !lacksDtype(product, dtype));

/** Returns the largest size for which Huawei promises accuracy. Beyond it, a result can have any error. */
export function findSurveyReach(product: DeviceProduct, operator: OperatorId, dtype: Dtype): number {
  const limit =
    product === 'unknown' || !isUnary(operator) ? undefined : unaryOf(operator).accurateUpTo?.[product];
  return Math.min(limit ?? Infinity, formatOf(dtype).max);
}

export function surveyRequest(
  operator: OperatorId,
  dtype: Dtype,
  reach: number,
  samples: number,
): SweepRequest {
  return { ...usualSignature(operator, dtype), samples, from: String(-reach), to: String(reach) };
}
