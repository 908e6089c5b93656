import type { FaultGroup } from '@aclnn-playground/shared/analysis/faults';
import type { Mark } from '@aclnn-playground/shared/analysis/flags';
import {
  type Computation,
  computationFor,
  computationOf,
  createExperiment,
  type Experiment,
  hasOwnFormula,
  type Target,
  type TensorSpec,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Recording, Saved } from '@aclnn-playground/shared/experiment/saved';
import { keyOf, sameContent } from './content-key.ts';

/** `differsFrom` is the other target itself, because its index changes when a target is removed. */
export type Filter = { mark: Mark } | { fault: FaultGroup } | { differsFrom: Target };

/** The setup is all that an edit can change, and all that Undo brings back. */
export interface Setup {
  experiment: Experiment;
  /** These answers came out of a saved file, and are shown in place of a run. `callKey` gives their keys. */
  recordings: Readonly<Record<string, Recording>>;
  /** The pickers, the table and the inspector are about the target at this index. */
  target: number;
  /** The selected element is an index in the output's row-major order. Without one, the worst element is shown. */
  element?: number;
  filter?: Filter;
  /** The user's own tensors wait here while nothing uses their names. */
  unusedInputs?: Readonly<Record<string, TensorSpec>>;
}

/** Names one target's call by all that decides its result. */
export const callKey = (computation: Computation, target: Target): string =>
  keyOf([computationFor(computation, target), target]);

/** While this key stays the same, an index means the same cell of the same tensor. */
export const uneditedInputsKey = ({ inputs }: Computation): string =>
  keyOf(Object.values(inputs).map(({ source, shape, view }) => [source, shape, view]));

export const selectedTarget = ({ experiment, target }: Setup): Target => experiment.targets[target];

export const recordingFor = ({ experiment, recordings }: Setup, target: Target): Recording | undefined =>
  recordings[callKey(experiment, target)];

/** A recorded and a live result of the same call get different keys, so neither can pass for the other. */
export const resultKey = (setup: Setup, target: Target): string =>
  keyOf([callKey(setup.experiment, target), recordingFor(setup, target)]);

export const resultKeys = (setup: Setup): string[] =>
  setup.experiment.targets.map((target) => resultKey(setup, target));

/** Ignores the ULP bound, which changes no result. */
export const sameCalls = (a: Experiment, b: Experiment): boolean =>
  (['inputs', 'steps', 'formula', 'targets'] as const).every((key) => sameContent(a[key], b[key]));

/** Ignores the selection, which is not worth a step of Undo or Back. */
export const sameExperiment = (a: Setup, b: Setup): boolean =>
  sameContent(a.experiment, b.experiment) && sameContent(a.recordings, b.recordings);

export function createSetup({ experiment, results }: Saved): Setup {
  // An imported target holds its own output, so it needs no recording.
  const recordings = experiment.targets.flatMap((target, index) =>
    results[index] && target.kind === 'device' ? [[callKey(experiment, target), results[index]]] : [],
  );
  return { experiment, recordings: Object.fromEntries(recordings), target: 0 };
}

export function savedOf(setup: Setup): Saved {
  const { experiment } = setup;
  return { experiment, results: experiment.targets.map((target) => recordingFor(setup, target) ?? null) };
}

export function withTargets(setup: Setup, targets: Target[]): Setup {
  return { ...setup, experiment: { ...setup.experiment, targets } };
}

/** Replaces each target, and keeps one of those that become equal. The selection follows its target. */
export function mapTargets(setup: Setup, change: (target: Target) => Target): Setup {
  const { targets } = setup.experiment;
  const changed = targets.map(change);
  // Targets that were equal before are the user's own choice, as when a device is compared with itself.
  const twins = changed.map((target, index) => {
    const twin = changed.findIndex((other) => sameContent(other, target));
    return sameContent(targets[twin], targets[index]) ? index : twin;
  });
  const kept = [...new Set(twins)];
  const next = withTargets(
    setup,
    kept.map((index) => changed[index]),
  );
  return { ...next, target: kept.indexOf(twins[setup.target]) };
}

export function withoutOwnFormula(target: Target): Target {
  if (!hasOwnFormula(target)) return target;
  const { formula: _, ...plain } = target;
  return plain;
}

/** Another view's calls each hold their formula, which need not be their own if the Experiment has it too. */
export const shareFormula = ({ formula }: Computation, targets: readonly Target[]): Target[] =>
  targets.map((target) =>
    hasOwnFormula(target) && target.formula === formula ? withoutOwnFormula(target) : target,
  );

/** Changes what is computed. An imported output goes on belonging to the computation that it was loaded for. */
export function withComputation(setup: Setup, computation: Computation): Setup {
  const { experiment } = setup;
  const next = computationOf(computation);
  const targets = experiment.targets.map((target) => {
    if (target.kind === 'device') return target;
    const { belongsTo = computationOf(experiment), ...output } = target;
    return sameContent(belongsTo, next) ? output : { ...output, belongsTo };
  });
  return { ...setup, experiment: createExperiment(next, targets, experiment.ulpBound) };
}

/** Drops whatever refers to a target or a call that the Experiment no longer has. Every edit ends with this. */
export function dropOrphans(setup: Setup): Setup {
  const { experiment, filter } = setup;
  const { targets } = experiment;
  const calls = targets.map((target) => callKey(experiment, target));
  const target = Math.max(0, Math.min(setup.target, targets.length - 1));
  const isFilterOrphan =
    filter !== undefined &&
    'differsFrom' in filter &&
    !targets.some((other, index) => index !== target && sameContent(other, filter.differsFrom));
  return {
    ...setup,
    target,
    recordings: Object.fromEntries(Object.entries(setup.recordings).filter(([key]) => calls.includes(key))),
    filter: isFilterOrphan ? undefined : filter,
  };
}
