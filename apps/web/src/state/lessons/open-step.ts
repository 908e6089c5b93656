import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { placeFor } from '../../connection/places.ts';
import { hasFields, parseAddress } from '../address.ts';
import type { App } from '../app.ts';
import { type Step, viewOf } from '../formats/lesson.ts';
import { experimentOfRecipe, type PlaceFor } from '../formats/lesson-recipe.ts';
import { figuresIn } from '../formats/lesson-text.ts';

const FIGURES_OF_ULP_SCALE = ['ulp', 'maxUlp', 'worstInput', 'notCorrectlyRounded'];

/** A step that names no scale opens on the one that shows the figures of its explanation. */
export function scaleOfStep({ scale, explanation = {} }: Pick<Step, 'scale' | 'explanation'>): ErrorScale {
  const names = Object.values(explanation)
    .flatMap(figuresIn)
    .map((figure) => figure.split(' ')[0]);
  return scale ?? (names.some((name) => FIGURES_OF_ULP_SCALE.includes(name)) ? 'ulp' : 'digits');
}

export const placeTargets = (experiment: Experiment, place: PlaceFor): Experiment => ({
  ...experiment,
  targets: experiment.targets.map((target) =>
    target.kind === 'device' && target.product !== 'unknown'
      ? { ...target, ...place(target.product) }
      : target,
  ),
});

/** `place` picks the device of each product, which is an NPU where one is connected. */
export const experimentOf = ({ experiment, link }: Step, place: PlaceFor): Experiment | undefined =>
  experiment ? experimentOfRecipe(experiment, place) : link && placeTargets(link, place);

/** Sets up the step's Experiment and its view, and returns that Experiment. */
export async function openStep({ store, edit }: App, step: Step): Promise<Experiment | undefined> {
  const view = viewOf(step);
  if (!view) return undefined;
  const experiment = experimentOf(step, (product) => placeFor(store.getState().npus, product));
  const { target, element, sweep, viewFields } = parseAddress(
    String(new URLSearchParams({ ...step.fields, view })),
  );
  if (experiment) await edit(() => ({ experiment, recordings: {}, target, element }));
  store.setState((state) => ({
    scale: scaleOfStep(step),
    // The range of an earlier sweep does not belong to this Experiment, which a lesson may send to Sweep.
    sweepFields: { range: {}, isSampled: false, ...sweep, zoomedFrom: [] },
    viewFields: hasFields(view) ? { ...state.viewFields, [view]: viewFields } : state.viewFields,
  }));
  return experiment;
}
