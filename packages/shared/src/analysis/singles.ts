import { FLOAT32, powerOfTwo, ulpOf } from '../numbers/float-format.ts';
import { FAST_BLOCK } from '../reference/reference.ts';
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

/**
 * The loop works on copies in arrays whose places and lengths the compiler knows, which halves its time.
 * They are in a closure, since bundlers turn a module's constants into variables.
 */
function withFixedArrays() {
  /** 1 / ULP, by the exponent field of a double. */
  const PER_ULP = new Float64Array(2048).map(
    (_, field) => 1 / ulpOf(FLOAT32, powerOfTwo(Math.min(field, 2046) - 1023)),
  );

  const INPUT = new Float32Array(FAST_BLOCK);
  const DEVICE = new Float32Array(FAST_BLOCK);
  const EXACT = new Float64Array(FAST_BLOCK);
  const EXACT_WORDS = new Int32Array(EXACT.buffer);
  const ROUNDED = new Float32Array(FAST_BLOCK);
  const ULPS = new Float32Array(FAST_BLOCK);
  const FLAGS = new Uint16Array(FAST_BLOCK);
  const OTHERS = new Int32Array(FAST_BLOCK);
  /** By bin, by whether the device is wrong, and in four copies, so that one count never waits for the last. */
  const COUNTS = new Int32Array(HISTOGRAM_BINS * 8);
  /** The total error, the largest, and its place. */
  const SUMS = new Float64Array(3);

  function loop(length: number, limits: Ordinary): number {
    // Converted, so that they stay in registers.
    const inputBelow = +limits.inputBelow;
    const resultBelow = +limits.resultBelow;
    const wrongFlag = FLAG.notCorrectlyRounded | 0;
    let total = 0;
    let max = -1;
    let worst = 0;
    let skipped = 0;
    for (let i = 0; i < length; i++) {
      const value = DEVICE[i];
      const exact = EXACT[i];
      const nearest = Math.fround(exact);
      const scale = PER_ULP[(EXACT_WORDS[2 * i + 1] >> 20) & 0x7ff];
      const error = Math.abs(value - exact) * scale;
      // Nearer to a tie than this, `Math` cannot decide. NaN and Inf fail these tests too.
      if (
        Math.abs(nearest - exact) * scale < 0.4999998 &&
        error <= 2 ** 24 &&
        Math.abs(INPUT[i]) < inputBelow &&
        value !== 0 &&
        Math.abs(value) < resultBelow
      ) {
        // A number, because a branch on it could not be predicted.
        const wrong = +(value !== nearest);
        ROUNDED[i] = nearest;
        ULPS[i] = error;
        FLAGS[i] = wrong * wrongFlag;
        COUNTS[((32 - Math.clz32((error * (2 - 2 ** -52)) | 0)) << 3) | (wrong << 2) | (i & 3)]++;
        total += error;
        if (error > max) {
          max = error;
          worst = i;
        }
      } else OTHERS[skipped++] = i;
    }
    SUMS[0] = total;
    SUMS[1] = max;
    SUMS[2] = worst;
    return skipped;
  }

  // V8 drops compiled code that meets a line for the first time, and may keep a slower one for good.
  // These zeros show it the rare branch and the end.
  for (let i = 0; i < 4; i++) loop(64, { inputBelow: 0.5, resultBelow: 0.5 });

  return (block: Singles, first: number, limits: Ordinary, tally: Tally): Int32Array => {
    const { length } = block.input;
    INPUT.set(block.input);
    DEVICE.set(block.device);
    EXACT.set(block.exact);
    COUNTS.fill(0);
    const skipped = loop(length, limits);
    block.rounded.set(ROUNDED.subarray(0, length));
    block.ulps.set(ULPS.subarray(0, length));
    block.flags.set(FLAGS.subarray(0, length));
    let wrong = 0;
    for (let at = 0; at < COUNTS.length; at++) {
      tally.histogram[at >> 3] += COUNTS[at];
      if (at & 4) wrong += COUNTS[at];
    }
    tally.addOrdinary(length - skipped, wrong, SUMS[0], SUMS[1], first + SUMS[2]);
    return OTHERS.slice(0, skipped);
  };
}

/** Measures the ordinary elements of the block that starts at `first`, and returns the places of the others in it. */
export const measureSingles = withFixedArrays();
