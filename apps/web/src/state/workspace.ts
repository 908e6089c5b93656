import type { Mark } from '@aclnn-playground/shared/analysis/flags';
import type { Computation, Experiment, Target } from '@aclnn-playground/shared/experiment/experiment';
import type { Recording, Saved } from '@aclnn-playground/shared/experiment/saved';
import { keyOf, sameContent } from './content-key.ts';

/** `differsFrom` is the other target itself, because its index changes when a target is removed. */
export type Filter = { mark: Mark } | { differsFrom: Target };

/** The workspace is all that an edit can change, and all that Undo brings back. */
export interface Workspace {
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

export const selectedTarget = ({ experiment, target }: Workspace): Target => experiment.targets[target];

export const recordingFor = ({ experiment, recordings }: Workspace, target: Target): Recording | undefined =>
  recordings[callKey(experiment, target)];

/** A recorded and a live result of the same call get different keys, so neither can pass for the other. */
export const resultKey = (workspace: Workspace, target: Target): string =>
  keyOf([callKey(workspace.experiment, target), recordingFor(workspace, target)]);

export const resultKeys = (workspace: Workspace): string[] =>
  workspace.experiment.targets.map((target) => resultKey(workspace, target));

/** Ignores the ULP bound, which changes no result. */
export const sameCalls = (a: Experiment, b: Experiment): boolean =>
  sameContent([a.inputs, a.steps, a.targets], [b.inputs, b.steps, b.targets]);

/** Ignores the selection, which is not worth a step of Undo or Back. */
export const sameExperiment = (a: Workspace, b: Workspace): boolean =>
  sameContent(a.experiment, b.experiment) && sameContent(a.recordings, b.recordings);

export function createWorkspace({ experiment, results }: Saved): Workspace {
  // An imported target holds its own output, so it needs no recording.
  const recordings = experiment.targets.flatMap((target, index) =>
    results[index] && target.kind === 'device' ? [[callKey(experiment, target), results[index]]] : [],
  );
  return { experiment, recordings: Object.fromEntries(recordings), target: 0 };
}

export function savedOf(workspace: Workspace): Saved {
  const { experiment } = workspace;
  return { experiment, results: experiment.targets.map((target) => recordingFor(workspace, target) ?? null) };
}

export function withTargets(workspace: Workspace, targets: Target[]): Workspace {
  return { ...workspace, experiment: { ...workspace.experiment, targets } };
}

/** Changes what is computed. An imported output goes on belonging to the computation that it was loaded for. */
export function withComputation(workspace: Workspace, computation: Computation): Workspace {
  const { experiment } = workspace;
  const next = computationOf(computation);
  const targets = experiment.targets.map((target) => {
    if (target.kind === 'device') return target;
    const { belongsTo = computationOf(experiment), ...output } = target;
    return sameContent(belongsTo, next) ? output : { ...output, belongsTo };
  });
  return { ...workspace, experiment: { ...experiment, ...next, targets } };
}

/** Drops whatever refers to a target or a call that the Experiment no longer has. Every edit ends with this. */
export function dropOrphans(workspace: Workspace): Workspace {
  const { experiment, filter } = workspace;
  const { targets } = experiment;
  const calls = targets.map((target) => callKey(experiment, target));
  const target = Math.max(0, Math.min(workspace.target, targets.length - 1));
  const isFilterOrphan =
    filter !== undefined &&
    'differsFrom' in filter &&
    !targets.some((other, index) => index !== target && sameContent(other, filter.differsFrom));
  return {
    ...workspace,
    target,
    recordings: Object.fromEntries(
      Object.entries(workspace.recordings).filter(([key]) => calls.includes(key)),
    ),
    filter: isFilterOrphan ? undefined : filter,
  };
}
