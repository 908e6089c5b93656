import type { UnaryId } from '../catalog/operators.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import { FLOAT32 } from '../numbers/ieee.ts';
import { loadWasm, type Place } from '../tensor/load-wasm.ts';
import { APPROXIMATE_WASM } from './approximate-wasm.ts';
import { FUNCTIONS } from './functions.ts';
import { LARGEST_BLOCK } from './reference.ts';

// Both functions take one block of numbers.

/** If a result rounds the same this much above and below, the approximation's own error cannot matter. */
const MARGIN = 1 / 2 ** 47;

/** These functions have vector loops, which cover no input of `limit` or more. `Math` takes the inputs that they leave. */
const VECTORISED = {
  asin: { scalar: Math.asin, limit: 1 },
  atanh: { scalar: Math.atanh, limit: 1 },
  tan: { scalar: Math.tan, limit: 1e6 },
};
type Vectorised = keyof typeof VECTORISED;

const isVectorised = (operator: UnaryId): operator is Vectorised => operator in VECTORISED;

/** A loop returns 1 if it has left a NaN in the place of a result. */
interface Exports extends Record<Vectorised, (count: number) => number> {
  NUMBERS: Place;
  roundToFloat32(count: number, margin: number): number;
}

function loadLoops() {
  const wasm = loadWasm<Exports>(APPROXIMATE_WASM);
  return { wasm, numbers: new Float64Array(wasm.memory.buffer, wasm.NUMBERS.value, LARGEST_BLOCK) };
}

let loaded: ReturnType<typeof loadLoops> | undefined;

/** Lets `loop` turn a copy of `from` into `to`, and returns whether it has left a NaN. */
function runLoop(from: Float64Array, to: Float64Array, loop: (wasm: Exports) => number): boolean {
  loaded ??= loadLoops();
  const { wasm, numbers } = loaded;
  numbers.set(from);
  const hasLeft = loop(wasm) !== 0;
  to.set(numbers.subarray(0, from.length));
  return hasLeft;
}

function hasSizeBelow(xs: Float64Array, limit: number): boolean {
  for (let i = 0; i < xs.length; i++) if (Math.abs(xs[i]) < limit) return true;
  return false;
}

/** Computes a function in float64, within 16 ULP. A result depends on its own input alone. */
export function approximate(operator: UnaryId, xs: Float64Array, ys: Float64Array): void {
  if (!isVectorised(operator) || !hasSizeBelow(xs, VECTORISED[operator].limit))
    FUNCTIONS[operator].fast(xs, ys);
  else if (runLoop(xs, ys, (wasm) => wasm[operator](xs.length))) {
    const { scalar } = VECTORISED[operator];
    for (let i = 0; i < xs.length; i++) if (Number.isNaN(ys[i])) ys[i] = scalar(xs[i]);
  }
}

/** Rounds approximate results, and returns the places of those that are too near a tie for that. */
export function roundApproximations(
  results: Float64Array,
  format: FloatFormat,
  rounded: Float64Array,
): number[] {
  const count = results.length;
  const ties: number[] = [];
  if (format === FLOAT32 && !runLoop(results, rounded, (wasm) => wasm.roundToFloat32(count, MARGIN)))
    return ties;
  const { round } = format;
  for (let i = 0; i < count; i++) {
    if (format === FLOAT32 && !Number.isNaN(rounded[i])) continue;
    rounded[i] = round(results[i] * (1 + MARGIN));
    if (Math.abs(rounded[i]) > Math.abs(round(results[i] * (1 - MARGIN)))) ties.push(i);
  }
  return ties;
}
