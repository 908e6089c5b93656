import type { FaultGroup } from '@aclnn-playground/shared/analysis/faults';
import type { Mark } from '@aclnn-playground/shared/analysis/flags';
import type { Computation, Experiment, Target } from '@aclnn-playground/shared/experiment/experiment';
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
}

export const computationOf = ({ inputs, steps }: Computation): Computation => ({ inputs, steps });

/** Names one target's call by all that decides its result. */
export const callKey = ({ inputs, steps }: Computation, target: Target): string =>
  keyOf([inputs, steps, target]);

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
  sameContent([a.inputs, a.steps, a.targets], [b.inputs, b.steps, b.targets]);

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

/** Changes what is computed. An imported output goes on belonging to the computation that it was loaded for. */
export function withComputation(setup: Setup, computation: Computation): Setup {
  const { experiment } = setup;
  const next = computationOf(computation);
  const targets = experiment.targets.map((target) => {
    if (target.kind === 'device') return target;
    const { belongsTo = computationOf(experiment), ...output } = target;
    return sameContent(belongsTo, next) ? output : { ...output, belongsTo };
  });
  return { ...setup, experiment: { ...experiment, ...next, targets } };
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
