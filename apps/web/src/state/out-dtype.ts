import type { Target } from '@aclnn-playground/shared/experiment/experiment';
import { type Dtype, defaultOutDtype } from '@aclnn-playground/shared/numbers/dtypes';

export function outDtypeOf(target: Target): Dtype {
  if (target.kind === 'imported') return target.output.dtype;
  return target.inplace ? target.dtype : (target.outDtype ?? defaultOutDtype(target.dtype));
}
