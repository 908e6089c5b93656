import { CUBE_MATH } from '../../catalog/accumulating/matmul.ts';
import { phrase } from '../../messages/any-phrase.ts';
import { powerOfTwo } from '../../numbers/float-format.ts';
import { FLOAT16, FLOAT32 } from '../../numbers/ieee.ts';
import { type Adder, CUBE_TERMS, type CubeSetting, inconclusive, type Lab, placeTerms } from './lab.ts';
import { countBits, findRounding, findWidth } from './roundings.ts';
import type { Observed } from './schema.ts';

// These experiments follow Fasi, Higham, Mikaitis and Pranesh, "Numerical behavior of NVIDIA tensor cores"
// (2021). aclnnMatmul has no addend, so a sum so far is made from terms in an earlier block.

const FLOAT16_CUBE: CubeSetting = { dtype: 'float16' };
export const HF32_CUBE: CubeSetting = { dtype: 'float32', cubeMathType: CUBE_MATH.USE_HF32 };
/** Terms from this place on are in a later block than those at the start. */
const LATER = 48;
const HALF_ULP = powerOfTwo(-24);

const yesOrNo = (value: boolean): Observed => ({ value, answer: phrase(value ? 'trait.yes' : 'trait.no') });

/** A CANN may round the result to 16 bits and only then cast it. That would pass for a narrow accumulator. */
async function openAccumulator(lab: Lab, setting: CubeSetting = FLOAT16_CUBE): Promise<Adder> {
  const adder = lab.cubeAdder(setting);
  const small = powerOfTwo(-12);
  const [sum] = await adder.add([[1, small]]);
  if (sum !== 1 + small) throw inconclusive('inconclusive.narrowResult');
  return adder;
}

/** The product is a normal number of float16, so that only the input can have been flushed. */
export async function keepsSubnormals(lab: Lab): Promise<Observed> {
  const [product] = await lab.multiply([[[powerOfTwo(-24), powerOfTwo(12)]]], FLOAT16_CUBE);
  if (product !== 0 && product !== powerOfTwo(-12)) throw inconclusive('inconclusive.unexpected');
  return yesOrNo(product !== 0);
}

export async function hasExactProducts(lab: Lab): Promise<Observed> {
  await openAccumulator(lab);
  const factor = 1 - powerOfTwo(-11);
  const [product] = await lab.multiply([[[factor, factor]]], FLOAT16_CUBE);
  return yesOrNo(product === factor * factor);
}

/** A block starts at each place for which `startsBlock` is true. The first of those tests is for place 2. */
function findPeriod(startsBlock: readonly boolean[]): Observed {
  if (startsBlock.every(Boolean)) return { value: 1, answer: phrase('trait.block', { count: 1 }) };
  const first = startsBlock.indexOf(true) + 2;
  if (first < 2)
    return { value: CUBE_TERMS, atLeast: true, answer: phrase('trait.blockAtLeast', { count: CUBE_TERMS }) };
  if (startsBlock.some((starts, i) => starts !== ((i + 2) % first === 0)))
    throw inconclusive('inconclusive.block');
  return { value: first, answer: phrase('trait.block', { count: first }) };
}

/** Two halves of a unit in the last place make a whole one only if they meet before they are rounded. */
export async function findBlock(lab: Lab, setting: CubeSetting): Promise<Observed> {
  const adder = await openAccumulator(lab, setting);
  const places = Array.from({ length: CUBE_TERMS - 2 }, (_, i) => i + 2);
  const haveMet = (sum: number): boolean => sum === 1 + 2 * HALF_ULP;
  const afterOne = await adder.add(
    places.map((at) => placeTerms([0, 1], [at - 1, HALF_ULP], [at, HALF_ULP])),
  );
  if (afterOne.some(haveMet)) return findPeriod(afterOne.map((sum) => !haveMet(sum)));
  // The cube drops the halves beside a 1. They then survive only where the 1 is in a later block.
  const beforeOne = await adder.add(
    places.map((at) => placeTerms([at - 2, HALF_ULP], [at - 1, HALF_ULP], [at, 1])),
  );
  if (!beforeOne.some(haveMet)) throw inconclusive('inconclusive.block');
  return findPeriod(beforeOne.map(haveMet));
}

