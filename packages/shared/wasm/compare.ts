// This file is AssemblyScript. `pnpm wasm` compiles it into src/dumps/compare-wasm.ts.
//
// The functions work on blocks of a multiple of 4 numbers. The caller pads the last one with zeros.

/** A decoder writes each number twice, as a float32 and as a double. */
function storeBoth(toSingles: usize, toDoubles: usize, index: i32, singles: v128): void {
  const to = toDoubles + (index << 3);
  v128.store(toSingles + (index << 2), singles);
  v128.store(to, f64x2.promote_low_f32x4(singles));
  v128.store(to, f64x2.promote_low_f32x4(i64x2.shuffle(singles, singles, 1, 1)), 16);
}

export function decodeFloat32(from: usize, singles: usize, doubles: usize, count: i32): void {
  for (let i = 0; i < count; i += 4) storeBoth(singles, doubles, i, v128.load(from + (i << 2)));
}

export function decodeBfloat16(from: usize, singles: usize, doubles: usize, count: i32): void {
  for (let i = 0; i < count; i += 4)
    storeBoth(singles, doubles, i, i32x4.shl(v128.load16x4_u(from + (i << 1)), 16));
}

export function decodeFloat16(from: usize, singles: usize, doubles: usize, count: i32): void {
  const sizeBits = i32x4.splat(0x7fff);
  const otherBias = i32x4.splat((127 - 15) << 23);
  const smallestNormal = i32x4.splat(0x0400);
  const largestFinite = i32x4.splat(0x7bff);
  const smallestStep = f32x4.splat(5.9604644775390625e-8);
  for (let i = 0; i < count; i += 4) {
    const bits = v128.load16x4_u(from + (i << 1));
    const size = v128.and(bits, sizeBits);
    // Adding the difference of the biases again turns the exponent of an Inf or a NaN into float32's.
    const ofNonFinite = v128.and(i32x4.gt_s(size, largestFinite), otherBias);
    const normal = i32x4.add(i32x4.add(i32x4.shl(size, 13), otherBias), ofNonFinite);
    const subnormal = f32x4.mul(f32x4.convert_i32x4_s(size), smallestStep);
    const unsigned = v128.bitselect(subnormal, normal, i32x4.gt_s(smallestNormal, size));
    storeBoth(singles, doubles, i, v128.or(unsigned, i32x4.shl(v128.xor(bits, size), 16)));
  }
}

function addLanes(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0) + f64x2.extract_lane(vector, 1);
}

function largestLane(vector: v128): f64 {
  return max(f64x2.extract_lane(vector, 0), f64x2.extract_lane(vector, 1));
}

/** Writes the sums of a², b², (a − b)² and a·b, and then the largest |a − b| and |b|. */
export function sumPairs(got: usize, expected: usize, count: i32, totals: usize): void {
  let results = f64x2.splat(0);
  let truths = results;
  let errors = results;
  let product = results;
  let maxError = results;
  let maxExpected = results;
  for (let at = 0; at < count << 3; at += 16) {
    const a = v128.load(got + at);
    const b = v128.load(expected + at);
    const error = f64x2.sub(a, b);
    results = f64x2.add(results, f64x2.mul(a, a));
    truths = f64x2.add(truths, f64x2.mul(b, b));
    errors = f64x2.add(errors, f64x2.mul(error, error));
    product = f64x2.add(product, f64x2.mul(a, b));
    maxError = f64x2.pmax(maxError, f64x2.abs(error));
    maxExpected = f64x2.pmax(maxExpected, f64x2.abs(b));
  }
  store<f64>(totals, addLanes(results));
  store<f64>(totals, addLanes(truths), 8);
  store<f64>(totals, addLanes(errors), 16);
  store<f64>(totals, addLanes(product), 24);
  store<f64>(totals, largestLane(maxError), 32);
  store<f64>(totals, largestLane(maxExpected), 40);
}

/** A comparison gives -1 for true, so the counts are negative. */
function countTrue(counts: v128): f64 {
  const pairs = i32x4.add(counts, i64x2.shuffle(counts, counts, 1, 1));
  return -f64(i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1));
}

/**
 * Writes msprobe's largest relative error, and how many are below 0.001 and 0.005. Where b is 0, it first adds an
 * epsilon to both sides. This function takes float32 numbers, and the next doubles.
 */
export function divideSingles(got: usize, expected: usize, count: i32, totals: usize): void {
  const zero = f32x4.splat(0);
  const epsilon = f32x4.splat(f32.EPSILON);
  const one = f32x4.splat(0.001);
  const five = f32x4.splat(0.005);
  let largest = zero;
  let belowOne = zero;
  let belowFive = zero;
  for (let at = 0; at < count << 2; at += 16) {
    const b = v128.load(expected + at);
    const shift = v128.and(f32x4.eq(b, zero), epsilon);
    const divisor = f32x4.add(b, shift);
    const relative = f32x4.abs(f32x4.div(f32x4.sub(f32x4.add(v128.load(got + at), shift), divisor), divisor));
    largest = f32x4.pmax(largest, relative);
    belowOne = i32x4.add(belowOne, f32x4.lt(relative, one));
    belowFive = i32x4.add(belowFive, f32x4.lt(relative, five));
  }
  store<f64>(
    totals,
    largestLane(f64x2.promote_low_f32x4(f32x4.pmax(largest, i64x2.shuffle(largest, largest, 1, 1)))),
  );
  store<f64>(totals, countTrue(belowOne), 8);
  store<f64>(totals, countTrue(belowFive), 16);
}

export function divideDoubles(got: usize, expected: usize, count: i32, totals: usize): void {
  const zero = f64x2.splat(0);
  const epsilon = f64x2.splat(f64.EPSILON);
  const one = f64x2.splat(0.001);
  const five = f64x2.splat(0.005);
  let largest = zero;
  let belowOne = zero;
  let belowFive = zero;
  for (let at = 0; at < count << 3; at += 16) {
    const b = v128.load(expected + at);
    const shift = v128.and(f64x2.eq(b, zero), epsilon);
    const divisor = f64x2.add(b, shift);
    const relative = f64x2.abs(f64x2.div(f64x2.sub(f64x2.add(v128.load(got + at), shift), divisor), divisor));
    largest = f64x2.pmax(largest, relative);
    belowOne = i32x4.add(belowOne, f64x2.lt(relative, one));
    belowFive = i32x4.add(belowFive, f64x2.lt(relative, five));
  }
  // Each double's answer fills two of the counts.
  store<f64>(totals, largestLane(largest));
  store<f64>(totals, countTrue(belowOne) / 2, 8);
  store<f64>(totals, countTrue(belowFive) / 2, 16);
}
