import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import type { Timings } from '@aclnn-playground/shared/device';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { create } from 'zustand';
import type { Report } from '../workers/run.ts';
import type { SheetInfo } from '../workers/sheet.ts';
import { activeIndex, useExperiment } from './experiment.ts';
import { useSelection } from './selection.ts';

export type Outcome =
  { state: 'done'; report: Report } | { state: 'failed'; failure: Failure } | { state: 'pending' };

/** The results on screen, with the Experiment that they answer. The worker holds their elements under `run`. */
export interface Shown {
  run: number;
  experiment: Experiment;
  outcomes: Outcome[];
}

export interface Progress {
  target: number;
  ahead: number;
  timings: Timings;
  analysed?: number;
}

interface Results {
  sheet?: SheetInfo;
  /** Why the tensor cannot be read. Only a link or a saved file can bring such a one. */
  problem?: Phrase;
  shown?: Shown;
  /** The same a moment later, for the cards that can wait until the plot is drawn. */
  detailed?: Shown;
  /** Set once a newer run has been under way for a moment. A quick one changes the screen only once. */
  progress?: Progress;
}

export const useResults = create<Results>(() => ({}));

const DETAILS_AFTER_MS = 30;

useResults.subscribe(({ shown }, before) => {
  if (shown !== before.shown) setTimeout(() => useResults.setState({ detailed: shown }), DETAILS_AFTER_MS);
});

export const reportOf = (outcome: Outcome | undefined): Report | undefined =>
  outcome?.state === 'done' ? outcome.report : undefined;

/** One target's result on screen. */
export interface Focus {
  shown: Shown;
  target: number;
  report: Report;
}

export function useShownIndex(shown: Shown | undefined): number {
  return Math.min(useExperiment(activeIndex), (shown?.outcomes.length ?? 1) - 1);
}

export function useFocus(shown: Shown | undefined): Focus | undefined {
  const target = useShownIndex(shown);
  const report = reportOf(shown?.outcomes[target]);
  return shown && report && { shown, target, report };
}

export function useSelected(report: Report | undefined): number | undefined {
  const element = useSelection((selection) => selection.element);
  return element !== undefined && element < (report?.summary.count ?? 0) ? element : report?.notable;
}
