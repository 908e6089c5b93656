import { failureOf } from '../catalog/failure.ts';
import type { Origin } from '../catalog/origin.ts';
import { type DeviceProduct, lacksDtype } from '../catalog/products.ts';
import type { FormulaResult } from '../formula/run.ts';
import { statisticsOf } from '../jobs/statistics.ts';
import { isMinifloat } from '../numbers/dtypes.ts';
import { toDense } from '../tensor/tensor.ts';
import {
  DIGITS,
  type Layer,
  MODEL_FORMULA,
  type Model,
  nameInputs,
  numbersIn,
  storeImages,
} from './network.ts';
import {
  PRECISIONS,
  type Precision,
  prepareLayers,
  type Rounder,
  type RunCall,
  runText,
} from './precisions.ts';

/** A timing repeats the batch for this long, or this many times. */
const TIMING_MS = 200;
const MOST_SAMPLES = 15;

/** A variant is the model in one precision on one device, with its answer for each held-out image. */
export interface Variant {
  precision: Precision;
  rounder: Rounder;
  layers: Layer[];
  answers: (number | undefined)[];
  origin: Origin;
}

function runModel(layers: readonly Layer[], pixels: ArrayLike<number>, run: RunCall): Promise<FormulaResult> {
  const x = storeImages(pixels, layers[0].weights.dtype);
  return runText(MODEL_FORMULA, nameInputs(x, layers), run);
}

function listProbabilities({ outputs }: FormulaResult): number[][] {
  const all = numbersIn(toDense(outputs[0]));
  return Array.from({ length: all.length / DIGITS }, (_, row) => [
    ...all.subarray(row * DIGITS, (row + 1) * DIGITS),
  ]);
}

/** Probabilities with a NaN among them give no digit. */
export function pickDigit(probabilities: readonly number[]): number | undefined {
  const digit = probabilities.indexOf(Math.max(...probabilities));
  return digit < 0 ? undefined : digit;
}

/** Returns the probabilities of the ten digits. */
export const classify = async (
  { layers }: Variant,
  image: ArrayLike<number>,
  run: RunCall,
): Promise<number[]> => listProbabilities(await runModel(layers, image, run))[0];

/** The catalog knows nothing of an unknown chip, so that one is asked, and the CPU rounds only what it refuses. */
function listRounders(precision: Precision, product: DeviceProduct): Rounder[] {
  if (precision === 'float32' || precision === 'float16') return ['none'];
  if (product !== 'unknown' && lacksDtype(product, precision)) return ['cpu'];
  return [isMinifloat(precision) ? 'device' : 'none', 'cpu'];
}

/** Classifies the held-out images in each precision that the device takes. Rejects if it takes none. */
export async function tryPrecisions(model: Model, product: DeviceProduct, run: RunCall): Promise<Variant[]> {
  const variants: Variant[] = [];
  const refusals: unknown[] = [];
  for (const precision of PRECISIONS)
    for (const rounder of listRounders(precision, product)) {
      try {
        const layers = await prepareLayers(model.layers, precision, rounder, run);
        const result = await runModel(layers, model.heldOut.pixels, run);
        const answers = listProbabilities(result).map(pickDigit);
        variants.push({ precision, rounder, layers, answers, origin: result.origin });
        break;
      } catch (error) {
        if (failureOf(error).kind !== 'refused') throw error;
        refusals.push(error);
      }
    }
  if (variants.length === 0) throw refusals[0];
  return variants;
}

/**
 * Returns the median of the device's time for all the held-out images, summed over the steps. Making the variant
 * has loaded its kernels. A simulator reports no such time.
 */
export async function timeVariant(
  { heldOut }: Model,
  { layers }: Variant,
  run: RunCall,
): Promise<{ deviceMs: number; launchBound?: boolean } | undefined> {
  const samples: number[] = [];
  let launchBound: boolean | undefined;
  const end = performance.now() + TIMING_MS;
  do {
    const result = await runModel(layers, heldOut.pixels, run);
    if (result.timings.deviceMs === undefined) return undefined;
    samples.push(result.timings.deviceMs);
    launchBound ||= result.launchBound;
  } while (samples.length < MOST_SAMPLES && performance.now() < end);
  return { deviceMs: statisticsOf(samples).medianMs, launchBound };
}
