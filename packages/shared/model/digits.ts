import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { FULL_INK, PIXELS } from '../src/model/image.ts';
import { createRandomSource } from '../src/tensor/generators.ts';

const SPLIT_SEED = 1;
const HELD_OUT = 1000;

export interface Example {
  pixels: Uint8Array;
  label: number;
}

export type RandomSource = ReturnType<typeof createRandomSource>;

export function shuffle<Item>(items: readonly Item[], source: RandomSource): Item[] {
  const shuffled = [...items];
  for (let i = shuffled.length - 1; i > 0; i--) {
    const other = uniformInt(source, 0, i);
    [shuffled[i], shuffled[other]] = [shuffled[other], shuffled[i]];
  }
  return shuffled;
}

/** The `mnist` package has all the pixels of each digit in one list, as shares of full ink with three decimals. */
export function splitDigits(
  byLabel: readonly (readonly number[])[],
): Record<'training' | 'heldOut', Example[]> {
  const examples = byLabel.flatMap((shares, label) => {
    const pixels = new Uint8Array(shares.map((share) => Math.round(share * FULL_INK)));
    return Array.from({ length: pixels.length / PIXELS }, (_, image) => ({
      pixels: pixels.subarray(image * PIXELS, (image + 1) * PIXELS),
      label,
    }));
  });
  const shuffled = shuffle(examples, createRandomSource(SPLIT_SEED));
  return { heldOut: shuffled.slice(0, HELD_OUT), training: shuffled.slice(HELD_OUT) };
}
