import { absoluteError, kindOfResult, relativeError } from '../analysis/against-truth.ts';
import { familyAnalysisOf } from '../analysis/analyse.ts';
import type { Compared } from '../analysis/family.ts';
import { FAULTS, RESULT_KINDS } from '../analysis/faults.ts';
import { FLAG, type Flags, HOST_CASTS, UNJUDGED } from '../analysis/flags.ts';
import { referenceDtypeOf } from '../analysis/integers.ts';
import { largestPart } from '../analysis/meter.ts';
import type { Observation } from '../analysis/observation.ts';
import { firstInput } from '../catalog/call.ts';
import { isUnary } from '../catalog/operators.ts';
import { countOf, partsAt } from '../numbers/codec.ts';
import { isInteger, partsOf } from '../numbers/dtypes.ts';
import type { OutputReference } from '../reference/reference.ts';
import { needsMpfr } from '../reference/unary.ts';
import type { Dense } from '../tensor/tensor.ts';
import { IntegerSweepMeter } from './sweep-integers.ts';
import { RANGE_KIND } from './sweep-kinds.ts';
import type { Precision } from './sweep-precision.ts';

/** The histogram of relative errors has a bin for each value of a float32's first 13 bits, apart from the sign. */
export const ERROR_BINS = 2 ** 12;
const BIN_SHIFT = 19;

export const errorOfBin = (bin: number): number =>
  new Float32Array(Int32Array.of((bin + 0.5) * 2 ** BIN_SHIFT).buffer)[0];

/** JSON has no Inf, so larger relative errors count as this one. */
export const LARGEST_ERROR = 3e38;

const UNUSUAL = UNJUDGED | FLAG.saturation | FLAG.integerWrapped;
/** What the exact result has beyond a double can change only a smaller relative error than this. */
const RESIDUAL_MATTERS_BELOW = 1e-9;

/** The list gives the kind of range for each code of a run's kinds. A result with a finite true answer is never `alike`. */
const RANGE_KIND_OF = RESULT_KINDS.map(
  (kind) => RANGE_KIND[kind === 'ordinary' || kind === 'alike' ? 'safe' : kind],
);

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
  if (flags & FLAG.undecided) return RANGE_KIND.undecided;
  const isPredicted = !(flags & FLAG.notPrediction);
  if (!(trueSize < Infinity || isBeyond)) {
    if (isPredicted && flags & FLAG.nonFiniteMismatch) return RANGE_KIND.missed;
    return trueSize === Infinity ? RANGE_KIND.pole : RANGE_KIND.outsideDomain;
  }
  if (!isPredicted) return RANGE_KIND.notPrediction;
  return RANGE_KIND_OF[kindOfResult(size, trueSize === 0 && !isBeyond, flags)];
}

/** Inf and NaN belong to no range. They can still have a fault, as when tanh(Inf) gives NaN. */
const kindWithInput = (kind: number, inputSize: number): number =>
  inputSize < Infinity || kind < FAULTS.length ? kind : RANGE_KIND.inputNonFinite;

