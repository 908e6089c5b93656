import { checkInplaceDtype } from '../catalog/call.ts';
import { readValue } from '../formats/text/read-value.ts';
import { InputError } from '../messages/phrase.ts';
import { allocate, type Elements } from '../numbers/codec.ts';
import { bytesOf, type Dtype, formatOf, isComplex, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { allOrdinals, atConsecutiveOrdinals, atOrdinals, ordinalOf } from '../numbers/ordinal.ts';
import { toComplex, type Value } from '../numbers/value.ts';
import { type Generator, linspace, logspace } from '../tensor/generators.ts';
import { ValueStore } from '../tensor/store.ts';
import { MAX_SAMPLES, type SweepRequest } from './schemas.ts';

/** An 8-byte dtype is sampled, because it has too many values and its reference needs the slow MPFR. */
const DEFAULT_SAMPLES = 2 ** 17;
/** The side is odd, so that a plane around zero has points on both axes, where the branch cuts lie. */
export const PLANE_SIDE = 129;

/** A sweep's inputs have a fixed order, and are the same on every machine that computes them. */
export interface SweepInputs {
  count: number;
  exhaustive: boolean;
  /** Only a complex sweep has a plane. Its inputs go row by row. */
  plane?: { re: number[]; im: number[] };
  at(first: number, length: number): Elements;
}

function storeValues(dtype: Dtype, count: number, valueAt: (index: number) => Value): Elements {
  const elements = allocate(dtype, count);
  new ValueStore(elements).write(0, count, valueAt);
  return elements;
}

/** Rounds the end of a range to the dtype. */
export const inputOfEnd = (dtype: Dtype, text: string): Elements =>
  storeValues(dtype, 1, () => readValue(text));

function ordinalOfEnd(dtype: Dtype, text: string): bigint {
  if (Number.isNaN(readValue(text))) throw new InputError('sweep.nan');
  return ordinalOf(inputOfEnd(dtype, text));
}

function widestEnds(dtype: Dtype): string[] {
  if (isInteger(dtype)) return rangeOf(dtype).map(String);
  const { hasInfinity, max } = formatOf(dtype);
  return hasInfinity ? ['-inf', 'inf'] : [String(-max), String(max)];
}

function ordinalsOf({ dtype, from, to }: SweepRequest): readonly [bigint, bigint] {
  if (from === undefined && to === undefined) return allOrdinals(dtype);
  const [lowest, highest] = widestEnds(dtype);
  const ordinals = [ordinalOfEnd(dtype, from ?? lowest), ordinalOfEnd(dtype, to ?? highest)] as const;
  if (ordinals[0] > ordinals[1])
    throw new InputError('sweep.backwards', { from: from ?? lowest, to: to ?? highest });
  return ordinals;
}

/**
 * Returns a repeatable pseudo-random offset for a sample, as a fraction of 2^64. Without it, every sample
 * would end in the same bits.
 */
function jitter(index: number): bigint {
  const mixed = Math.imul(index ^ (index >>> 15), 0x9e3779b1);
  return BigInt.asUintN(64, BigInt(Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b)) * 0x9e3779b97f4a7c15n);
}

function createRealInputs(request: SweepRequest): SweepInputs {
  const { dtype, samples = bytesOf(dtype) === 8 ? DEFAULT_SAMPLES : MAX_SAMPLES } = request;
  const [low, high] = ordinalsOf(request);
  const valueCount = high - low + 1n;
  const count = valueCount < samples ? Number(valueCount) : samples;
  const exhaustive = valueCount === BigInt(count);

  function ordinalAt(index: number): bigint {
    if (index === 0 || index === count - 1) return index === 0 ? low : high;
    const start = (valueCount * BigInt(index)) / BigInt(count);
    const next = (valueCount * BigInt(index + 1)) / BigInt(count);
    return low + start + (((next - start) * jitter(index)) >> 64n);
  }

  function at(first: number, length: number): Elements {
    if (exhaustive) return atConsecutiveOrdinals(dtype, low + BigInt(first), length);
    return atOrdinals(dtype, length, (i) => ordinalAt(first + i));
  }
  return { count, exhaustive, at };
}

function createPlaneInputs({
  dtype,
  log,
  from = log ? '1e-3' : '-2-2j',
  to = log ? '1e3' : '2+2j',
}: SweepRequest): SweepInputs {
  const a = toComplex(readValue(from));
  const b = toComplex(readValue(to));
  const list = (generate: Generator, length: number): number[] =>
    Array.from({ length }, (_, i) => Number(generate(i)));
  const ratios = log ? list(logspace(Math.abs(a.re), Math.abs(b.re), PLANE_SIDE >> 1), PLANE_SIDE >> 1) : [];
  const square = a.im === 0 && b.im === 0;
  const axis = (low: number, high: number): number[] => {
    if (!(log ? ratios[0] < ratios[1] : low < high)) throw new InputError('sweep.corners', { from, to });
    return log
      ? [...ratios.map((size) => -size).reverse(), 0, ...ratios]
      : list(linspace(low, high, PLANE_SIDE), PLANE_SIDE);
  };
  const plane = { re: axis(a.re, b.re), im: square ? axis(a.re, b.re) : axis(a.im, b.im) };
  const pointAt = (index: number): Value => ({
    re: plane.re[index % PLANE_SIDE],
    im: plane.im[Math.floor(index / PLANE_SIDE)],
  });
  return {
    count: PLANE_SIDE ** 2,
    exhaustive: false,
    plane,
    at: (first, length) => storeValues(dtype, length, (i) => pointAt(first + i)),
  };
}

/** Throws an `InputError` for ends that make no range. */
export function sweepInputs(request: SweepRequest): SweepInputs {
  checkInplaceDtype(request.dtype, request);
  return isComplex(request.dtype) ? createPlaneInputs(request) : createRealInputs(request);
}
