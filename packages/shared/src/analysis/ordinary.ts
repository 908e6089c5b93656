import { type FloatFormat, powerOfTwo, ulpOf } from '../numbers/float-format.ts';
import type { Block, Ordinary } from './diagnose.ts';
import { FLAG } from './flags.ts';
import { binOf, type Tally } from './summary.ts';

// Nearly every element has no diagnosis, so those get a loop of their own, written for the compiler.

interface Measures {
  format: FloatFormat;
  ulps: Float32Array;
  flags: Uint16Array;
  tally: Tally;
}

const reciprocals = new Map<FloatFormat, Float64Array>();

/** 1 / ULP, by the exponent field of a double. */
function reciprocalUlps(format: FloatFormat): Float64Array {
  const table =
    reciprocals.get(format) ??
    new Float64Array(2047).map((_, field) => 1 / ulpOf(format, powerOfTwo(field - 1023)));
  reciprocals.set(format, table);
  return table;
}

/** `sums` gets the total error, the largest, its place, and the number not correctly rounded. */
function loop(
  { input, device, rounded, exact, residual }: Block,
  { format, ulps, flags }: Omit<Measures, 'tally'>,
  limits: Ordinary,
  sums: Float64Array,
  others: Int32Array,
  bins: Uint8Array,
): number {
  const words = new Int32Array(exact.buffer, exact.byteOffset, 2 * exact.length);
  const perUlp = reciprocalUlps(format);
  // The conversions let these stay in registers.
  const inputBelow = +limits.inputBelow;
  const resultBelow = +limits.resultBelow;
  const wrongFlag = FLAG.notCorrectlyRounded | 0;
  let skipped = 0;
  for (let i = 0; i < others.length; i++) {
    const value = device[i];
    const scale = perUlp[(words[2 * i + 1] >> 20) & 0x7ff];
    const steps = Math.abs(value - rounded[i]) * scale;
    if (
      Math.abs(input[i]) < inputBelow &&
      value !== 0 &&
      Math.abs(value) < resultBelow &&
      steps < 1e9 &&
      residual[i] === 0
    ) {
      const error = Math.abs(value - exact[i]) * scale;
      // All ones if it differs. A comparison would be a branch that cannot be predicted.
      const differs = (0 - ((2 * steps) | 0)) >> 31;
      ulps[i] = error;
      flags[i] = differs & wrongFlag;
      bins[i] = binOf(error);
      sums[0] += error;
      sums[3] -= differs;
      if (error > sums[1]) {
        sums[1] = error;
        sums[2] = i;
      }
    } else others[skipped++] = i;
  }
  // Anything more after the loop would throw the compiled code away, block after block.
  return skipped;
}

/** Apart, since a store to an address that is still being worked out holds up every later load. */
function countBins(bins: Uint8Array, histogram: Int32Array): void {
  for (let i = 0; i < bins.length; i++) histogram[bins[i]]++;
}

/** Measures the block's ordinary elements, and returns the places of the others. */
export function measureOrdinary(
  block: Block,
  { format, ulps, flags, tally }: Measures,
  limits: Ordinary,
): Int32Array {
  const { first, count } = block;
  const [sums, others, bins] = [Float64Array.of(0, -1, 0, 0), new Int32Array(count), new Uint8Array(count)];
  const skipped = loop(
    block,
    { format, ulps: ulps.subarray(first), flags: flags.subarray(first) },
    limits,
    sums,
    others,
    bins,
  );
  countBins(bins, tally.histogram);
  tally.histogram[0] -= skipped;
  const [total, max, worst, wrong] = sums;
  tally.addOrdinary(count - skipped, wrong, total, max, first + worst);
  return others.subarray(0, skipped);
}