/**
 * This meter keeps the kind and the errors of each result of a slice, from which a sweep makes its ranges. It leaves
 * out what `TruthMeter` adds for a run: the true answers themselves, the norms and a perfect kernel's errors.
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
  /** Only an integer output has this meter. */
  readonly integers?: IntegerSweepMeter;
  kernelFaults = 0;
  private readonly relativeWords: Int32Array;
  private readonly input: Dense;
  private readonly parts: number;
  private readonly inputParts: number;
  private readonly hasResiduals: boolean;
  private readonly isRealUnary: boolean;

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
    this.isRealUnary = isUnary(call.operator) && this.parts + this.inputParts === 2;
    if (isInteger(referenceDtypeOf(call, output.dtype)))
      this.integers = new IntegerSweepMeter(output, precision.dtype, this.reference.isBeyondFloat64);
  }

  /** `flags` holds the diagnoses of the whole slice. */
  measure(block: Compared, flags: Flags): void {
    if (this.integers) this.measureIntegers(this.integers, block, flags);
    else this.measureFloats(block, flags);
  }

  private measureFloats(block: Compared, flags: Flags): void {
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

  private measureIntegers(integers: IntegerSweepMeter, block: Compared, flags: Flags): void {
    const { first, count } = block;
    integers.measure(block, flags, block);
    const inputs = partsAt(this.input, first, count);
    for (let index = first; index < first + count; index++) {
      const inputSize = largestPart(inputs, index - first, this.inputParts);
      let kind = RANGE_KIND_OF[integers.kinds[index]];
      if (flags[index] & UNJUDGED)
        kind = flags[index] & FLAG.undecided ? RANGE_KIND.undecided : RANGE_KIND.notPrediction;
      kind = kindWithInput(kind, inputSize);
      if (kind === RANGE_KIND.safe)
        this.addSafe(index, integers.relative[index], integers.absolute[index], false);
      else this.addUnsafe(index, kind, inputSize, integers.shared[index] === 0);
    }
  }

  /** Measures the safe and normal results in a fast loop. It counts the others, and gives them the error NaN. */
  private measureOrdinary({ first, count, device, exact, residual }: Compared, flags: Flags): number {
    const { relative, absolute, relativeWords, histogram } = this;
    const { smallestNormal } = this.precision;
    let { index: worstIndex, error: worstError } = this.worstNormal;
    let left = 0;
    for (let i = 0; i < count; i++) {
      const index = first + i;
      const size = Math.abs(exact[i]);
      const distance = Math.abs(device[i] - exact[i]);
      const error = Math.fround(distance / size);
      const isCoarse = residual !== undefined && error < RESIDUAL_MATTERS_BELOW && residual[i] !== 0;
      // A result of 0 has the error 1. NaN and Inf fail this test too.
      if (error < 1 && size >= smallestNormal && (flags[index] & UNUSUAL) === 0 && !isCoarse) {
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
    const kind = kindWithInput(kindOf(size, trueSize, isBeyond, flags), inputSize);
    if (kind === RANGE_KIND.safe) {
      const relative = relativeError(block.device, block, i, this.parts);
      const absolute = absoluteError(block.device, block, i, this.parts);
      this.addSafe(index, relative, absolute, trueSize > 0 && trueSize < this.precision.smallestNormal);
      return;
    }
    const isKernels =
      kind < FAULTS.length &&
      !(flags & (HOST_CASTS | FLAG.integerWrapped)) &&
      !this.isUnavoidable(block, i, kind, trueSize);
    this.addUnsafe(index, kind, inputSize, isKernels);
  }

  private addUnsafe(index: number, kind: number, inputSize: number, isKernels: boolean): void {
    this.kinds[index] = kind;
    this.relative[index] = Number.NaN;
    this.absolute[index] = Number.NaN;
    if (kind >= FAULTS.length) return;
    if (isKernels) this.kernelFaults++;
    const suspect = { index, kind, distance: Math.max(inputSize, 1 / inputSize) || Infinity };
    const key = 2 * kind + Number(isKernels);
    const known = this.suspects.get(key);
    if (!known || bestSuspectFirst(suspect, known) <= 0) this.suspects.set(key, suspect);
  }

  /** For a unary function of real numbers the flags already say this, which is much faster than asking the reference. */
  private isBeyondFloat64(index: number, trueSize: number, flags: number): boolean {
    if (trueSize !== 0 && trueSize !== Infinity) return false;
    if (!this.isRealUnary) return this.reference.isBeyondFloat64(index, trueSize);
    return trueSize === 0 ? (flags & FLAG.underflow) !== 0 : (flags & FLAG.pole) === 0;
  }

  private isUnavoidable({ device, perfect }: Compared, i: number, kind: number, trueSize: number): boolean {
    const isUnusual = kind === RANGE_KIND.nan || kind === RANGE_KIND.missed;
    const result = kind === RANGE_KIND.lostToZero ? 0 : Infinity;
    // After the host's casts of its operands, a perfect kernel can have any fault.
    if (perfect)
      return Object.is(
        largestPart(perfect, i, this.parts),
        isUnusual ? largestPart(device, i, this.parts) : result,
      );
    const rounded = this.precision.round(trueSize);
    // A format without Inf makes NaN, or its largest number, of an overflow.
    if (kind === RANGE_KIND.nan || kind === RANGE_KIND.saturated)
      return rounded === Infinity ? !isUnusual : this.precision.overflows(trueSize);
    return !isUnusual && (trueSize === result || rounded === result);
  }

  private addSafe(index: number, relative: number, absolute: number, isSubnormal: boolean): void {
    this.relative[index] = Math.min(relative, LARGEST_ERROR);
    this.absolute[index] = Math.min(absolute, Number.MAX_VALUE);
    this.histogram[this.relativeWords[index] >> BIN_SHIFT]++;

    const worst = isSubnormal ? this.worstSubnormal : this.worstNormal;
    const error = this.relative[index];
    if (error < worst.error || (error === worst.error && index < worst.index)) return;
    worst.error = error;
    worst.index = index;
  }
}
