import { specOf } from '@aclnn-playground/shared/experiment/experiment';
import { MODEL_FORMULA, nameInputs, storeImages } from '@aclnn-playground/shared/model/network';
import type { Place } from '../../connection/places.ts';
import type { App } from '../../state/app.ts';
import type { Talk } from '../../state/formats/talk-versions.ts';
import { openTargets } from '../open-in-explore.ts';
import type { ModelRun } from './measure-model.ts';

/** Opens the model's formula in Explore, on the digit that is on show. */
export async function openModel(
  app: App,
  place: Place,
  { model, variants }: ModelRun,
  { sample, precision }: Talk,
): Promise<void> {
  if (!sample) return;
  const { rounder, layers } = variants.find((variant) => variant.precision === precision) ?? variants[0];
  // Explore rounds the trained weights to a target's dtype itself, and can then say what that costs.
  const given = nameInputs(storeImages(sample.pixels, 'float32'), rounder === 'none' ? model.layers : layers);
  const inputs = Object.entries(given).map(([name, { dtype, shape, bytes }]) => [
    name,
    specOf({ kind: 'data', name, dtype, shape, bytes }),
  ]);
  const { number } = app.store.getState().talk;
  await openTargets(app, { formula: MODEL_FORMULA, inputs: Object.fromEntries(inputs) }, [
    { kind: 'device', ...place, dtype: layers[0].weights.dtype, outDtype: null, inplace: false },
  ]);
  // The talk is only interrupted, so Back returns to this slide.
  app.setTalk({ number });
}
