import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import type { PlotRequest } from '../workers/plot-data.ts';
import { uneditedInputsKey } from './setup.ts';

export type PlotChoice = Pick<PlotRequest, 'spread' | 'against' | 'range' | 'rangeUp'>;

/** The user chose this axis and zoom for the inputs that `subject` names. An edited cell keeps them. */
export interface PlotView extends PlotChoice {
  subject: string;
}

export function plotChoiceFor(view: PlotView | undefined, experiment: Experiment): PlotChoice {
  return view?.subject === uneditedInputsKey(experiment)
    ? { spread: view.spread, against: view.against, range: view.range, rangeUp: view.rangeUp }
    : { spread: 'auto' };
}
