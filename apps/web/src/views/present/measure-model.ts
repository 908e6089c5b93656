import { PRODUCTS } from '@aclnn-playground/shared/catalog/products';
import modelUrl from '@aclnn-playground/shared/digits.npz?url';
import { inMemory } from '@aclnn-playground/shared/formats/byte-source';
import { classify, timeVariant, tryPrecisions, type Variant } from '@aclnn-playground/shared/model/classify';
import { PIXELS, paintDigit } from '@aclnn-playground/shared/model/image';
import { type Model, readModel } from '@aclnn-playground/shared/model/network';
import { countBytes } from '@aclnn-playground/shared/model/precisions';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { createError } from '../../locales/i18n.ts';
import type { Choices } from '../../state/formats/presenter.ts';
import type { ModelFigures, PrecisionFigures, Sample } from '../../state/formats/talk-versions.ts';
import type { TalkDevice } from './talk-device.ts';

export interface ModelRun {
  model: Model;
  variants: Variant[];
  figures: ModelFigures;
}

let loaded: Model | undefined;

/** The file is fetched, since a browser never tries a failed import again. */
async function loadModel(): Promise<Model> {
  const response = await fetch(modelUrl).catch(() => undefined);
  if (!response?.ok) throw createError('talk.noModelFile');
  return readModel(inMemory('digits.npz', new Uint8Array(await response.arrayBuffer())));
}

export async function measureModel({ product, run }: TalkDevice): Promise<ModelRun> {
  loaded ??= await loadModel();
  const model = loaded;
  const { layers, heldOut } = model;
  const variants = await tryPrecisions(model, product, run);
  const precisions = variants.map(({ precision, rounder, answers }) => ({
    precision,
    rounder,
    bytes: countBytes(layers, precision),
    correct: answers.filter((answer, image) => answer === heldOut.labels[image]).length,
    changed: answers.filter((answer, image) => answer !== variants[0].answers[image]).length,
  }));
  const figures = {
    parameters: layers.reduce(
      (sum, { weights, biases }) => sum + sizeOf(weights.shape) + sizeOf(biases.shape),
      0,
    ),
    images: heldOut.labels.length,
    narrowsFloat32: (product !== 'unknown' && !PRODUCTS[product].hf32Bits) || undefined,
    undocumented: variants[0].origin.undocumented,
    precisions,
  };
  return { model, variants, figures };
}

/** Returns the figures with the speed of each precision. */
export async function timeModel(
  { run }: TalkDevice,
  { model, variants, figures }: ModelRun,
): Promise<ModelFigures> {
  const precisions: PrecisionFigures[] = [];
  for (const [index, variant] of variants.entries())
    precisions.push({ ...figures.precisions[index], speed: await timeVariant(model, variant, run) });
  return { ...figures, precisions };
}

/** Returns what is on the pad, as yet without answers. */
export function createSample({ heldOut }: Model, pad: Choices['pad']): Sample | undefined {
  if (pad === null) return undefined;
  if (typeof pad !== 'number') return { pixels: paintDigit(pad), strokes: pad, probabilities: {} };
  const image = pad % heldOut.labels.length;
  const pixels = [...heldOut.pixels.subarray(image * PIXELS, (image + 1) * PIXELS)];
  return { pixels, label: heldOut.labels[image], probabilities: {} };
}

/** All the precisions answer, so that the switch also works in a saved talk. */
export async function classifySample(
  { run }: TalkDevice,
  { variants }: ModelRun,
  sample: Sample,
): Promise<Sample> {
  const answers = await Promise.all(
    variants.map(
      async (variant) => [variant.precision, await classify(variant, sample.pixels, run)] as const,
    ),
  );
  // JSON cannot hold a NaN, which is no answer anyway.
  const finite = answers.filter(([, probabilities]) => probabilities.every(Number.isFinite));
  return { ...sample, probabilities: Object.fromEntries(finite) };
}

/** Returns the next held-out image. A hard one is an image on which the precisions disagree. */
export function pickImage({ model, variants }: ModelRun, after: number, isHard: boolean): number {
  const images = [...model.heldOut.labels.keys()];
  const hard = images.filter((image) =>
    variants.some(({ answers }) => answers[image] !== variants[0].answers[image]),
  );
  const wanted = isHard && hard.length > 0 ? hard : images;
  return wanted.find((image) => image > after) ?? wanted[0];
}
