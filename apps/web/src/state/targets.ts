import { checkCall } from '@aclnn-playground/shared/catalog/check';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { defaultTensor, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import {
  type DeviceTarget,
  type Experiment,
  MAX_TARGETS,
  type Target,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { simulatorOf } from '../connection/routes.ts';
import { activate, activeIndex, change, currentExperiment, useExperiment } from './experiment.ts';

const recipe = ({ source, shape, view, edits }: TensorSpec): string | undefined =>
  source.kind === 'data' || source.kind === 'text'
    ? undefined
    : JSON.stringify([Object.entries(source).sort(), shape, view, edits]);

/** A tensor that the user has not touched follows the operator and the dtype. Their own never changes. */
function following(before: Experiment, operator: OperatorId, dtype: Dtype): TensorSpec {
  const own = recipe(before.tensor);
  const preset = [defaultTensor, edgeCases].find(
    (make) => own === recipe(make(before.operator, before.targets[0].dtype)),
  );
  const next = preset?.(operator, dtype);
  return next && recipe(next) !== own && before.targets.every(({ kind }) => kind === 'device')
    ? next
    : before.tensor;
}

export function setOperator(operator: OperatorId): void {
  const experiment = currentExperiment();
  change({ operator, tensor: following(experiment, operator, experiment.targets[0].dtype) });
}

export function changeTarget(
  patch: Partial<Omit<DeviceTarget, 'kind'>>,
  index = activeIndex(useExperiment.getState()),
): void {
  const experiment = currentExperiment();
  const targets = experiment.targets.with(index, { ...experiment.targets[index], ...patch });
  const alone = targets.length === 1;
  change({
    targets,
    tensor: alone ? following(experiment, experiment.operator, targets[0].dtype) : experiment.tensor,
  });
}

export function addTarget(target: Target): void {
  const { targets } = currentExperiment();
  if (targets.length >= MAX_TARGETS) return;
  change({ targets: [...targets, target] });
  activate(targets.length);
}

/** The last device again, in a dtype that it takes and that is not compared yet. */
export function addComparison(): void {
  const { operator, targets } = currentExperiment();
  const like: DeviceTarget = targets.findLast((target) => target.kind === 'device') ?? {
    kind: 'device',
    ...simulatorOf('a2'),
    dtype: targets[0].dtype,
    outDtype: null,
    inplace: false,
  };
  const fresh = (dtype: Dtype): boolean =>
    targets.every((target) => target.dtype !== dtype) &&
    checkCall({ operator, dtype, outDtype: dtype, inplace: like.inplace }, like.product, 1).outcome !==
      'refused';
  addTarget({ ...like, dtype: REAL_FLOATS.find(fresh) ?? like.dtype, outDtype: null });
}

export function removeTarget(index: number): void {
  const active = activeIndex(useExperiment.getState());
  change({ targets: currentExperiment().targets.toSpliced(index, 1) });
  activate(active > index ? active - 1 : active);
}
