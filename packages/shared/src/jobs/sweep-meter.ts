import { familyAnalysisOf } from '../analysis/analyse.ts';
import type { Compared } from '../analysis/family.ts';
import { FAULTS } from '../analysis/faults.ts';
import { FLAG, type Flags } from '../analysis/flags.ts';
import { largestPart } from '../analysis/meter.ts';
import type { Observation } from '../analysis/observation.ts';
import { ulpDistance } from '../analysis/ulp.ts';
import { firstInput } from '../catalog/call.ts';
import { countOf, partsAt } from '../numbers/codec.ts';
import { partsOf } from '../numbers/dtypes.ts';
import type { OutputReference } from '../reference/reference.ts';
import { needsMpfr } from '../reference/unary.ts';
import type { Dense } from '../tensor/tensor.ts';
import { RANGE_KIND } from './sweep-kinds.ts';
import type { Precision } from './sweep-precision.ts';

/** The histogram of relative errors has a bin for each value of a float32's first 13 bits, apart from the sign. */
export const ERROR_BINS = 2 ** 12;
const BIN_SHIFT = 19;

export const errorOfBin = (bin: number): number =>
  new Float32Array(Int32Array.of((bin + 0.5) * 2 ** BIN_SHIFT).buffer)[0];

/** JSON has no Inf, so larger relative errors count as this one. */
export const LARGEST_ERROR = 3e38;

const UNUSUAL = FLAG.notPrediction | FLAG.saturation;

/** A suspect is an input with a fault. `distance` is the factor between its size and 1. */
export interface Suspect {
  index: number;
  kind: number;
  distance: number;
}

/** The gravest fault is the best witness, and of those the one nearest to ordinary inputs. */
export const bestSuspectFirst = (a: Suspect, b: Suspect): number =>
  a.kind - b.kind || a.distance - b.distance || b.index - a.index;

/** `isBeyond` says that `trueSize` is 0 or Inf only because float64 cannot hold the true answer. */
function kindOf(size: number, trueSize: number, isBeyond: boolean, flags: number): number {
  const isPredicted = !(flags & FLAG.notPrediction);
  if (!(trueSize < Infinity || isBeyond)) {
    if (isPredicted && flags & FLAG.nonFiniteMismatch) return RANGE_KIND.missed;
    return trueSize === Infinity ? RANGE_KIND.pole : RANGE_KIND.outsideDomain;
  }
  if (!isPredicted) return RANGE_KIND.notPrediction;
  if (!(size < Infinity)) return size === Infinity ? RANGE_KIND.inf : RANGE_KIND.nan;
  if (size !== 0) return flags & FLAG.saturation ? RANGE_KIND.saturated : RANGE_KIND.safe;
  return trueSize !== 0 || isBeyond ? RANGE_KIND.lostToZero : RANGE_KIND.safe;
}

/**
 * This meter finds the kind and the errors of each result of a slice. It agrees with `TruthMeter`, which
 * measures much more and is too slow for billions of inputs.
 */
export class SweepMeter {
  readonly kinds: Uint8Array;
  /** An error is NaN where the result is not safe. */
  readonly relative: Float32Array;
  readonly absolute: Float64Array;
  readonly histogram = new Uint32Array(ERROR_BINS);
  readonly worstNormal = { index: -1, error: 0 };
  readonly worstSubnormal = { index: -1, error: 0 };
  /** Each kind of fault has up to two suspects: one that a perfect kernel would share, and one that it would not. */
  readonly suspects = new Map<number, Suspect>();
  readonly reference: OutputReference;
  kernelFaults = 0;
  private readonly relativeWords: Int32Array;
  private readonly input: Dense;
  private readonly parts: number;
  private readonly inputParts: number;
  private readonly hasResiduals: boolean;

  constructor(
    { call, outputs: [output] }: Observation,
    private readonly precision: Precision,
  ) {
    this.input = firstInput(call);
    const count = countOf(this.input);
    this.kinds = new Uint8Array(count).fill(RANGE_KIND.safe);
    this.relative = new Float32Array(count);
    this.absolute = new Float64Array(count);
    this.relativeWords = new Int32Array(this.relative.buffer);
    this.parts = partsOf(output.dtype);
    this.inputParts = partsOf(this.input.dtype);
    this.hasResiduals = needsMpfr(this.input.dtype, output.dtype);
    this.reference = familyAnalysisOf(call).reference.open(call, 0, output.dtype);
  }

  /** `flags` holds the diagnoses of the whole slice. */
  measure(block: Compared, flags: Flags): void {
    const { first, count } = block;
    // Real inputs rise, with the NaNs at both ends, so all are finite if the first and the last are.
    const isPlain =
      !this.hasResiduals &&
      this.parts === 1 &&
      [first, first + count - 1].every((index) => Number.isFinite(partsAt(this.input, index)[0]));
    const left = isPlain ? this.measureOrdinary(block, flags) : count;
    if (left === 0) return;
    const inputs = partsAt(this.input, first, count);
    for (let i = 0; i < count; i++) {
      if (isPlain && !Number.isNaN(this.relative[first + i])) continue;
      this.measureOne(block, i, flags[first + i], largestPart(inputs, i, this.inputParts));
    }
  }

