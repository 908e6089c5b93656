import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { InputError } from '../messages/phrase.ts';
import { exponentOf, powerOfTwo } from '../numbers/float-format.ts';
import { toComplex, type Value } from '../numbers/value.ts';

// A link stores a generator's parameters, not its values. So the generators use only + - * /, which every
// engine rounds alike, and their results must never change.

export type Generator = (index: number) => Value;

/** Divides only once, at the end, so that 0.74 in a range from -1 to 1 is the float64 nearest to 0.74. */
function interpolate(from: number, to: number, step: number, steps: number): number {
  if (step === 0) return from;
  if (step === steps) return to;
  const value = (from * (steps - step) + to * step) / steps;
  return Number.isFinite(value) ? value : from * (1 - step / steps) + to * (step / steps);
}

/** Applies `generate` to the real parts and, where an end is complex, to the imaginary parts. */
function generateByParts(
  from: Value,
  to: Value,
  generate: (from: number, to: number, index: number, part: number) => number,
): Generator {
  const a = toComplex(from);
  const b = toComplex(to);
  if (![a.re, a.im, b.re, b.im].every(Number.isFinite)) throw new InputError('generator.finite');
  if (typeof from !== 'object' && typeof to !== 'object') return (index) => generate(a.re, b.re, index, 0);
  return (index) => ({ re: generate(a.re, b.re, index, 0), im: generate(a.im, b.im, index, 1) });
}

export function linspace(from: Value, to: Value, count: number): Generator {
  if (typeof from === 'bigint' || typeof to === 'bigint') {
    const [a, b] = [from, to].map((end) =>
      typeof end === 'number' && Number.isInteger(end) ? BigInt(end) : end,
    );
    if (typeof a === 'bigint' && typeof b === 'bigint') {
      return (index) => a + ((b - a) * BigInt(index)) / BigInt(Math.max(count - 1, 1));
    }
  }
  return generateByParts(from, to, (a, b, index) => interpolate(a, b, index, count - 1));
}

/** Returns the natural logarithm of a positive, normal float64. */
function ln(value: number): number {
  const twos = exponentOf(value);
  const reduced = value / powerOfTwo(twos);
  const ratio = (reduced - 1) / (reduced + 1);
  let series = 0;
  for (let term = 37; term > 0; term -= 2) series = series * ratio * ratio + 1 / term;
  return twos * Math.LN2 + 2 * ratio * series;
}

function log10(value: number): number {
  const [mantissa, exponent] = value.toExponential().split('e').map(Number);
  return exponent + ln(mantissa) / Math.LN10;
}

const POWERS_OF_TEN = Array.from({ length: 633 }, (_, i) => Number(`1e${i - 324}`));

function pow10(exponent: number): number {
  const whole = Math.min(308, Math.round(exponent));
  const rest = (exponent - whole) * Math.LN10;
  let series = 1;
  for (let term = 20; term > 0; term--) series = 1 + (series * rest) / term;
  return POWERS_OF_TEN[whole + 324] * series;
}

export function logspace(from: Value, to: Value, count: number): Generator {
  const a = toComplex(from);
  const b = toComplex(to);
  if (Math.sign(a.re) !== Math.sign(b.re) || Math.sign(a.im) !== Math.sign(b.im) || (!a.re && !a.im)) {
    throw new InputError('generator.logEnds');
  }
  const exponents = [
    [a.re, b.re],
    [a.im, b.im],
  ].map((ends) => ends.map((end) => log10(Math.abs(end))));
  return generateByParts(from, to, (start, end, index, part) => {
    if (index === 0 || start === end) return start;
    if (index === count - 1) return end;
    return Math.sign(start) * pow10(interpolate(exponents[part][0], exponents[part][1], index, count - 1));
  });
}

type RandomSource = ReturnType<typeof xoroshiro128plus>;

export function createRandomSource(seed: number): RandomSource {
  const source = xoroshiro128plus(seed);
  // The first numbers of a small seed are not yet well mixed.
  source.jump();
  return source;
}

/** The values are uniform between the ends, or over the rectangle whose corners are two complex ends. */
export function random(from: Value, to: Value, count: number, seed: number): Generator {
  const parts = typeof from === 'object' || typeof to === 'object' ? 2 : 1;
  const source = createRandomSource(seed);
  const draws = new Float64Array(count * parts);
  for (let i = 0; i < draws.length; i++) draws[i] = uniformFloat64(source);
  return generateByParts(from, to, (a, b, index, part) => interpolate(a, b, draws[index * parts + part], 1));
}

/** Draws a standard normal value as a ratio of two uniform ones, by Leva's method. It needs no square root. */
function drawNormal(source: RandomSource): number {
  for (;;) {
    const u = 1 - uniformFloat64(source);
    const v = 1.7156 * (uniformFloat64(source) - 0.5);
    // Two ellipses decide 99 of 100 points without the logarithm.
    const x = u - 0.449871;
    const y = Math.abs(v) + 0.386595;
    const distance = x * x + y * (0.196 * y - 0.25472 * x);
    if (distance < 0.27597) return v / u;
    if (distance <= 0.27846 && v * v <= -4 * u * u * ln(u)) return v / u;
  }
}

/** With a complex mean, each part is drawn by itself, with the whole standard deviation. */
function drawParts(mean: Value, deviation: Value, count: number, seed: number): Float64Array {
  const { re, im } = toComplex(mean);
  if (!Number.isFinite(re) || !Number.isFinite(im)) throw new InputError('generator.mean');
  const scale = typeof deviation === 'object' ? Number.NaN : Number(deviation);
  if (!Number.isFinite(scale) || scale < 0) throw new InputError('generator.deviation');
  const centres = typeof mean === 'object' ? [re, im] : [re];
  const source = createRandomSource(seed);
  const parts = new Float64Array(count * centres.length);
  for (let i = 0; i < parts.length; i++) parts[i] = centres[i % centres.length] + scale * drawNormal(source);
  return parts;
}

function readParts(parts: Float64Array, mean: Value): Generator {
  if (typeof mean !== 'object') return (index) => parts[index];
  return (index) => ({ re: parts[2 * index], im: parts[2 * index + 1] });
}

export function normal(mean: Value, deviation: Value, count: number, seed: number): Generator {
  const parts = drawParts(mean, deviation, count, seed);
  for (let i = 0; i < parts.length; i++)
    if (!Number.isFinite(parts[i])) throw new InputError('generator.normalRange');
  return readParts(parts, mean);
}

/** Within this exponent, e^x is a normal float64. */
const MAX_EXPONENT = 708;
// ln 2 is split in two, so that a whole multiple of the first part is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const RECIPROCALS = Float64Array.from({ length: 14 }, (_, term) => 1 / term);

function exp(exponent: number): number {
  const twos = Math.round(exponent / Math.LN2);
  const rest = exponent - twos * LN2_HIGH - twos * LN2_LOW;
  let series = 1;
  for (let term = RECIPROCALS.length - 1; term > 0; term--) series = 1 + series * (rest * RECIPROCALS[term]);
  return series * powerOfTwo(twos);
}

/** The mean and the standard deviation are those of the values' natural logarithm, as in NumPy and PyTorch. */
export function lognormal(mean: Value, deviation: Value, count: number, seed: number): Generator {
  const parts = drawParts(mean, deviation, count, seed);
  for (let i = 0; i < parts.length; i++) {
    if (Math.abs(parts[i]) > MAX_EXPONENT)
      throw new InputError('generator.lognormalRange', { max: MAX_EXPONENT });
    parts[i] = exp(parts[i]);
  }
  return readParts(parts, mean);
}
