import {
  type Computation,
  hasOwnFormula,
  operatorOf,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { isCast } from '@aclnn-playground/shared/jobs/usual-call';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { isRefused } from '../predict-target.ts';

/** People cast to a narrower float most often. A float32 result shows what a cast from one of those keeps. */
const USUAL_OUT_DTYPES: readonly Dtype[] = ['float16', 'bfloat16', 'float32'];

export const casts = (plan: Pick<Computation, 'steps'>): boolean => isCast(operatorOf(plan));

/** A cast to the input's own dtype would show nothing, so a target that names none gets another. */
export function fitOutDtype<Given extends Target>(computation: Computation, target: Given): Given {
  if (target.kind === 'imported' || hasOwnFormula(target) || target.outDtype || !casts(computation))
    return target;
  const candidates = USUAL_OUT_DTYPES.filter((dtype) => dtype !== target.dtype).map((outDtype) => ({
    ...target,
    outDtype,
  }));
  return candidates.find((candidate) => !isRefused(computation, candidate)) ?? candidates[0];
}
