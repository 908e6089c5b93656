// This file is AssemblyScript. `pnpm wasm` compiles it into src/reference/approximate-wasm.ts.
//
// Each exported function replaces doubles by its values at them, two at a time. It writes NaN for an input that it
// does not cover, and returns whether there was one. The errors of asin, atanh and tan are below 3 ULP.

const BLOCK_BYTES = 8 * 4096;

/** The caller's numbers are here. */
export const NUMBERS: usize = memory.data(BLOCK_BYTES, 16);

// A function makes several short passes, because the processor overlaps the turns of a short loop. They hand on a
// reduced argument, its series, and the multiple of a constant that the reduction has taken away.
const REDUCED = memory.data(BLOCK_BYTES, 16);
const SERIES = memory.data(BLOCK_BYTES, 16);
const MULTIPLE = memory.data(BLOCK_BYTES, 16);

/** Both polynomials interpolate (f(s) − s) / s³ in z = s², at Chebyshev's nodes. This one covers |s| ≤ 1/2. */
const ASIN_TERMS = memory.data<f64>([
  0.16666666666666669, 0.07499999999998433, 0.04464285714635543, 0.030381944138531247, 0.02237217294214989,
  0.017352392720869973, 0.013971212973552949, 0.01147917741518481, 0.010322814350186171,
  0.0054575067186394466, 0.017400879442694764, -0.01485188707124602, 0.028757851367419346,
]);
/** This one covers |s| ≤ 1/4. */
const ATANH_TERMS = memory.data<f64>([
  0.3333333333333333, 0.1999999999999822, 0.14285714286473053, 0.1111111098689728, 0.09090919255417686,
  0.07691841912131235, 0.06679139704125332, 0.056896436617938397, 0.06828732233627662,
]);
/** Lambert's continued fraction for tan r, cut off at its term 17, is r + r³ · P(r²) / Q(r²). */
const TAN_P = memory.data<f64>([11486475, -810810, 12870, -44]);
const TAN_Q = memory.data<f64>([34459425, -16216200, 945945, -13860, 45]);

/** A sum with 1.5 · 2⁵² is rounded to an integer, which then stands in its lowest bits. */
const INTEGER_SHIFT: f64 = 6755399441055744;

function plus(a: v128, b: f64): v128 {
  return f64x2.add(a, f64x2.splat(b));
}

function times(a: v128, b: f64): v128 {
  return f64x2.mul(a, f64x2.splat(b));
}

function square(a: v128): v128 {
  return f64x2.mul(a, a);
}

function isBelow(a: v128, b: f64): v128 {
  return f64x2.lt(a, f64x2.splat(b));
}

function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(f64x2.mul(a, b), c);
}

/** Returns what `sum` lacks of `large + small`. */
function roundingOf(large: v128, small: v128, sum: v128): v128 {
  return f64x2.add(f64x2.sub(large, sum), small);
}

function termAt(terms: usize, power: i32): v128 {
  return v128.load64_splat(terms + (power << 3));
}

/** Returns the polynomial that has the four terms from `first` on. Its two halves do not wait for each other. */
function cubic(terms: usize, first: i32, z: v128): v128 {
  const low = multiplyAdd(termAt(terms, first + 1), z, termAt(terms, first));
  const high = multiplyAdd(termAt(terms, first + 3), z, termAt(terms, first + 2));
  return multiplyAdd(high, square(z), low);
}

/** Returns `term + z · cubic`, with the five terms from `first` on. */
function quartic(terms: usize, first: i32, z: v128): v128 {
  return multiplyAdd(cubic(terms, first + 1, z), z, termAt(terms, first));
}

function sizeAt(at: i32): v128 {
  return f64x2.abs(v128.load(at, NUMBERS));
}

/** All three functions are odd, so each computes its value at a = |x|. Returns a mask of the NaNs that it stores. */
function storeOdd(at: i32, ofSize: v128, isCovered: v128): v128 {
  const sign = v128.xor(v128.load(at, NUMBERS), sizeAt(at));
  const isLeft = v128.not(isCovered);
  v128.store(at, v128.or(v128.xor(ofSize, sign), isLeft), NUMBERS);
  return isLeft;
}

/** From 1/2 on, asin a = π/2 − 2 asin s, for s = √((1 − a) / 2). */
export function asin(count: i32): bool {
  for (let at = 0; at < count << 3; at += 16) {
    const a = sizeAt(at);
    const z = f64x2.pmin(square(a), plus(times(a, -0.5), 0.5));
    v128.store(at, z, SERIES);
    v128.store(at, v128.bitselect(a, f64x2.sqrt(z), isBelow(a, 0.5)), REDUCED);
  }
  for (let at = 0; at < count << 3; at += 16) {
    const z = v128.load(at, SERIES);
    const z4 = square(square(z));
    const upper = multiplyAdd(quartic(ASIN_TERMS, 8, z), z4, cubic(ASIN_TERMS, 4, z));
    v128.store(at, f64x2.mul(z, multiplyAdd(upper, z4, cubic(ASIN_TERMS, 0, z))), SERIES);
  }
  let left = i64x2.splat(0);
  for (let at = 0; at < count << 3; at += 16) {
    const s = v128.load(at, REDUCED);
    const rest = f64x2.mul(s, v128.load(at, SERIES));
    const large = f64x2.add(plus(times(s, -2), Math.PI / 2), plus(times(rest, -2), 6.123233995736766e-17));
    const result = v128.bitselect(f64x2.add(s, rest), large, isBelow(sizeAt(at), 0.5));
    left = v128.or(left, storeOdd(at, result, isBelow(sizeAt(at), 1)));
  }
  return v128.any_true(left);
}

