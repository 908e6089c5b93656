import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import {
  type Experiment,
  MAX_TARGETS,
  operatorOf,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { choiceOf } from '../calls.ts';
import { sameContent } from '../content-key.ts';
import type { SetupEdit } from '../editor.ts';
import { withTargets } from '../setup.ts';

const WIDER: Partial<Record<Dtype, Dtype>> = {
  float16: 'float32',
  bfloat16: 'float32',
  float32: 'float64',
  complex64: 'complex128',
};

/** Returns the same call in a wider dtype, if the product takes it and it is not compared yet. */
export function findWiderTarget(experiment: Experiment, target: Target): Target | undefined {
  const { targets } = experiment;
  if (target.kind !== 'device' || targets.length >= MAX_TARGETS) return undefined;
  // Where the output alone is narrow, the input's dtype is wide enough.
  const dtype =
    target.outDtype && WIDER[target.outDtype] === target.dtype ? target.dtype : WIDER[target.dtype];
  if (!dtype) return undefined;
  const wider = { ...target, dtype, outDtype: null };
  const isRefused =
    predictChoice(choiceOf(operatorOf(experiment), wider), wider.product).outcome === 'refused';
  return isRefused || targets.some((other) => sameContent(other, wider)) ? undefined : wider;
}

/** The selection stays, so the user goes on looking at the result that went wrong. */
export const addWiderTarget =
  (target: Target): SetupEdit =>
  (setup) => {
    const wider = findWiderTarget(setup.experiment, target);
    return wider ? withTargets(setup, [...setup.experiment.targets, wider]) : setup;
  };
