import {
  type Computation,
  createExperiment,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import type { WorkspaceEdit } from '../editor.ts';
import { callKey, createWorkspace, selectedTarget } from '../workspace.ts';

/** Opens a lesson's step or a saved file. */
export const openSaved =
  (saved: Saved): WorkspaceEdit =>
  () =>
    createWorkspace(saved);

/** Opens calls that another view has found. The user's own bound stays. */
export const openCalls =
  (computation: Computation, targets: Target[], target = 0): WorkspaceEdit =>
  ({ experiment: { ulpBound } }) => ({
    experiment: createExperiment(computation, targets, ulpBound),
    recordings: {},
    target,
  });

/** Drops the selected target's recording, so that its device is asked. The other recordings stay. */
export const runLive: WorkspaceEdit = (workspace) => {
  const { [callKey(workspace.experiment, selectedTarget(workspace))]: _, ...recordings } =
    workspace.recordings;
  return { ...workspace, recordings };
};

export const setUlpBound =
  (ulpBound: number): WorkspaceEdit =>
  (workspace) => ({ ...workspace, experiment: { ...workspace.experiment, ulpBound } });
