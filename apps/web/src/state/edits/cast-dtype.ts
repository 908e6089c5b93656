import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { type Computation, hasOwnFormula, type Target } from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { isRefused } from '../predict-target.ts';

/** People cast to a narrower float most often. A float32 result shows what a cast from one of those keeps. */
const USUAL_OUT_DTYPES: readonly Dtype[] = ['float16', 'bfloat16', 'float32'];

/** Says whether the output's dtype is one of the operator's arguments, as it is for Cast. */
export const namesOutDtype = ({ steps }: Pick<Computation, 'steps'>): boolean =>
  steps !== undefined && OPERATORS[steps[0].operator].parameters.some(({ kind }) => kind === 'outDtype');

/** A cast to the input's own dtype would show nothing, so a target that names none gets another. */
export function fitOutDtype<Given extends Target>(computation: Computation, target: Given): Given {
  if (target.kind === 'imported' || hasOwnFormula(target) || target.outDtype || !namesOutDtype(computation))
    return target;
  const candidates = USUAL_OUT_DTYPES.filter((dtype) => dtype !== target.dtype).map((outDtype) => ({
    ...target,
    outDtype,
  }));
  return candidates.find((candidate) => !isRefused(computation, candidate)) ?? candidates[0];
}
