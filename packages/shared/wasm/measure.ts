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

/** Returns the entries of a table for the exponents of the two doubles at this address. */
function lookUp(table: usize, address: usize): v128 {
  const low = (load<u16>(address, 6) & 0x7ff0) >> 1;
  const high = (load<u16>(address, 14) & 0x7ff0) >> 1;
  return v128.load64_lane(table + high, v128.load64_zero(table + low), 1);
}

/** Writes the error of each real element in ULP. A residual is the rest of the exact value, in its own ULP. */
export function findErrors(count: i32): void {
  const zero = f64x2.splat(0);
  const largest = f64x2.splat(f64.MAX_VALUE);
  for (let at = 0; at < count << 3; at += 16) {
    const exact = v128.load(at, EXACT);
    const residual = v128.load(at, RESIDUAL);
    let distance = f64x2.sub(v128.load(at, DEVICE), exact);
    if (v128.any_true(residual)) {
      // A true value just below a power of two has the smaller ULP of the numbers below it.
      const isNearerZero = v128.and(
        f64x2.ne(residual, zero),
        v128.xor(f64x2.gt(residual, zero), f64x2.gt(exact, zero)),
      );
      const lowered = f64x2.mul(exact, f64x2.splat(1 - f64.EPSILON / 2));
      v128.store(at, v128.bitselect(lowered, exact, isNearerZero), ERRORS);
      const ulp = lookUp(SPACINGS, ERRORS + at);
      const rest = f64x2.mul(residual, f64x2.div(lookUp(FLOAT64_SPACINGS, EXACT + at), ulp));
      distance = f64x2.sub(f64x2.div(distance, ulp), rest);
    } else distance = f64x2.div(distance, lookUp(SPACINGS, EXACT + at));
    v128.store(at, f64x2.pmin(f64x2.abs(distance), largest), ERRORS);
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
    const input = f64x2.abs(v128.load(at, INPUT));
    const device = v128.load(at, DEVICE);
    const isWrong = f64x2.ne(device, v128.load(at, ROUNDED));
    v128.store64_lane(FLAGS + (i << 2), v128.and(i32x4.shuffle(isWrong, isWrong, 0, 2, 0, 2), flag), 0);
    const hasInput = v128.and(f64x2.gt(input, inputAbove), f64x2.lt(input, inputBelow));
    const hasDevice = v128.and(f64x2.ne(device, zero), f64x2.lt(f64x2.abs(device), largest));
    const hasExact = f64x2.lt(f64x2.abs(v128.load(at, EXACT)), largest);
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

/** An element with `placeholder` loses that flag and its error. */
function countFlags(i: i32, wrongFlag: i32, placeholder: i32): void {
  const flags = load<i32>(FLAGS + (i << 2));
  for (let rest = flags & ~(wrongFlag | placeholder); rest; rest &= rest - 1)
    increment(FLAG_COUNTS, ctz(rest));
  if (flags & placeholder) store<f64>(ERRORS + (i << 3), NaN);
  store<i32>(FLAGS + (i << 2), flags & ~placeholder);
}

function withoutNan(errors: v128): v128 {
  return v128.and(errors, f64x2.eq(errors, errors));
}

/** Counts the flags and the errors, and stores the errors as float32. A NaN counts in the bin after `lastBin`. */
export function tally(count: i32, wrongFlag: i32, placeholder: i32, lastBin: i32): void {
  for (let i = count; i & 3; i++) {
    store<f64>(ERRORS + (i << 3), NaN);
    store<i32>(FLAGS + (i << 2), 0);
  }
  const wrongFlags = i32x4.splat(wrongFlag);
  let wrong = i32x4.splat(0);
  for (let i = 0; i < count; i += 4) {
    const flags = v128.load(i << 2, FLAGS);
    // The processor could not predict a branch on this flag, and most elements have no other.
    wrong = i32x4.add(wrong, v128.and(flags, wrongFlags));
    if (v128.any_true(v128.andnot(flags, wrongFlags)))
      for (let lane = 0; lane < 4; lane++) countFlags(i + lane, wrongFlag, placeholder);
  }
  wrong = i32x4.add(wrong, i32x4.shuffle(wrong, wrong, 2, 3, 0, 1));
  const wrongCount = (i32x4.extract_lane(wrong, 0) + i32x4.extract_lane(wrong, 1)) / wrongFlag;
  store<i32>(FLAG_COUNTS + (ctz(wrongFlag) << 2), wrongCount);

  const minusOne = i64x2.splat(-1);
  const lastBins = i32x4.splat(lastBin);
  let total = f64x2.splat(0);
  let largest = f64x2.splat(-1);
  for (let at = 0; at < count << 3; at += 32) {
    const low = v128.load(at, ERRORS);
    const high = v128.load(at, ERRORS + 16);
    const ulps = i64x2.shuffle(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
    v128.store(ULPS + (at >> 1), ulps);
    total = f64x2.add(total, f64x2.add(withoutNan(low), withoutNan(high)));
    largest = f64x2.pmax(f64x2.pmax(largest, low), high);
    // A bin ends at a power of two, so the exponent of the double just below the error names it.
    const words = i32x4.shuffle(i64x2.add(low, minusOne), i64x2.add(high, minusOne), 1, 3, 5, 7);
    const unbounded = i32x4.sub(i32x4.shr_s(words, 20), i32x4.splat(1021));
    const bounded = i32x4.min_s(i32x4.max_s(unbounded, i32x4.splat(0)), lastBins);
    const bins = v128.bitselect(bounded, i32x4.sub(lastBins, minusOne), f32x4.eq(ulps, ulps));
    increment(HISTOGRAM, i32x4.extract_lane(bins, 0));
    increment(HISTOGRAM, i32x4.extract_lane(bins, 1));
    increment(HISTOGRAM, i32x4.extract_lane(bins, 2));
    increment(HISTOGRAM, i32x4.extract_lane(bins, 3));
  }
  store<f64>(TOTALS, f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1));
  store<f64>(TOTALS, max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1)), 8);
}
