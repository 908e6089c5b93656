import { phrase } from '../../messages/any-phrase.ts';
import { powerOfTwo, roundToMultiple, spacingAt } from '../../numbers/float-format.ts';
import { FLOAT32 } from '../../numbers/ieee.ts';
import { type Adder, inconclusive, placeTerms } from './lab.ts';
import type { Observed } from './schema.ts';

/** Each function takes a number of steps that need not be whole, and rounds it. */
const MODES = {
  nearestEven: (steps: number) => roundToMultiple(steps, 1),
  nearestAway: (steps: number) => Math.sign(steps) * Math.round(Math.abs(steps)),
  towardZero: Math.trunc,
  up: Math.ceil,
  down: Math.floor,
};
export type RoundingMode = keyof typeof MODES;
export const ROUNDING_MODES = Object.keys(MODES) as RoundingMode[];

export function roundWith(mode: RoundingMode, value: number, fractionBits: number): number {
  const step = spacingAt(value, FLOAT32.minExponent, fractionBits);
  return MODES[mode](value / step) * step;
}

/** These parts of a step lie below, at and above a tie, and at a tie beside an odd number. */
const FRACTIONS = [0.25, 0.5, 0.75, 1.5];

/** `add` gets pairs of a power of two and a small rest. It returns what the device makes of their sums. */
export async function findRounding(
  fractionBits: number,
  add: (pairs: [number, number][]) => Promise<number[]>,
): Promise<Observed> {
  const pairs = [1, -1].flatMap((sign) =>
    FRACTIONS.map((part): [number, number] => [sign, sign * part * powerOfTwo(-fractionBits)]),
  );
  const results = await add(pairs);
  const mode = ROUNDING_MODES.find((one) =>
    pairs.every(([a, b], i) => results[i] === roundWith(one, a + b, fractionBits)),
  );
  if (!mode) throw inconclusive('inconclusive.rounding');
  return { value: mode, answer: phrase(`rounding.${mode}`) };
}

/** `survives` says, for 1, 2, 3 and more bits, whether a term that far below another came through. */
export function countBits(survives: readonly boolean[]): Observed {
  const firstLost = survives.indexOf(false);
  if (firstLost < 0)
    return {
      value: survives.length,
      atLeast: true,
      answer: phrase('trait.bitsAtLeast', { count: survives.length }),
    };
  if (firstLost === 0 || survives.includes(true, firstLost)) throw inconclusive('inconclusive.width');
  return { value: firstLost, answer: phrase('trait.bits', { count: firstLost }) };
}

const ARRANGEMENTS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/**
 * Adds a large term, its negative and a small one, in every arrangement on each list of three places. The large
 * one is a little above `power`, since a sum just below a power of two would have a bit to spare.
 */
export async function findWidth(
  adder: Adder,
  power: number,
  mostBits: number,
  placesList: readonly number[][],
): Promise<Observed> {
  const large = 1.25 * power;
  const smalls = Array.from({ length: mostBits }, (_, i) => power * powerOfTwo(-1 - i));
  const layouts = placesList.flatMap((places) => ARRANGEMENTS.map((order) => order.map((at) => places[at])));
  const sums = await adder.add(
    smalls.flatMap((small) => layouts.map(([a, b, c]) => placeTerms([a, large], [b, -large], [c, small]))),
  );
  return countBits(
    smalls.map((small, i) =>
      sums.slice(i * layouts.length, (i + 1) * layouts.length).every((sum) => sum === small),
    ),
  );
}
