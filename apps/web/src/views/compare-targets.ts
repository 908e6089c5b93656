import type { App } from '../state/app.ts';
import { patchTarget, setTargets, type TargetPatch } from '../state/edits/targets.ts';
import { isRefused } from '../state/predict-target.ts';
export const THREE_DTYPES = (['float16', 'bfloat16', 'float32'] as const).map((dtype) => ({
  dtype,
  outDtype: null,
}));

/** Replaces the targets with variations of the first, without those that the catalog expects to fail. */
export async function compareVariations({ store, edit }: App, variations: TargetPatch[]): Promise<void> {
  const { experiment } = store.getState().setup;
  const first = experiment.targets.find((target) => target.kind === 'device');
  if (!first) return;
  const targets = variations.map((patch) => patchTarget(experiment, first, patch));
  const runnable = targets.filter((target) => !isRefused(experiment, target));
  await edit(setTargets(runnable.length > 0 ? runnable : targets));
}
