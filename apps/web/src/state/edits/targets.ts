import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { defaultTensor, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import {
  type DeviceTarget,
  type Experiment,
  FIRST_INPUT,
  MAX_TARGETS,
  operatorOf,
  type Target,
  type TensorSpec,
  unaryComputation,
} from '@aclnn-playground/shared/experiment/experiment';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { simulatorOf } from '../../connection/places.ts';
import { sameContent } from '../content-key.ts';
import type { WorkspaceEdit } from '../editor.ts';
import { selectedTarget, withComputation, withTargets } from '../workspace.ts';

export type TargetPatch = Partial<Omit<DeviceTarget, 'kind'>>;

/** A preset that the user has not touched follows the operator and the dtype. The user's own tensor never changes. */
function followingTensor(before: Experiment, operator: OperatorId, dtype: Dtype): TensorSpec {
  const tensor = before.inputs[FIRST_INPUT];
  if (before.targets.some(({ kind }) => kind === 'imported')) return tensor;
  const preset = [defaultTensor, edgeCases].find((create) =>
    sameContent(tensor, create(operatorOf(before), before.targets[0].dtype)),
  );
  return preset?.(operator, dtype) ?? tensor;
}

export const setOperator =
  (operator: OperatorId): WorkspaceEdit =>
  (workspace) => {
    const { experiment } = workspace;
    const tensor = followingTensor(experiment, operator, experiment.targets[0].dtype);
    return withComputation(workspace, unaryComputation(operator, tensor));
  };

/** An output dtype is chosen for one input dtype and one form, so it goes back to the default when they change. */
export function patchTarget(target: Target, patch: TargetPatch): Target {
  if (target.kind === 'imported') return { ...target, dtype: patch.dtype ?? target.dtype };
  const { dtype = target.dtype, inplace = target.inplace } = patch;
  const keepsOutDtype = dtype === target.dtype && inplace === target.inplace;
  return { ...target, outDtype: keepsOutDtype ? target.outDtype : null, ...patch };
}

export const changeTarget =
  (patch: TargetPatch): WorkspaceEdit =>
  (workspace) => {
    const { experiment } = workspace;
    const target = patchTarget(selectedTarget(workspace), patch);
    const changed = withTargets(workspace, experiment.targets.with(workspace.target, target));
    // Targets are compared on one tensor, so it follows the dtype only of a single target.
    if (experiment.targets.length > 1) return changed;
    const tensor = followingTensor(experiment, operatorOf(experiment), target.dtype);
    return withComputation(changed, {
      ...experiment,
      inputs: { ...experiment.inputs, [FIRST_INPUT]: tensor },
    });
  };

export const setTargets =
  (targets: Target[]): WorkspaceEdit =>
  (workspace) =>
    withTargets(workspace, targets);

/** Adds the last device again, in a dtype that it takes and that is not compared yet. */
export const addComparison: WorkspaceEdit = (workspace) => {
  const { targets } = workspace.experiment;
  if (targets.length >= MAX_TARGETS) return workspace;
  const operator = operatorOf(workspace.experiment);
  const last: DeviceTarget = targets.findLast((target) => target.kind === 'device') ?? {
    kind: 'device',
    ...simulatorOf('a2'),
    dtype: targets[0].dtype,
    outDtype: null,
    inplace: false,
  };
  const isWorthAdding = (dtype: Dtype): boolean =>
    targets.every((target) => target.dtype !== dtype) &&
    predictChoice({ operator, dtype, outDtype: null, inplace: last.inplace }, last.product).outcome !==
      'refused';
  const added = { ...last, dtype: REAL_FLOATS.find(isWorthAdding) ?? last.dtype, outDtype: null };
  return { ...withTargets(workspace, [...targets, added]), target: targets.length };
};

export const removeTarget =
  (index: number): WorkspaceEdit =>
  (workspace) => {
    const { experiment, target } = workspace;
    if (experiment.targets.length === 1) return workspace;
    const remaining = withTargets(workspace, experiment.targets.toSpliced(index, 1));
    return { ...remaining, target: target > index ? target - 1 : target };
  };
