// This file is AssemblyScript. `pnpm wasm` compiles it into src/analysis/measure-wasm.ts.
//
// The functions work on one block of elements, whose arrays are at these places.

const BLOCK = 4096;

export const INPUT: usize = memory.data(8 * BLOCK, 16);
export const DEVICE: usize = memory.data(8 * BLOCK, 16);
export const ROUNDED: usize = memory.data(8 * BLOCK, 16);
export const EXACT: usize = memory.data(8 * BLOCK, 16);
export const RESIDUAL: usize = memory.data(8 * BLOCK, 16);
export const ERRORS: usize = memory.data(8 * BLOCK, 16);
export const ULPS: usize = memory.data(4 * BLOCK, 16);
export const FLAGS: usize = memory.data(4 * BLOCK, 16);
export const UNUSUAL: usize = memory.data(4 * BLOCK, 16);

/** These tables hold the ULP of the output's format and of float64, for each value of a double's exponent field. */
export const SPACINGS: usize = memory.data(8 * 2048, 16);
export const FLOAT64_SPACINGS: usize = memory.data(8 * 2048, 16);

/** `tally` writes the total and the largest error, and adds to the counts of each bin and each flag. */
export const TOTALS: usize = memory.data(8 * 2, 16);
export const HISTOGRAM: usize = memory.data(4 * 32, 16);
export const FLAG_COUNTS: usize = memory.data(4 * 32, 16);

function lookUp(table: usize, values: v128): v128 {
  const low = (i32x4.extract_lane(values, 1) >> 17) & 0x3ff8;
  const high = (i32x4.extract_lane(values, 3) >> 17) & 0x3ff8;
  return v128.load64_lane(table + high, v128.load64_zero(table + low), 1);
}

/** Writes the error of each real element in ULP. A residual is the rest of the exact value, in its own ULP. */
export function findErrors(count: i32): void {
  const zero = f64x2.splat(0);
  const largest = f64x2.splat(f64.MAX_VALUE);
  for (let at = 0; at < count << 3; at += 16) {
    const exact = v128.load(EXACT + at);
    const residual = v128.load(RESIDUAL + at);
    let distance = f64x2.sub(v128.load(DEVICE + at), exact);
    if (v128.any_true(residual)) {
      // A true value just below a power of two has the smaller ULP of the numbers below it.
      const isNearerZero = v128.and(
        f64x2.ne(residual, zero),
        v128.xor(f64x2.gt(residual, zero), f64x2.gt(exact, zero)),
      );
      const lowered = f64x2.mul(exact, f64x2.splat(1 - f64.EPSILON / 2));
      const ulp = lookUp(SPACINGS, v128.bitselect(lowered, exact, isNearerZero));
      const rest = f64x2.mul(residual, f64x2.div(lookUp(FLOAT64_SPACINGS, exact), ulp));
      distance = f64x2.sub(f64x2.div(distance, ulp), rest);
    } else distance = f64x2.div(distance, lookUp(SPACINGS, exact));
    v128.store(ERRORS + at, f64x2.pmin(f64x2.abs(distance), largest));
  }
}

/**
 * Gives `wrongFlag` to each real element that differs from its reference. Lists the elements that are outside the
 * limits, or 0, and returns how many those are.
 */
export function screen(count: i32, above: f64, below: f64, resultBelow: f64, wrongFlag: i32): i32 {
  const zero = f64x2.splat(0);
  const inputAbove = f64x2.splat(above);
  const inputBelow = f64x2.splat(below);
  const largest = f64x2.splat(resultBelow);
  const flag = i32x4.splat(wrongFlag);
  let listed = 0;
  for (let i = 0; i < count; i += 2) {
    const at = i << 3;
    const input = f64x2.abs(v128.load(INPUT + at));
    const device = v128.load(DEVICE + at);
    const isWrong = f64x2.ne(device, v128.load(ROUNDED + at));
    v128.store64_lane(FLAGS + (i << 2), v128.and(i32x4.shuffle(isWrong, isWrong, 0, 2, 0, 2), flag), 0);
    const hasInput = v128.and(f64x2.gt(input, inputAbove), f64x2.lt(input, inputBelow));
    const hasDevice = v128.and(f64x2.ne(device, zero), f64x2.lt(f64x2.abs(device), largest));
    const hasExact = f64x2.lt(f64x2.abs(v128.load(EXACT + at)), largest);
    const ordinary = i64x2.bitmask(v128.and(hasInput, v128.and(hasDevice, hasExact)));
    if (ordinary === 3) continue;
    if (!(ordinary & 1)) store<i32>(UNUSUAL + (listed++ << 2), i);
    if (!(ordinary & 2) && i + 1 < count) store<i32>(UNUSUAL + (listed++ << 2), i + 1);
  }
  return listed;
}

function increment(counts: usize, index: i32): void {
  store<i32>(counts + (index << 2), load<i32>(counts + (index << 2)) + 1);
}

/**
 * Counts the flags and the errors, and stores the errors as float32. An element has no error if that is NaN, or if it
 * has `placeholder`, which is then taken from its flags.
 */
export function tally(count: i32, wrongFlag: i32, placeholder: i32, lastBin: i32): void {
  let total: f64 = 0;
  let largest: f64 = -1;
  let wrong: i64 = 0;
  for (let i = 0; i < count; i++) {
    let error = load<f64>(ERRORS + (i << 3));
    const flags = load<i32>(FLAGS + (i << 2));
    // The processor could not predict a branch on this flag, and most elements have no other.
    wrong += flags & wrongFlag;
    if (flags & ~wrongFlag) {
      for (let rest = flags & ~(wrongFlag | placeholder); rest; rest &= rest - 1)
        increment(FLAG_COUNTS, ctz(rest));
      if (flags & placeholder) error = NaN;
      store<i32>(FLAGS + (i << 2), flags & ~placeholder);
    }
    store<f32>(ULPS + (i << 2), f32(error));
    if (!(error >= 0)) continue;
    total += error;
    if (error > largest) largest = error;
    // A bin ends at a power of two, so the exponent of the double just below the error names it.
    const bin = i32((reinterpret<i64>(error) - 1) >> 52) - 1021;
    increment(HISTOGRAM, min(max(bin, 0), lastBin));
  }
  store<f64>(TOTALS, total);
  store<f64>(TOTALS, largest, 8);
  store<i32>(FLAG_COUNTS + (ctz(wrongFlag) << 2), i32(wrong / wrongFlag));
}