async function hasBlockOf(lab: Lab, least: number): Promise<boolean> {
  return Number((await findBlock(lab, FLOAT16_CUBE)).value) >= least;
}

/** In a block of two, the first of the three terms arrives as the sum so far. */
const findKeptBits = async (lab: Lab): Promise<Observed> =>
  findWidth(await openAccumulator(lab), powerOfTwo(24), 48, [[0, 2, 3]]);

export async function findAlignment(lab: Lab): Promise<Observed> {
  const kept = await findKeptBits(lab);
  // Single products meet only in the accumulator, so its width is all that shows.
  if (kept.value === FLOAT32.mantissaBits && !(await hasBlockOf(lab, 2)))
    throw inconclusive('inconclusive.shortBlock');
  return kept;
}

export async function findCubeRounding(lab: Lab): Promise<Observed> {
  const adder = await openAccumulator(lab);
  const find = (toTerms: (large: number, small: number) => number[]): Promise<Observed> =>
    findRounding(FLOAT32.mantissaBits, (pairs) => adder.add(pairs.map((pair) => toTerms(...pair))));
  const kept = Number((await findKeptBits(lab)).value);
  // A block that keeps few bits cuts the small term off before any rounding. So the large one is made of three
  // parts, which are small enough to leave it whole.
  if (kept < FLOAT32.mantissaBits + 2 && (await hasBlockOf(lab, 2)))
    return find((large, small) =>
      placeTerms([0, large / 4], [1, small], [LATER, 0.375 * large], [LATER + 1, 0.375 * large]),
    );
  // The small term is tried in the large one's block, and in a later one.
  const together = await find((large, small) => [large, small]);
  const apart = await find((large, small) => placeTerms([0, large], [LATER, small]));
  if (apart.value !== together.value) throw inconclusive('inconclusive.rounding');
  return together;
}

/** A cube that cuts terms off beside the largest can give a larger result for a smaller sum. */
export async function isMonotonic(lab: Lab): Promise<Observed> {
  const halves = [0, 1, 2, 3].map((i) => [LATER + i, HALF_ULP] as const);
  const belowOne = [1 - powerOfTwo(-11), powerOfTwo(-11) - powerOfTwo(-22), 3 * HALF_ULP];
  const adder = await openAccumulator(lab);
  const [larger, smaller] = await adder.add([
    placeTerms([0, 1], ...halves),
    placeTerms(...belowOne.entries(), ...halves),
  ]);
  return yesOrNo(smaller <= larger);
}

export async function keepsCarries(lab: Lab): Promise<Observed> {
  if (!(await hasBlockOf(lab, 4))) throw inconclusive('inconclusive.shortBlock');
  const earlier = [
    [0, 1],
    [1, 6 * HALF_ULP],
  ] as const;
  const places = [0, 1, 2, 3];
  const lists = places.map((small) =>
    placeTerms(...earlier, ...places.map((i) => [LATER + i, i === small ? 2 * HALF_ULP : 1] as const)),
  );
  const sums = await lab.cubeAdder(FLOAT16_CUBE).add(lists);
  return yesOrNo(sums.every((sum) => sum === 4 + 8 * HALF_ULP));
}

export const findOutputRounding = (lab: Lab): Promise<Observed> =>
  findRounding(FLOAT16.mantissaBits, lab.cubeAdder({ dtype: 'float16', outDtype: 'float16' }).add);

export async function findHf32Bits(lab: Lab): Promise<Observed> {
  const values = Array.from({ length: FLOAT32.mantissaBits }, (_, i) => 1 + powerOfTwo(-1 - i));
  const products = await lab.cubeAdder(HF32_CUBE).add(values.map((value) => [value]));
  return countBits(values.map((value, i) => products[i] === value));
}

export async function findHf32Rounding(lab: Lab): Promise<Observed> {
  const bits = Number((await findHf32Bits(lab)).value);
  // The test values lie a quarter of a step apart, and must be float32 numbers themselves.
  if (bits > FLOAT32.mantissaBits - 2) throw inconclusive('inconclusive.notRounded');
  return findRounding(bits, (pairs) => lab.cubeAdder(HF32_CUBE).add(pairs.map(([a, b]) => [a + b])));
}
