import { inputDtypeOf, MAX_TARGETS, type Target } from '@aclnn-playground/shared/experiment/experiment';
import { dtypeFor } from '@aclnn-playground/shared/experiment/source-dtype';
import { type Dtype, isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import type { InputInfo } from '../../workers/input-tensor.ts';
import { sameContent } from '../content-key.ts';
import { mapTargets, type Setup, selectedTarget, withTargets } from '../setup.ts';
import { withInputDtype } from './input-dtypes.ts';
import { patchTarget, withAddedTarget } from './targets.ts';

/** Gives `dtype` to some device targets, and keeps one of those that become equal. */
function changeDtypes(setup: Setup, dtype: Dtype, shouldChange: (target: Target) => boolean): Setup {
  return mapTargets(setup, (target) =>
    target.kind === 'device' && shouldChange(target)
      ? patchTarget(setup.experiment, target, { dtype })
      : target,
  );
}

/** Of several inputs, only the new one takes the dtype that it names. */
function withDtypeOfInput(setup: Setup, name: string, info: InputInfo): Setup {
  const dtype = dtypeFor(info, inputDtypeOf(selectedTarget(setup), name));
  const isTaken = setup.experiment.targets.every((target) => inputDtypeOf(target, name) === dtype);
  // The dtype is marked as the input's own even if it is the target's, so that another input cannot change it.
  const isNamed = info.dtype !== undefined || (info.hasComplex && !isTaken);
  return isNamed ? withInputDtype(setup, name, dtype) : setup;
}

/**
 * Selects a target in the dtype that a new tensor names. A comparison of dtypes gains that dtype, and a
 * comparison of products moves to it. An imported output keeps the dtype that it was computed from.
 */
export function withNamedDtype(setup: Setup, name: string, info: InputInfo): Setup {
  const selected = selectedTarget(setup);
  if (selected.kind === 'imported') return setup;
  if (Object.keys(setup.experiment.inputs).length > 1) return withDtypeOfInput(setup, name, info);
  const dtype = dtypeFor(info, selected.dtype);
  const hasSelectedDtype = (target: Target): boolean => target.dtype === selected.dtype;
  // A real dtype cannot hold complex values, so none can stay in the comparison.
  if (info.hasComplex || (info.dtype && isComplex(info.dtype)))
    return changeDtypes(setup, dtype, (target) => hasSelectedDtype(target) || !isComplex(target.dtype));
  if (dtype === selected.dtype) return setup;

  const { targets } = setup.experiment;
  const comparesDtypes = targets.some((target) => target.kind === 'device' && !hasSelectedDtype(target));
  if (!comparesDtypes) return changeDtypes(setup, dtype, hasSelectedDtype);
  const wanted = patchTarget(setup.experiment, selected, { dtype });
  const present = targets.findIndex((target) => sameContent(target, wanted));
  if (present >= 0) return { ...setup, target: present };
  if (targets.length >= MAX_TARGETS) return withTargets(setup, targets.with(setup.target, wanted));
  return withAddedTarget(setup, wanted);
}
