import { firstInput } from '../catalog/call.ts';
import { asUnary } from '../catalog/operators.ts';
import { countOf } from '../numbers/codec.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { FUNCTIONS } from '../reference/functions.ts';
import { expectedResults, FAST_BLOCK } from '../reference/unary.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { FastPath } from './family.ts';
import { FLAG, type Flags } from './flags.ts';
import type { Meter } from './meter.ts';
import type { Observation } from './observation.ts';
import { HISTOGRAM_BINS, type SummaryBuilder } from './summary.ts';
import { findDoubts } from './unary-prediction.ts';

// Sweeps and large tensors are float32, and nearly all their elements are ordinary: they have no diagnosis.
// One fused loop, tuned for the compiler, measures those. Its results equal those of `expectedResults` and
// `Meter`.

/** An element whose sizes are within these limits has no mark but a wrong rounding, unless its value is 0. */
interface OrdinaryLimits {
  inputAbove: number;
  inputBelow: number;
  resultBelow: number;
}

/** The caller fills the first three arrays, and the loop fills the others. */
interface Float32Block {
  input: Float32Array;
  device: Float32Array;
  exact: Float64Array;
  rounded: Float32Array;
  ulps: Float32Array;
  flags: Flags;
}

/**
 * The loop works on copies in arrays whose addresses and lengths the compiler knows, which halves its time.
 * The arrays are in a closure, because bundlers turn a module's constants into variables.
 */
function createMeasureOrdinary() {
  /** The table holds 1 / ULP for each value of a double's exponent field. */
  const PER_ULP = new Float64Array(2048).map(
    (_, field) => 1 / FLOAT32.ulpAt(powerOfTwo(Math.min(field, 2046) - 1023)),
  );

  const INPUT = new Float32Array(FAST_BLOCK);
  const DEVICE = new Float32Array(FAST_BLOCK);
  const EXACT = new Float64Array(FAST_BLOCK);
  const EXACT_WORDS = new Int32Array(EXACT.buffer);
  const ROUNDED = new Float32Array(FAST_BLOCK);
  const ULPS = new Float32Array(FAST_BLOCK);
  const FLAGS = new Uint32Array(FAST_BLOCK);
  const OTHERS = new Int32Array(FAST_BLOCK);
  /**
   * The counts are indexed by bin and by whether the device is wrong. Each has four copies, so that an
   * increment never waits for the previous one.
   */
  const COUNTS = new Int32Array(HISTOGRAM_BINS * 8);
  /** The two values are the total error and the largest error. */
  const SUMS = new Float64Array(2);

  function loop(length: number, limits: OrdinaryLimits): number {
    // The conversions let the compiler keep these values in registers.
    const inputAbove = +limits.inputAbove;
    const inputBelow = +limits.inputBelow;
    const resultBelow = +limits.resultBelow;
    const wrongFlag = FLAG.notCorrectlyRounded | 0;
    let total = 0;
    let max = -1;
    let skipped = 0;
    for (let i = 0; i < length; i++) {
      const value = DEVICE[i];
      const exact = EXACT[i];
      const nearest = Math.fround(exact);
      const scale = PER_ULP[(EXACT_WORDS[2 * i + 1] >> 20) & 0x7ff];
      const error = Math.abs(value - exact) * scale;
      // `Math` cannot round a result that is nearer to a tie. NaN and Inf fail these tests too.
      if (
        Math.abs(nearest - exact) * scale < 0.4999998 &&
        error <= 2 ** 24 &&
        Math.abs(INPUT[i]) < inputBelow &&
        Math.abs(INPUT[i]) > inputAbove &&
        value !== 0 &&
        Math.abs(value) < resultBelow
      ) {
        // `wrong` is a number, because the processor could not predict a branch on it.
        const wrong = +(value !== nearest);
        ROUNDED[i] = nearest;
        ULPS[i] = error;
        FLAGS[i] = wrong * wrongFlag;
        COUNTS[((32 - Math.clz32((error * (2 - 2 ** -52)) | 0)) << 3) | (wrong << 2) | (i & 3)]++;
        total += error;
        if (error > max) max = error;
      } else {
        // No error is negative, so the search for the worst element skips this one.
        ULPS[i] = -1;
        OTHERS[skipped++] = i;
      }
    }
    SUMS[0] = total;
    SUMS[1] = max;
    return skipped;
  }

  // V8 discards compiled code when it reaches a line for the first time, and may then keep slower code
  // permanently. These calls on zeros reach the rare branch and the end of the function in advance.
  for (let i = 0; i < 4; i++) loop(64, { inputAbove: -0.5, inputBelow: 0.5, resultBelow: 0.5 });

  return (
    block: Float32Block,
    first: number,
    limits: OrdinaryLimits,
    summaryBuilder: SummaryBuilder,
  ): Int32Array => {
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
      summaryBuilder.histogram[at >> 3] += COUNTS[at];
      if (at & 4) wrong += COUNTS[at];
    }
    const [total, max] = SUMS;
    const findWorst = (): number => first + ULPS.lastIndexOf(Math.fround(max), length - 1);
    summaryBuilder.addOrdinary(length - skipped, wrong, total, max, findWorst);
    return OTHERS.slice(0, skipped);
  };
}

/** Measures the ordinary elements of the block at `first`, and returns the offsets of the others in it. */
const measureOrdinary = createMeasureOrdinary();

function floatsAt({ bytes }: Dense, first: number, count: number): Float32Array {
  return new Float32Array(bytes.buffer, bytes.byteOffset + 4 * first, count);
}

export function createFloat32FastPath(
  observation: Observation,
  meter: Meter,
  reference: Dense,
): FastPath | undefined {
  const operator = asUnary(observation.call.operator);
  const source = firstInput(observation.call);
  const [output] = observation.outputs;
  if (source.dtype !== 'float32' || output.dtype !== 'float32') return undefined;
  const { noneAbove, noneBelow } = findDoubts(observation);
  const limits = {
    inputAbove: noneAbove,
    inputBelow: Math.min(noneBelow, FUNCTIONS[operator].wellConditionedBelow),
    resultBelow: FLOAT32.max,
  };
  const exactBuffer = new Float64Array(Math.min(FAST_BLOCK, countOf(output)));

  async function measureOthers(
    { input, device, rounded }: Float32Block,
    first: number,
    offsets: Int32Array,
  ): Promise<void> {
    const count = offsets.length;
    const bytes = new Uint8Array(new Float32Array(count).map((_, i) => input[offsets[i]]).buffer);
    const expected = await expectedResults(operator, { dtype: 'float32', bytes }, 'float32', 0, count);
    meter.measure(
      { first, count, device: new Float64Array(count).map((_, i) => device[offsets[i]]), ...expected },
      offsets,
    );
    for (let i = 0; i < count; i++) rounded[offsets[i]] = expected.rounded[i];
  }

  return async (first, count) => {
    const input = floatsAt(source, first, count);
    const isOrdinary = (at: number): boolean => Math.abs(input[at]) < limits.inputBelow;
    if (![0, count >> 1, count - 1].some(isOrdinary)) return undefined;
    const block = {
      input,
      device: floatsAt(output, first, count),
      exact: exactBuffer.subarray(0, count),
      rounded: floatsAt(reference, first, count),
      ulps: meter.ulps.subarray(first),
      flags: meter.flags.subarray(first),
    };
    FUNCTIONS[operator].fast(input, block.exact);
    const others = measureOrdinary(block, first, limits, meter.summaryBuilder);
    if (others.length > 0) await measureOthers(block, first, others);
    return { first, count, device: block.device, rounded: block.rounded, exact: block.exact };
  };
}
