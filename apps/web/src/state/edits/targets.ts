import { PRODUCT_IDS, type ProductId } from '@aclnn-playground/shared/catalog/products';
import {
  type Computation,
  type DeviceTarget,
  type Experiment,
  hasOwnFormula,
  MAX_TARGETS,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import { type Dtype, REAL_FLOATS } from '@aclnn-playground/shared/numbers/dtypes';
import { type Npu, placeFor, simulatorOf } from '../../connection/places.ts';
import { sameContent } from '../content-key.ts';
import type { EditTools, SetupEdit } from '../editor.ts';
import { isRefused } from '../predict-target.ts';
import { printAsFormula } from '../print-as-formula.ts';
import { type Setup, selectedTarget, shareFormula, withComputation, withTargets } from '../setup.ts';
import { casts, fitOutDtype } from './cast-dtype.ts';
import { followTargets, setTargetFormula } from './computation.ts';
import { canMakeGrid, followPresets } from './presets.ts';

export type TargetPatch = Partial<Omit<DeviceTarget, 'kind'>>;

/**
 * An output dtype is chosen for one input dtype and one form, so it goes back to the default when they change.
 * That of a cast is what the call is about, and stays.
 */
export function patchTarget<Given extends Target>(
  computation: Computation,
  target: Given,
  patch: TargetPatch,
): Given {
  if (target.kind === 'imported') return { ...target, dtype: patch.dtype ?? target.dtype };
  const { dtype = target.dtype, inplace = target.inplace } = patch;
  const isSameCall = dtype === target.dtype && inplace === target.inplace;
  const keepsOutDtype = isSameCall || (casts(computation) && dtype !== target.outDtype);
  return fitOutDtype(computation, { ...target, outDtype: keepsOutDtype ? target.outDtype : null, ...patch });
}

export const changeTarget =
  (patch: TargetPatch): SetupEdit =>
  async (setup, tools) => {
    const { experiment } = setup;
    const target = patchTarget(experiment, selectedTarget(setup), patch);
    const changed = withTargets(setup, experiment.targets.with(setup.target, target));
    // Targets are compared on the same tensors, so those follow the dtype only of a single target.
    const followsDtype = experiment.targets.length === 1 && patch.dtype !== undefined;
    if (!followsDtype && canMakeGrid(experiment.targets) === canMakeGrid(changed.experiment.targets))
      return changed;
    const inputs = await followPresets(experiment, changed.experiment, tools);
    return withComputation(changed, { ...experiment, inputs });
  };

/** A dtype that is already compared is selected, so that no target is lost. A new target always changes. */
export const pickDtype =
  (dtype: Dtype, isTargetNew: () => boolean): SetupEdit =>
  (setup, tools) => {
    const selected = selectedTarget(setup);
    if (dtype === selected.dtype) return setup;
    const wanted = patchTarget(setup.experiment, selected, { dtype });
    const twin = setup.experiment.targets.findIndex((target) => sameContent(target, wanted));
    return twin < 0 || isTargetNew() ? changeTarget({ dtype })(setup, tools) : { ...setup, target: twin };
  };

/** The inputs of a formula come and go with its target. */
function replaceTargets(setup: Setup, targets: Target[], tools: EditTools): Setup | Promise<Setup> {
  const next = withTargets(setup, targets);
  return [...setup.experiment.targets, ...targets].some(hasOwnFormula) ? followTargets(next, tools) : next;
}

export const setTargets =
  (targets: Target[]): SetupEdit =>
  (setup, tools) =>
    replaceTargets(setup, shareFormula(setup.experiment, targets), tools);

/** Selects the new target. A full comparison stays as it is. */
export function withAddedTarget(setup: Setup, added: Target): Setup {
  const { targets } = setup.experiment;
  if (targets.length >= MAX_TARGETS) return setup;
  return { ...withTargets(setup, [...targets, added]), target: targets.length };
}

const lastDeviceTarget = ({ targets }: Experiment): DeviceTarget =>
  targets.findLast(
    (target): target is DeviceTarget => target.kind === 'device' && !hasOwnFormula(target),
  ) ?? {
    kind: 'device',
    ...simulatorOf('a2'),
    dtype: targets[0].dtype,
    outDtype: null,
    inplace: false,
  };

/** Adds the last device again, in a dtype that it takes and that is not compared yet. */
export const addComparison: SetupEdit = (setup) => {
  const { experiment } = setup;
  const last = lastDeviceTarget(experiment);
  const base = casts(experiment) ? last : { ...last, outDtype: null };
  const added = REAL_FLOATS.filter((dtype) => experiment.targets.every((target) => target.dtype !== dtype))
    .map((dtype) => patchTarget(experiment, base, { dtype }))
    .find((target) => !isRefused(experiment, target));
  return withAddedTarget(setup, added ?? base);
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

/** Adds the selected call with a copy of its formula, for the user to change. */
export const addFormula: SetupEdit = (setup, tools) => {
  const { experiment } = setup;
  const selected = selectedTarget(setup);
  const call = selected.kind === 'device' ? selected : lastDeviceTarget(experiment);
  const text = printAsFormula(experiment, call);
  return setTargetFormula(experiment.targets.length, text)(withAddedTarget(setup, call), tools);
};

export const removeTarget =
  (index: number): SetupEdit =>
  (setup, tools) => {
    const { experiment, target } = setup;
    if (experiment.targets.length === 1) return setup;
    const selected = Math.min(target > index ? target - 1 : target, experiment.targets.length - 2);
    return replaceTargets({ ...setup, target: selected }, experiment.targets.toSpliced(index, 1), tools);
  };
