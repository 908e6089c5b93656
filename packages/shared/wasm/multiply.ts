// This file is AssemblyScript. `pnpm wasm` compiles it into src/tensor/multiply-wasm.ts.
//
// Both functions work on one tile of row-major matrices. The caller pads the rows to a multiple of 4,
// and the columns to a multiple of 8. Each step holds 4 rows of 2 vectors, which fills the registers.

/** The rows of the result lie this far apart. At a power of two, they would push each other out of the cache. */
const RESULT_WIDTH = 520;
/** So many rows of the left matrix stay in the processor's cache while all the columns pass. */
const CACHED_ROWS = 64;

/** Copies the right matrix into strips of 4 columns, so that the inner loop reads it in order. */
function packStrips(right: usize, packed: usize, depth: i32, columns: i32): void {
  for (let k = 0; k < depth; k++) {
    for (let column = 0; column < columns; column += 4) {
      const from = right + ((k * columns + column) << 3);
      const to = packed + ((column * depth + 4 * k) << 3);
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
  }
}

function addToResult(at: usize, sum: v128, roundsToFloat32: bool): void {
  const total = f64x2.add(v128.load(at), sum);
  v128.store(at, roundsToFloat32 ? f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(total)) : total);
}

/** Adds left times right to `result`. Each block of `block` products is summed by itself first. */
export function multiply(
  left: usize,
  right: usize,
  result: usize,
  scratch: usize,
  rows: i32,
  depth: i32,
  columns: i32,
  block: i32,
  roundsToFloat32: bool,
): void {
  packStrips(right, scratch, depth, columns);
  for (let row = 0; row < rows; row += CACHED_ROWS) {
    const count = min(CACHED_ROWS, rows - row);
    const from = left + ((row * depth) << 3);
    const to = result + ((row * RESULT_WIDTH) << 3);
    multiplyRows(from, scratch, to, count, depth, columns, block, roundsToFloat32);
  }
}

function multiplyRows(
  left: usize,
  strips: usize,
  result: usize,
  rows: i32,
  depth: i32,
  columns: i32,
  block: i32,
  roundsToFloat32: bool,
): void {
  const leftRow: usize = depth << 3;
  const resultRow: usize = RESULT_WIDTH << 3;
  for (let column = 0; column < columns; column += 4) {
    for (let row = 0; row < rows; row += 4) {
      let a = left + row * leftRow;
      let b = strips + column * leftRow;
      const rowEnd = a + leftRow;
      const out = result + row * resultRow + (column << 3);
      while (a < rowEnd) {
        const blockEnd = min<usize>(rowEnd, a + (block << 3));
        // A sum that starts at -0 is -0 only if all its terms are.
        let s0 = f64x2.splat(-0.0);
        let s1 = s0;
        let s2 = s0;
        let s3 = s0;
        let s4 = s0;
        let s5 = s0;
        let s6 = s0;
        let s7 = s0;
        do {
          const low = v128.load(b);
          const high = v128.load(b, 16);
          let x = v128.load64_splat(a);
          s0 = f64x2.add(s0, f64x2.mul(x, low));
          s1 = f64x2.add(s1, f64x2.mul(x, high));
          x = v128.load64_splat(a + leftRow);
          s2 = f64x2.add(s2, f64x2.mul(x, low));
          s3 = f64x2.add(s3, f64x2.mul(x, high));
          x = v128.load64_splat(a + 2 * leftRow);
          s4 = f64x2.add(s4, f64x2.mul(x, low));
          s5 = f64x2.add(s5, f64x2.mul(x, high));
          x = v128.load64_splat(a + 3 * leftRow);
          s6 = f64x2.add(s6, f64x2.mul(x, low));
          s7 = f64x2.add(s7, f64x2.mul(x, high));
          a += 8;
          b += 32;
        } while (a < blockEnd);
        addToResult(out, s0, roundsToFloat32);
        addToResult(out + 16, s1, roundsToFloat32);
        addToResult(out + resultRow, s2, roundsToFloat32);
        addToResult(out + resultRow + 16, s3, roundsToFloat32);
        addToResult(out + 2 * resultRow, s4, roundsToFloat32);
        addToResult(out + 2 * resultRow + 16, s5, roundsToFloat32);
        addToResult(out + 3 * resultRow, s6, roundsToFloat32);
        addToResult(out + 3 * resultRow + 16, s7, roundsToFloat32);
      }
    }
  }
}

function addFloat32Sums(at: usize, sums: v128): void {
  addToResult(at, f64x2.promote_low_f32x4(sums), false);
  addToResult(at + 16, f64x2.promote_low_f32x4(i64x2.shuffle(sums, sums, 1, 1)), false);
}

/** Adds left times right to `result`. Both are float32, which is twice as fast. */
export function multiplyFloat32(
  left: usize,
  right: usize,
  result: usize,
  scratch: usize,
  rows: i32,
  depth: i32,
  columns: i32,
): void {
  for (let k = 0; k < depth; k++) {
    for (let column = 0; column < columns; column += 8) {
      const from = right + ((k * columns + column) << 2);
      const to = scratch + ((column * depth + 8 * k) << 2);
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
  }
  for (let row = 0; row < rows; row += CACHED_ROWS) {
    const count = min(CACHED_ROWS, rows - row);
    const from = left + ((row * depth) << 2);
    multiplyFloat32Rows(from, scratch, result + ((row * RESULT_WIDTH) << 3), count, depth, columns);
  }
}

function multiplyFloat32Rows(
  left: usize,
  strips: usize,
  result: usize,
  rows: i32,
  depth: i32,
  columns: i32,
): void {
  const leftRow: usize = depth << 2;
  const resultRow: usize = RESULT_WIDTH << 3;
  for (let column = 0; column < columns; column += 8) {
    for (let row = 0; row < rows; row += 4) {
      let a = left + row * leftRow;
      let b = strips + column * leftRow;
      const rowEnd = a + leftRow;
      let s0 = f32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      let s4 = s0;
      let s5 = s0;
      let s6 = s0;
      let s7 = s0;
      do {
        const low = v128.load(b);
        const high = v128.load(b, 16);
        let x = v128.load32_splat(a);
        s0 = f32x4.add(s0, f32x4.mul(x, low));
        s1 = f32x4.add(s1, f32x4.mul(x, high));
        x = v128.load32_splat(a + leftRow);
        s2 = f32x4.add(s2, f32x4.mul(x, low));
        s3 = f32x4.add(s3, f32x4.mul(x, high));
        x = v128.load32_splat(a + 2 * leftRow);
        s4 = f32x4.add(s4, f32x4.mul(x, low));
        s5 = f32x4.add(s5, f32x4.mul(x, high));
        x = v128.load32_splat(a + 3 * leftRow);
        s6 = f32x4.add(s6, f32x4.mul(x, low));
        s7 = f32x4.add(s7, f32x4.mul(x, high));
        a += 4;
        b += 32;
      } while (a < rowEnd);
      const out = result + row * resultRow + (column << 3);
      addFloat32Sums(out, s0);
      addFloat32Sums(out + 32, s1);
      addFloat32Sums(out + resultRow, s2);
      addFloat32Sums(out + resultRow + 32, s3);
      addFloat32Sums(out + 2 * resultRow, s4);
      addFloat32Sums(out + 2 * resultRow + 32, s5);
      addFloat32Sums(out + 3 * resultRow, s6);
      addFloat32Sums(out + 3 * resultRow + 32, s7);
    }
  }
}
