import type { ByteSource } from '../formats/byte-source.ts';
import { readFile } from '../formats/read-file.ts';
import { inputError } from '../messages/any-phrase.ts';
import { allocate, countOf, partsAt, writeParts } from '../numbers/codec.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import type { Shape } from '../tensor/shape.ts';
import { type Dense, type Tensor, toTensor } from '../tensor/tensor.ts';
import { FULL_INK, PIXELS } from './image.ts';

/** Each row of `x` is an image, and each row of the result has the probabilities of the ten digits. */
export const MODEL_FORMULA = `h1 = relu(x @ w1 + b1)
h2 = relu(h1 @ w2 + b2)
softmax(h2 @ w3 + b3, dim=-1)`;

export const DIGITS = 10;
/** These are the widths of the input and of each layer's output. */
export const WIDTHS = [PIXELS, 64, 64, DIGITS];

export interface Layer {
  /** Each column belongs to one output. */
  weights: Dense;
  biases: Dense;
}

export interface Model {
  layers: Layer[];
  /** The training has seen none of these images. Each has `PIXELS` bytes. */
  heldOut: { pixels: Uint8Array; labels: Uint8Array };
}

export const numbersIn = (dense: Dense): Float64Array => partsAt(dense, 0, countOf(dense));

export function storeNumbers(numbers: ArrayLike<number>, dtype: Dtype, shape: Shape): Tensor {
  const elements = allocate(dtype, numbers.length);
  writeParts(elements, 0, numbers);
  return toTensor({ ...elements, shape });
}

/** Gives the formula's `x`, whose values go from 0 to 1. */
export function storeImages(pixels: ArrayLike<number>, dtype: Dtype): Tensor {
  const values = new Float64Array(pixels).map((pixel) => pixel / FULL_INK);
  return storeNumbers(values, dtype, [pixels.length / PIXELS, PIXELS]);
}

export const nameWeights = (layer: number): string => `w${layer + 1}`;
export const nameBiases = (layer: number): string => `b${layer + 1}`;

/** Gives the formula's inputs by their names. */
export function nameInputs(x: Dense, layers: readonly Layer[]): Record<string, Dense> {
  const named = layers.flatMap(({ weights, biases }, layer) => [
    [nameWeights(layer), weights],
    [nameBiases(layer), biases],
  ]);
  return { x, ...Object.fromEntries(named) };
}

/** Reads the .npz file that `pnpm model` writes. */
export async function readModel(file: ByteSource): Promise<Model> {
  async function read(tensor: string): Promise<Dense> {
    const content = await readFile(file, { tensor });
    if (content.kind !== 'data') throw inputError('file.damaged', { name: file.name, format: '.npz' });
    return content;
  }
  const layers = WIDTHS.slice(1).map(async (_, layer) => ({
    weights: await read(nameWeights(layer)),
    biases: await read(nameBiases(layer)),
  }));
  return {
    layers: await Promise.all(layers),
    heldOut: { pixels: (await read('images')).bytes, labels: (await read('labels')).bytes },
  };
}