  /** Measures the safe and normal results in a fast loop. It counts the others, and gives them the error NaN. */
  private measureOrdinary({ first, count, device, exact }: Compared, flags: Flags): number {
    const { relative, absolute, relativeWords, histogram } = this;
    const { smallestNormal } = this.precision;
    let { index: worstIndex, error: worstError } = this.worstNormal;
    let left = 0;
    for (let i = 0; i < count; i++) {
      const index = first + i;
      const size = Math.abs(exact[i]);
      const distance = Math.abs(device[i] - exact[i]);
      const error = Math.fround(distance / size);
      // A result of 0 has the error 1. NaN and Inf fail this test too.
      if (error < 1 && size >= smallestNormal && (flags[index] & UNUSUAL) === 0) {
        relative[index] = error;
        absolute[index] = distance;
        histogram[relativeWords[index] >> BIN_SHIFT]++;
        if (error >= worstError) {
          worstError = error;
          worstIndex = index;
        }
      } else {
        relative[index] = Number.NaN;
        left++;
      }
    }
    this.worstNormal.index = worstIndex;
    this.worstNormal.error = worstError;
    return left;
  }

  private measureOne(block: Compared, i: number, flags: number, inputSize: number): void {
    const index = block.first + i;
    const size = largestPart(block.device, i, this.parts);
    const trueSize = largestPart(block.exact, i, this.parts);
    const isBeyond = inputSize < Infinity && this.isBeyondFloat64(index, trueSize, flags);
    let kind = kindOf(size, trueSize, isBeyond, flags);
    // Inf and NaN belong to no range. They can still have a fault, as when tanh(Inf) gives NaN.
    if (!(inputSize < Infinity) && kind >= FAULTS.length) kind = RANGE_KIND.inputNonFinite;
    if (kind === RANGE_KIND.safe) {
      this.addSafe(block, i, size, trueSize);
      return;
    }
    this.kinds[index] = kind;
    this.relative[index] = Number.NaN;
    this.absolute[index] = Number.NaN;
    if (kind >= FAULTS.length) return;
    const isKernels = !(flags & FLAG.integerRounded) && !this.isUnavoidable(kind, trueSize);
    if (isKernels) this.kernelFaults++;
    const suspect = { index, kind, distance: Math.max(inputSize, 1 / inputSize) || Infinity };
    const key = 2 * kind + Number(isKernels);
    const known = this.suspects.get(key);
    if (!known || bestSuspectFirst(suspect, known) <= 0) this.suspects.set(key, suspect);
  }

  /** For real numbers the flags already say this, which is much faster than asking the reference. */
  private isBeyondFloat64(index: number, trueSize: number, flags: number): boolean {
    if (trueSize !== 0 && trueSize !== Infinity) return false;
    if (this.parts + this.inputParts > 2) return this.reference.isBeyondFloat64(index, trueSize);
    return trueSize === 0 ? (flags & FLAG.underflow) !== 0 : (flags & FLAG.pole) === 0;
  }

  private isUnavoidable(kind: number, trueSize: number): boolean {
    if (kind === RANGE_KIND.nan || kind === RANGE_KIND.missed) return false;
    const result = kind === RANGE_KIND.lostToZero ? 0 : Infinity;
    return trueSize === result || this.precision.round(trueSize) === result;
  }

  /** Returns the error in units of the true answer's largest part, so that it neither overflows nor underflows. */
  private scaledError({ device, exact, residual }: Compared, i: number, trueSize: number): number {
    const at = i * this.parts;
    const re = ulpDistance(device[at], exact[at], residual?.[at] ?? 0, trueSize);
    if (this.parts === 1) return Math.abs(re);
    return Math.hypot(re, ulpDistance(device[at + 1], exact[at + 1], residual?.[at + 1] ?? 0, trueSize));
  }

  private addSafe(block: Compared, i: number, size: number, trueSize: number): void {
    const { exact, first } = block;
    const index = first + i;
    // A finite result is as nothing beside a true answer that float64 cannot hold.
    let relative = 1;
    let absolute = trueSize;
    if (trueSize === 0) {
      relative = size === 0 ? 0 : Infinity;
      absolute = size;
    } else if (trueSize < Infinity) {
      const scaled = this.scaledError(block, i, trueSize);
      const modulus = this.parts === 1 ? 1 : Math.hypot(exact[2 * i] / trueSize, exact[2 * i + 1] / trueSize);
      relative = scaled / modulus;
      absolute = scaled < Infinity ? scaled * trueSize : size;
    }
    this.relative[index] = Math.min(relative, LARGEST_ERROR);
    this.absolute[index] = Math.min(absolute, Number.MAX_VALUE);
    this.histogram[this.relativeWords[index] >> BIN_SHIFT]++;

    const isSubnormal = trueSize > 0 && trueSize < this.precision.smallestNormal;
    const worst = isSubnormal ? this.worstSubnormal : this.worstNormal;
    const error = this.relative[index];
    if (error < worst.error || (error === worst.error && index < worst.index)) return;
    worst.error = error;
    worst.index = index;
  }
}
