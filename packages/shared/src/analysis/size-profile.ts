import { NUMBER_FORMATS } from '../catalog/number-formats.ts';
import { countOf, type Elements, readParts } from '../numbers/codec.ts';
import { partsOf } from '../numbers/dtypes.ts';
import { exponentOf, type FloatFormat, powerOfTwo, roundToMultiple } from '../numbers/float-format.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { forEachBlock, type PaceOptions } from '../pace.ts';

// A scale that is a power of two changes only the exponents. So one pass can sum up, for each exponent, all that
// rounding can do to the significands. Every scale and format is then judged without the tensor.

/** A profile's own values are float64, so it can judge only the narrower formats. */
export const PROFILED_FORMATS = NUMBER_FORMATS.filter(({ format }) => format.width <= FLOAT32.width);

/** These are sums over significands, which lie from 1 to below 2. */
export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

/** A binade holds the sizes from 2^`exponent` to below twice that. */
export interface Binade extends Moments {
  exponent: number;
  /** This many sizes are the power of two itself. */
  powers: number;
  /** The entry at `bits` is the sum of the squared errors of rounding to that many mantissa bits. */
  errors: Float64Array;
  /** For each profiled format, these are the sizes that would overflow if this were its highest binade. */
  overflowing: (Moments & { errors: number })[];
}

export interface SizeProfile {
  /** Each part of a complex element counts as a value. */
  count: number;
  zeros: number;
  nonFinite: number;
  /** The lowest binade comes first, and none is empty. */
  binades: Binade[];
}

const BLOCK = 2 ** 14;
const STEPS = Float64Array.from({ length: FLOAT32.mantissaBits + 1 }, (_, bits) => powerOfTwo(-bits));
/** A subnormal float64 becomes normal when it is multiplied by 2 to this power. */
const SUBNORMAL_SHIFT = 64;

function describeTop({ max, ulpAt, overflows }: FloatFormat) {
  const power = powerOfTwo(exponentOf(max));
  return { power, largest: max / power, step: ulpAt(max) / power, overflows };
}
const TOPS = PROFILED_FORMATS.map(({ format }) => describeTop(format));

const createBinade = (exponent: number): Binade => ({
  exponent,
  count: 0,
  sum: 0,
  squares: 0,
  powers: 0,
  errors: new Float64Array(STEPS.length),
  overflowing: TOPS.map(() => ({ count: 0, sum: 0, squares: 0, errors: 0 })),
});

function addToMoments(moments: Moments, significand: number): void {
  moments.count++;
  moments.sum += significand;
  moments.squares += significand * significand;
}

function squareError(significand: number, step: number): number {
  const error = roundToMultiple(significand, step) - significand;
  return error * error;
}

function addToBinade(binade: Binade, significand: number): void {
  addToMoments(binade, significand);
  if (significand === 1) binade.powers++;
  for (let bits = 0; bits < STEPS.length; bits++)
    binade.errors[bits] += squareError(significand, STEPS[bits]);
  for (let i = 0; i < TOPS.length; i++) {
    const { power, largest, step, overflows } = TOPS[i];
    if (significand <= largest || !overflows(significand * power)) continue;
    addToMoments(binade.overflowing[i], significand);
    binade.overflowing[i].errors += squareError(significand, step);
  }
}

export async function profileSizes(elements: Elements, options?: PaceOptions): Promise<SizeProfile> {
  const parts = partsOf(elements.dtype);
  const profile = { count: countOf(elements) * parts, zeros: 0, nonFinite: 0 };
  const binades = new Map<number, Binade>();

  function add(size: number): void {
    const shift = exponentOf(size) === -1023 ? SUBNORMAL_SHIFT : 0;
    const exponent = exponentOf(size * powerOfTwo(shift)) - shift;
    let binade = binades.get(exponent);
    if (!binade) {
      binade = createBinade(exponent);
      binades.set(exponent, binade);
    }
    addToBinade(binade, size / powerOfTwo(exponent));
  }

  const buffer = new Float64Array(BLOCK * parts);
  function addBlock(first: number, length: number): void {
    for (const value of readParts(elements, first, buffer.subarray(0, length * parts))) {
      if (value === 0) profile.zeros++;
      else if (Number.isFinite(value)) add(Math.abs(value));
      else profile.nonFinite++;
    }
  }

  await forEachBlock(countOf(elements), BLOCK, addBlock, options);
  return { ...profile, binades: [...binades.values()].sort((a, b) => a.exponent - b.exponent) };
}
