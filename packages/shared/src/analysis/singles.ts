import { FLOAT32, powerOfTwo, ulpOf } from '../numbers/float-format.ts';
import type { Ordinary } from './diagnose.ts';
import { FLAG } from './flags.ts';
import { HISTOGRAM_BINS, type Tally } from './summary.ts';

// Sweeps and large tensors are float32, and nearly all their elements have no diagnosis. Those get one
// fused loop, written for the compiler. It gives what `expectedResults` and `Meter` would.

/** A block's arrays. `exact` is filled in, and the last three are to be. */
export interface Singles {
  input: Float32Array;
  device: Float32Array;
  exact: Float64Array;
  rounded: Float32Array;
  ulps: Float32Array;
  flags: Uint16Array;
}

/** 1 / ULP, by the exponent field of a double. */
const PER_ULP = new Float64Array(2048).map(
  (_, field) => 1 / ulpOf(FLOAT32, powerOfTwo(Math.min(field, 2046) - 1023)),
);

/** By bin, by whether the device is right, and in four copies, so that one count never waits for the last. */
const counts = new Int32Array(HISTOGRAM_BINS * 8);
/** The total error, the largest, and its place. */
const sums = new Float64Array(3);

function loop(
  { input, device, exact, rounded, ulps, flags }: Singles,
  limits: Ordinary,
  others: Int32Array,
): number {
  const words = new Int32Array(exact.buffer, exact.byteOffset, 2 * exact.length);
  const deviceBits = new Int32Array(device.buffer, device.byteOffset, device.length);
  const roundedBits = new Int32Array(rounded.buffer, rounded.byteOffset, rounded.length);
  // Local, and converted, so that they stay in registers.
  const perUlp = PER_ULP;
  const tallies = counts;
  const found = sums;
  const inputBelow = +limits.inputBelow;
  const resultBelow = +limits.resultBelow;
  const wrongFlag = FLAG.notCorrectlyRounded | 0;
  let skipped = 0;
  for (let i = 0; i < input.length; i++) {
    const value = device[i];
    const truth = exact[i];
    const nearest = Math.fround(truth);
    const scale = perUlp[(words[2 * i + 1] >> 20) & 0x7ff];
    const error = Math.abs(value - truth) * scale;
    // Nearer to a tie than this, `Math` cannot decide. NaN and Inf fail these tests too.
    if (
      Math.abs(nearest - truth) * scale < 0.4999998 &&
      error <= 2 ** 24 &&
      Math.abs(input[i]) < inputBelow &&
      value !== 0 &&
      Math.abs(value) < resultBelow
    ) {
      rounded[i] = nearest;
      // All ones if they differ. A comparison would be a branch that cannot be predicted.
      const differs = (Math.clz32(deviceBits[i] ^ roundedBits[i]) - 32) >> 31;
      ulps[i] = error;
      flags[i] = differs & wrongFlag;
      tallies[((32 - Math.clz32((error * (2 - 2 ** -52)) | 0)) << 3) | (differs & 4) | (i & 3)]++;
      found[0] += error;
      if (error > found[1]) {
        found[1] = error;
        found[2] = i;
      }
    } else others[skipped++] = i;
  }
  // Anything more after the loop would throw the compiled code away, block after block.
  return skipped;
}

/** Measures the ordinary elements of the block that starts at `first`, and returns the places of the others in it. */
export function measureSingles(
  block: Singles,
  first: number,
  limits: Ordinary,
  tally: Tally,
  room: Int32Array,
): Int32Array {
  counts.fill(0);
  sums.set([0, -1, 0]);
  const skipped = loop(block, limits, room);
  let wrong = 0;
  for (let at = 0; at < counts.length; at++) {
    tally.histogram[at >> 3] += counts[at];
    if (at & 4) wrong += counts[at];
  }
  tally.addOrdinary(block.input.length - skipped, wrong, sums[0], sums[1], first + sums[2]);
  return room.subarray(0, skipped);
}
