import {
  computationFor,
  type Experiment,
  MAX_TARGETS,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { sameContent } from '../content-key.ts';
import type { SetupEdit } from '../editor.ts';
import { isRefused } from '../predict-target.ts';
import { withTargets } from '../setup.ts';
import { casts } from './cast-dtype.ts';
import { withDtypes } from './input-dtypes.ts';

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
  // A cast's narrow output is what was asked for.
  if (!dtype || casts(computationFor(experiment, target))) return undefined;
  // An input that is no wider than the target would hold the wider call back.
  const own = Object.entries(target.dtypes ?? {}).filter(([, one]) => WIDER[one] !== dtype);
  const wider = withDtypes({ ...target, dtype, outDtype: null }, own);
  return isRefused(experiment, wider) || targets.some((other) => sameContent(other, wider))
    ? undefined
    : wider;
}

/** The selection stays, so the user goes on looking at the result that went wrong. */
export const addWiderTarget =
  (target: Target): SetupEdit =>
  (setup) => {
    const wider = findWiderTarget(setup.experiment, target);
    return wider ? withTargets(setup, [...setup.experiment.targets, wider]) : setup;
  };
