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

function log10(value: number): number {
  const [mantissa, exponent] = value.toExponential().split('e').map(Number);
  const twos = exponentOf(mantissa);
  const reduced = mantissa / powerOfTwo(twos);
  const ratio = (reduced - 1) / (reduced + 1);
  let series = 0;
  for (let term = 37; term > 0; term -= 2) series = series * ratio * ratio + 1 / term;
  return exponent + (twos * Math.LN2 + 2 * ratio * series) / Math.LN10;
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

/** The values are uniform between the ends, or over the rectangle whose corners are two complex ends. */
export function random(from: Value, to: Value, count: number, seed: number): Generator {
  const parts = typeof from === 'object' || typeof to === 'object' ? 2 : 1;
  const source = xoroshiro128plus(seed);
  // The first numbers of a small seed are not yet well mixed.
  source.jump();
  const draws = new Float64Array(count * parts);
  for (let i = 0; i < draws.length; i++) draws[i] = uniformFloat64(source);
  return generateByParts(from, to, (a, b, index, part) => interpolate(a, b, draws[index * parts + part], 1));
}
