import {
  type Computation,
  createExperiment,
  type Target,
} from '@aclnn-playground/shared/experiment/experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/saved';
import type { SetupEdit } from '../editor.ts';
import { callKey, createSetup, selectedTarget, shareFormula } from '../setup.ts';
import { without } from '../without.ts';

/** Opens a lesson's step or a saved file. */
export const openSaved =
  (saved: Saved): SetupEdit =>
  () =>
    createSetup(saved);

/** Opens calls that another view has found. The user's own bound stays. */
export const openCalls =
  (computation: Computation, targets: Target[], target = 0, element?: number): SetupEdit =>
  ({ experiment: { ulpBound } }) => ({
    experiment: createExperiment(computation, shareFormula(computation, targets), ulpBound),
    recordings: {},
    target,
    element,
  });

/** Drops the selected target's recording, so that its device is asked. The other recordings stay. */
export const runLive: SetupEdit = (setup) => {
  const recordings = without(setup.recordings, callKey(setup.experiment, selectedTarget(setup)));
  return { ...setup, recordings };
};

export const setUlpBound =
  (ulpBound: number): SetupEdit =>
  (setup) => ({ ...setup, experiment: { ...setup.experiment, ulpBound } });