/**
 * From 1/4 on, atanh a = k · ln(2) / 2 + atanh s. Here t = 2ᵏ is near (1 + a) / (1 − a), and
 * s = (1 + a − t (1 − a)) / (1 + a + t (1 − a)).
 */
export function atanh(count: i32): bool {
  const one = f64x2.splat(1);
  for (let at = 0; at < count << 3; at += 16) {
    const a = sizeAt(at);
    const isSmall = isBelow(a, 0.25);
    const above = f64x2.add(one, a);
    const below = f64x2.sub(one, a);
    // The difference of two doubles' bits is the logarithm of their ratio, to within 0.09.
    const logarithm = i64x2.shr_u(i64x2.add(i64x2.sub(above, below), i64x2.splat(1 << 51)), 52);
    const k = v128.andnot(logarithm, isSmall);
    const t = i64x2.add(one, i64x2.shl(k, 52));
    // In this order, only the last step of the numerator rounds.
    const numerator = f64x2.add(multiplyAdd(a, t, f64x2.sub(one, t)), a);
    v128.store(at, v128.bitselect(a, f64x2.div(numerator, multiplyAdd(t, below, above)), isSmall), REDUCED);
    v128.store(at, plus(i64x2.add(f64x2.splat(INTEGER_SHIFT), k), -INTEGER_SHIFT), MULTIPLE);
  }
  for (let at = 0; at < count << 3; at += 16) {
    const z = square(v128.load(at, REDUCED));
    const series = multiplyAdd(quartic(ATANH_TERMS, 4, z), square(square(z)), cubic(ATANH_TERMS, 0, z));
    v128.store(at, f64x2.mul(z, series), SERIES);
  }
  let left = i64x2.splat(0);
  for (let at = 0; at < count << 3; at += 16) {
    const s = v128.load(at, REDUCED);
    const k = v128.load(at, MULTIPLE);
    // The first part of ln(2) / 2 has 44 bits, so its product with k is exact.
    const rest = multiplyAdd(s, v128.load(at, SERIES), times(k, -9.320943368621517e-16));
    const result = f64x2.add(times(k, 0.3465735902799736), f64x2.add(s, rest));
    left = v128.or(left, storeOdd(at, result, isBelow(sizeAt(at), 1 - 1e-15)));
  }
  return v128.any_true(left);
}

/** With a = n · π/2 + r, tan a is tan r for an even n, and −1 / tan r for an odd one. */
export function tan(count: i32): bool {
  for (let at = 0; at < count << 3; at += 16) {
    const a = sizeAt(at);
    const shifted = plus(times(a, 2 / Math.PI), INTEGER_SHIFT);
    const n = plus(shifted, -INTEGER_SHIFT);
    // The first two parts of π/2 have 33 bits each, so their products with n are exact.
    const coarse = f64x2.add(a, times(n, -1.5707963267341256));
    const second = times(n, -6.077100506303966e-11);
    const finer = f64x2.add(coarse, second);
    const third = f64x2.add(roundingOf(coarse, second, finer), times(n, -2.0222662487959506e-21));
    const r = f64x2.add(finer, third);
    v128.store(at, shifted, MULTIPLE);
    v128.store(at, r, REDUCED);
    v128.store(at, roundingOf(finer, third, r), SERIES);
  }
  for (let at = 0; at < count << 3; at += 16) {
    const r = v128.load(at, REDUCED);
    const tail = v128.load(at, SERIES);
    const z = square(r);
    const ratio = f64x2.div(cubic(TAN_P, 0, z), quartic(TAN_Q, 0, z));
    v128.store(at, multiplyAdd(f64x2.mul(r, z), ratio, multiplyAdd(tail, z, tail)), SERIES);
  }
  let left = i64x2.splat(0);
  for (let at = 0; at < count << 3; at += 16) {
    const r = v128.load(at, REDUCED);
    const ofR = f64x2.add(r, v128.load(at, SERIES));
    const isOdd = i64x2.neg(v128.and(v128.load(at, MULTIPLE), i64x2.splat(1)));
    const result = v128.bitselect(f64x2.div(f64x2.splat(-1), ofR), ofR, isOdd);
    // Very near a multiple of π/2, its three parts are too few.
    const isCovered = v128.and(isBelow(sizeAt(at), 1e6), f64x2.le(times(sizeAt(at), 1e-15), f64x2.abs(r)));
    left = v128.or(left, storeOdd(at, result, isCovered));
  }
  return v128.any_true(left);
}

function nearestFloat32(values: v128): v128 {
  return f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(values));
}

/** Rounds the numbers to float32. It does not cover one that is within `margin` of a tie, relatively. */
export function roundToFloat32(count: i32, margin: f64): bool {
  const up = f64x2.splat(1 + margin);
  const down = f64x2.splat(1 - margin);
  let left = i64x2.splat(0);
  for (let at = NUMBERS; at < NUMBERS + (count << 3); at += 16) {
    const outer = nearestFloat32(f64x2.mul(v128.load(at), up));
    const inner = nearestFloat32(f64x2.mul(v128.load(at), down));
    const isLeft = f64x2.gt(f64x2.abs(outer), f64x2.abs(inner));
    v128.store(at, v128.or(outer, isLeft));
    left = v128.or(left, isLeft);
  }
  return v128.any_true(left);
}
