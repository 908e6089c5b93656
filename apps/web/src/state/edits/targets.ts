import { predictChoice } from '@aclnn-playground/shared/catalog/check';
import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { PRODUCT_IDS, type ProductId } from '@aclnn-playground/shared/catalog/products';
import { defaultTensor, edgeCases } from '@aclnn-playground/shared/experiment/defaults';
import { EXAMPLES } from '@aclnn-playground/shared/experiment/examples';
import {
  type DeviceTarget,
  type Experiment,
  firstInputOf,
  MAX_TARGETS,
  operatorOf,
  type Target,
  type TensorSpec,
  unaryComputation,
} from '@aclnn-playground/shared/experiment/experiment';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { type Npu, placeFor, simulatorOf } from '../../connection/places.ts';
import { choiceOf } from '../calls.ts';
import { sameContent } from '../content-key.ts';
import type { SetupEdit } from '../editor.ts';
import { computationOf, type Setup, selectedTarget, withComputation, withTargets } from '../setup.ts';

export type TargetPatch = Partial<Omit<DeviceTarget, 'kind'>>;

/** A preset that the user has not touched follows the operator and the dtype. The user's own tensor never changes. */
function followingTensor(before: Experiment, operator: OperatorId, dtype: Dtype): TensorSpec {
  const tensor = before.inputs[firstInputOf(before)];
  if (before.targets.some(({ kind }) => kind === 'imported')) return tensor;
  const isExample = EXAMPLES.some(({ computation }) => sameContent(computation, computationOf(before)));
  // An example's data was chosen for its operator, and can be tried in any dtype.
  if (isExample && operator !== operatorOf(before)) return defaultTensor(operator, dtype);
  const preset = [defaultTensor, edgeCases].find((create) =>
    sameContent(tensor, create(operatorOf(before), before.targets[0].dtype)),
  );
  return preset?.(operator, dtype) ?? tensor;
}

export const setOperator =
  (operator: OperatorId): SetupEdit =>
  (setup) => {
    const { experiment } = setup;
    const tensor = followingTensor(experiment, operator, experiment.targets[0].dtype);
    return withComputation(setup, unaryComputation(operator, tensor));
  };

/** An output dtype is chosen for one input dtype and one form, so it goes back to the default when they change. */
export function patchTarget(target: Target, patch: TargetPatch): Target {
  if (target.kind === 'imported') return { ...target, dtype: patch.dtype ?? target.dtype };
  const { dtype = target.dtype, inplace = target.inplace } = patch;
  const keepsOutDtype = dtype === target.dtype && inplace === target.inplace;
  return { ...target, outDtype: keepsOutDtype ? target.outDtype : null, ...patch };
}

export const changeTarget =
  (patch: TargetPatch): SetupEdit =>
  (setup) => {
    const { experiment } = setup;
    const target = patchTarget(selectedTarget(setup), patch);
    const changed = withTargets(setup, experiment.targets.with(setup.target, target));
    // Targets are compared on one tensor, so it follows the dtype only of a single target.
    if (experiment.targets.length > 1) return changed;
    const tensor = followingTensor(experiment, operatorOf(experiment), target.dtype);
    return withComputation(changed, {
      ...experiment,
      inputs: { ...experiment.inputs, [firstInputOf(experiment)]: tensor },
    });
  };

/** A dtype that is already compared is selected, so that no target is lost. A new target always changes. */
export const pickDtype =
  (dtype: Dtype, isTargetNew: () => boolean): SetupEdit =>
  (setup, tools) => {
    const selected = selectedTarget(setup);
    if (dtype === selected.dtype) return setup;
    const wanted = patchTarget(selected, { dtype });
    const twin = setup.experiment.targets.findIndex((target) => sameContent(target, wanted));
    return twin < 0 || isTargetNew() ? changeTarget({ dtype })(setup, tools) : { ...setup, target: twin };
  };

export const setTargets =
  (targets: Target[]): SetupEdit =>
  (setup) =>
    withTargets(setup, targets);

/** Selects the new target. A full comparison stays as it is. */
export function withAddedTarget(setup: Setup, added: Target): Setup {
  const { targets } = setup.experiment;
  if (targets.length >= MAX_TARGETS) return setup;
  return { ...withTargets(setup, [...targets, added]), target: targets.length };
}

const lastDeviceTarget = ({ targets }: Experiment): DeviceTarget =>
  targets.findLast((target) => target.kind === 'device') ?? {
    kind: 'device',
    ...simulatorOf('a2'),
    dtype: targets[0].dtype,
    outDtype: null,
    inplace: false,
  };

const isRefused = (experiment: Experiment, target: DeviceTarget): boolean =>
  predictChoice(choiceOf(operatorOf(experiment), target), target.product).outcome === 'refused';

/** Adds the last device again, in a dtype that it takes and that is not compared yet. */
export const addComparison: SetupEdit = (setup) => {
  const { experiment } = setup;
  const last = { ...lastDeviceTarget(experiment), outDtype: null };
  const isWorthAdding = (dtype: Dtype): boolean =>
    experiment.targets.every((target) => target.dtype !== dtype) &&
    !isRefused(experiment, { ...last, dtype });
  return withAddedTarget(setup, { ...last, dtype: REAL_FLOATS.find(isWorthAdding) ?? last.dtype });
};

/** The 310P and Atlas A2 are the products that most people move a network between. */
const PRODUCTS_TO_ADD = [...new Set<ProductId>(['a2', '310p', ...PRODUCT_IDS])];

/** Adds the selected call on a product that does not run it yet, and if possible on one that takes it. */
export const addProduct =
  (npus: readonly Npu[]): SetupEdit =>
  (setup) => {
    const { experiment } = setup;
    const selected = selectedTarget(setup);
    const call = selected.kind === 'device' ? selected : lastDeviceTarget(experiment);
    const isCompared = (product: ProductId): boolean =>
      experiment.targets.some(
        (target) => target.kind === 'device' && target.product === product && target.dtype === call.dtype,
      );
    const candidates = PRODUCTS_TO_ADD.filter((product) => !isCompared(product)).map((product) => ({
      ...call,
      ...placeFor(npus, product),
    }));
    return withAddedTarget(
      setup,
      candidates.find((target) => !isRefused(experiment, target)) ?? candidates.at(0) ?? call,
    );
  };

export const removeTarget =
  (index: number): SetupEdit =>
  (setup) => {
    const { experiment, target } = setup;
    if (experiment.targets.length === 1) return setup;
    const remaining = withTargets(setup, experiment.targets.toSpliced(index, 1));
    return { ...remaining, target: target > index ? target - 1 : target };
  };
