import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import type { PlotRequest } from '../workers/plot-data.ts';
import { keyOf } from './content-key.ts';

export type PlotChoice = Pick<PlotRequest, 'spread' | 'range'>;

/** The user chose this axis and zoom for the values that `subject` names. */
export interface PlotView extends PlotChoice {
  subject: string;
}

/** An edited cell is left out, so that the user can flip bits while zoomed in. */
export const plotSubject = ({ inputs }: Experiment): string =>
  keyOf(Object.values(inputs).map(({ source, shape, view }) => [source, shape, view]));

export function plotChoiceFor(view: PlotView | undefined, experiment: Experiment): PlotChoice {
  return view?.subject === plotSubject(experiment)
    ? { spread: view.spread, range: view.range }
    : { spread: 'auto' };
}
