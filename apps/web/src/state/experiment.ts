import type { Experiment, Target } from '@aclnn-playground/shared/experiment/experiment';
import { defaultExperiment } from '@aclnn-playground/shared/experiment/first-experiment';
import type { Saved } from '@aclnn-playground/shared/experiment/stored';
import { create } from 'zustand';

const MAX_UNDO = 100;
/** Changes to one field that follow each other this closely are one step. */
const SAME_STEP_MS = 1500;

interface ExperimentState {
  experiment: Experiment;
  past: Experiment[];
  future: Experiment[];
  /** Results out of a saved file. They are shown while the Experiment asks for the same run. */
  recording?: Saved;
  /** The target that the pickers, the table and the inspector are about. */
  active: number;
  /** Whether the last change only went on with the one before it. */
  continued: boolean;
}

export const FIRST_EXPERIMENT = defaultExperiment({ device: 'sim:a2', product: 'a2' });

export const useExperiment = create<ExperimentState>(() => ({
  experiment: FIRST_EXPERIMENT,
  past: [],
  future: [],
  active: 0,
  continued: false,
}));

export const currentExperiment = (): Experiment => useExperiment.getState().experiment;

export const activeIndex = ({ experiment, active }: ExperimentState): number =>
  Math.min(active, experiment.targets.length - 1);

export const activeTarget = (state: ExperimentState): Target => state.experiment.targets[activeIndex(state)];

export const activate = (active: number): void => useExperiment.setState({ active });

export const sameRun = (a: Experiment, b: Experiment): boolean =>
  a.operator === b.operator && a.tensor === b.tensor && a.targets === b.targets;

export function recordingOf({ experiment, recording }: ExperimentState): Saved | undefined {
  return recording && sameRun(recording.experiment, experiment) ? recording : undefined;
}

let last = { field: '', at: 0 };

export function change(patch: Partial<Experiment>, field = ''): void {
  const continued = field !== '' && field === last.field && Date.now() - last.at < SAME_STEP_MS;
  last = { field, at: Date.now() };
  useExperiment.setState(({ experiment, past }) => ({
    experiment: { ...experiment, ...patch },
    past: continued ? past : [...past, experiment].slice(-MAX_UNDO),
    future: [],
    continued,
  }));
}

/** Opens a link, a lesson's step or a saved file. It can be undone. */
export function openExperiment(saved: Saved, { undoable = true } = {}): void {
  last = { field: '', at: 0 };
  useExperiment.setState(({ experiment, past, recording }) => ({
    experiment: saved.experiment,
    recording: saved.results.length > 0 ? saved : recording,
    past: undoable ? [...past, experiment].slice(-MAX_UNDO) : past,
    future: [],
    active: 0,
    continued: !undoable,
  }));
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  last = { field: '', at: 0 };
  useExperiment.setState((state) => {
    const experiment = state[from].at(-1);
    return experiment
      ? {
          experiment,
          [from]: state[from].slice(0, -1),
          [to]: [...state[to], state.experiment],
          continued: false,
        }
      : state;
  });
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');

export const dropRecording = (): void => useExperiment.setState({ recording: undefined, continued: false });
