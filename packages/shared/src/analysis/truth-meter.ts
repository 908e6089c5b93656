import { allocate, writeParts } from '../numbers/codec.ts';
import { type Dtype, formatOf, partsOf } from '../numbers/dtypes.ts';
import { FLOAT64 } from '../numbers/ieee.ts';
import type { OutputReference } from '../reference/reference.ts';
import { sizeOf } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Accuracy, InputCounts } from './accuracy.ts';
import { absoluteError, kindOfResult, partError, relativeError, type Truths } from './against-truth.ts';
import { digitsOf } from './digits.ts';
import type { Compared } from './family.ts';
import { FAULTS, type Fault, isFault, KIND, RESULT_KINDS } from './faults.ts';
import { FLAG, type Flags, HOST_CASTS, UNJUDGED } from './flags.ts';
import { medianError } from './median.ts';
import { largestPart } from './meter.ts';
import { Norms } from './norms.ts';
import { isWorse } from './worst.ts';

/** Evidence is what the headline needs to name a cause. An index is -1 if there is no such element. */
export interface Evidence {
  /** A perfect kernel would share the first fault, and not the second. Each is the first of the leading kind. */
  dtypeFault: number;
  kernelFault: number;
  /** These elements have the largest relative and the largest absolute error. */
  worstRelative: number;
  worstAbsolute: number;
  /** A perfect kernel would have this relative error at `worstRelative`. */
  perfectAtWorst: number;
  /** This is a perfect kernel's largest relative error. It is Inf if that has a fault without an error. */
  perfectWorst: number;
  /** This many integer results differ from their true answer without a fault. The witness is one of them. */
  inexact: number;
  inexactWitness: number;
}

/** The square of such a number, and of its error, neither overflows nor underflows. */
const isModerate = (value: number): boolean => Math.abs(value) > 1e-100 && Math.abs(value) < 1e100;

/** A truth meter compares each result of one output with its true answer. */
export class TruthMeter {
  readonly truth: Dense;
  /** An int64 output has its true answers here too. */
  trueIntegers?: BigInt64Array;
  /** An error is NaN where there is none to measure. */
  readonly relative: Float32Array;
  readonly kinds: Uint8Array;
  readonly evidence: Evidence = {
    dtypeFault: -1,
    kernelFault: -1,
    worstRelative: -1,
    worstAbsolute: -1,
    perfectAtWorst: 0,
    perfectWorst: 0,
    inexact: 0,
    inexactWitness: -1,
  };
  private readonly parts: number;
  private readonly counts = new Uint32Array(RESULT_KINDS.length);
  private readonly norms = new Norms();
  private readonly isClamped: (perfect: number) => boolean;
  private readonly castResult?: (exact: number) => number;
  private compared = 0;
  private maxRelative = 0;
  private maxAbsolute = 0;
  private meanAbsolute = 0;

  /** The kernel's result has the dtype `compute` before its cast to the output. */
  constructor(
    { dtype, shape }: Dense,
    compute: Dtype,
    private readonly isBeyondFloat64: OutputReference['isBeyondFloat64'],
  ) {
    const count = sizeOf(shape);
    this.parts = partsOf(dtype);
    this.truth = { ...allocate(this.parts === 2 ? 'complex128' : 'float64', count), shape };
    this.relative = new Float32Array(count);
    this.kinds = new Uint8Array(count);
    const inner = formatOf(compute);
    const outer = formatOf(dtype);
    this.isClamped = (perfect) => !outer.hasNan && Math.abs(perfect) === outer.max;
    if (inner !== outer && inner !== FLOAT64) this.castResult = (exact) => outer.round(inner.round(exact));
  }

  /** `flags` holds the diagnoses of the whole output, and `truths` the true answers of this block. */
  measure(block: Compared, flags: Flags, truths: Truths): void {
    const { first, count, device } = block;
    const { evidence } = this;
    const perfect =
      block.perfect ?? (this.castResult ? Float64Array.from(block.exact, this.castResult) : block.rounded);
    writeParts(this.truth, first, truths.exact);
    if (this.parts === 1 && this.measurePlain(block, flags, truths, perfect)) return;
    this.relative.fill(Number.NaN, first, first + count);
    for (let i = 0; i < count; i++) {
      const element = first + i;
      if (flags[element] & UNJUDGED) continue;
      const kind = this.kindOf(device, truths, i, element, flags[element]);
      const perfectKind = this.kindOf(perfect, truths, i, element, 0);
      const perfectError = this.hasError(perfectKind)
        ? relativeError(perfect, truths, i, this.parts)
        : Infinity;
      if (perfectKind !== KIND.alike && perfectError > evidence.perfectWorst)
        evidence.perfectWorst = perfectError;
      const isShared =
        kind === KIND.saturated
          ? perfectKind === KIND.inf || this.isClamped(perfect[i])
          : perfectKind === kind;
      this.addKind(element, kind, isShared || (flags[element] & (HOST_CASTS | FLAG.integerWrapped)) !== 0);
      if (this.hasError(kind)) this.addError(device, truths, i, element, perfectError);
    }
  }

  accuracy(inputs: InputCounts): Accuracy {
    const { compared, counts, norms } = this;
    const figure = (value: number | null): number | null => (compared > 0 ? value : null);
    const median = medianError(this.relative);
    // The median has been rounded to float32, which can lift it above the largest error.
    const typical = median === null ? null : Math.min(median, this.maxRelative);
    return {
      nonFinite: counts[KIND.inf] + counts[KIND.nan],
      lostToZero: counts[KIND.lostToZero],
      compared,
      typicalDigits: typical === null ? null : digitsOf(typical),
      worstDigits: figure(digitsOf(this.maxRelative)),
      typicalRelError: typical,
      maxRelError: figure(this.maxRelative),
      meanAbsError: figure(this.maxAbsolute === Infinity ? Infinity : this.meanAbsolute),
      maxAbsError: figure(this.maxAbsolute),
      relativeL2: figure(norms.relativeL2()),
      cosine: figure(norms.cosine()),
      faults: Object.fromEntries(FAULTS.map((fault) => [fault, counts[KIND[fault]]])) as Record<
        Fault,
        number
      >,
      alike: counts[KIND.alike],
      inputs,
    };
  }

  /**
   * Most blocks hold only real numbers of moderate size, which need no kinds and no scaling. This measures such a
   * block several times faster. For any other block it returns false, and has counted nothing.
   */
  private measurePlain(
    { first, count, device }: Compared,
    flags: Flags,
    { exact, residual }: Truths,
    perfect: Float64Array,
  ): boolean {
    const { evidence, relative } = this;
    for (let i = 0; i < count; i++) {
      const isPlain = isModerate(device[i]) && isModerate(exact[i]) && isModerate(perfect[i]);
      if (!isPlain || flags[first + i] & (UNJUDGED | FLAG.saturation | FLAG.integerWrapped)) return false;
    }
    // The conversions let the compiler keep these values in registers.
    let maxRelative = +this.maxRelative;
    let maxAbsolute = +this.maxAbsolute;
    let perfectWorst = +evidence.perfectWorst;
    let results = 0;
    let truths = 0;
    let errors = 0;
    let product = 0;
    let absoluteSum = 0;
    for (let i = 0; i < count; i++) {
      const size = Math.abs(exact[i]);
      const rest = residual?.[i] ? residual[i] * FLOAT64.ulpAt(exact[i]) : 0;
      const absolute = Math.abs(device[i] - exact[i] - rest);
      const error = absolute / size;
      const perfectError = Math.abs(perfect[i] - exact[i] - rest) / size;
      relative[first + i] = error;
      results += device[i] * device[i];
      truths += size * size;
      errors += absolute * absolute;
      product += device[i] * exact[i];
      absoluteSum += absolute;
      if (perfectError > perfectWorst) perfectWorst = perfectError;
      if (isWorse(error, first + i, maxRelative, evidence.worstRelative)) {
        evidence.worstRelative = first + i;
        evidence.perfectAtWorst = perfectError;
      }
      if (error > maxRelative) maxRelative = error;
      if (absolute >= maxAbsolute) {
        evidence.worstAbsolute = first + i;
        maxAbsolute = absolute;
      }
    }
    evidence.perfectWorst = perfectWorst;
    this.maxRelative = maxRelative;
    this.maxAbsolute = maxAbsolute;
    this.compared += count;
    this.counts[KIND.ordinary] += count;
    this.meanAbsolute += (absoluteSum / count - this.meanAbsolute) * (count / this.compared);
    this.norms.addSums({ results, truths, errors, product });
    return true;
  }

  /** `isShared` says that a perfect kernel would have the result's fault too. */
  protected addKind(element: number, kind: number, isShared: boolean): void {
    const { evidence, kinds } = this;
    kinds[element] = kind;
    this.counts[kind]++;
    if (!isFault(kind)) return;
    const cause = isShared ? 'dtypeFault' : 'kernelFault';
    if (evidence[cause] < 0 || kind < kinds[evidence[cause]]) evidence[cause] = element;
  }

  protected hasError(kind: number): boolean {
    return kind === KIND.ordinary || kind === KIND.saturated || kind === KIND.lostToZero;
  }

  /** The reference may not have computed its sums, so it is asked only if the block does not say. */
  protected isBeyond({ beyond, exact }: Truths, i: number, element: number, size: number): boolean {
    if (!beyond) return this.isBeyondFloat64(element, size);
    if (this.parts === 1) return beyond[i] === 1;
    const places = [2 * i, 2 * i + 1];
    // A part that is really infinite makes the whole number so.
    if (places.some((at) => !beyond[at] && !Number.isFinite(exact[at]))) return false;
    return places.some((at) => beyond[at] && Math.abs(exact[at]) === size);
  }

  private kindOf(results: Float64Array, truths: Truths, i: number, element: number, flags: number): number {
    const size = largestPart(results, i, this.parts);
    const trueSize = largestPart(truths.exact, i, this.parts);
    if (trueSize < Infinity || this.isBeyond(truths, i, element, trueSize)) {
      const isTruthZero = trueSize === 0 && !(size === 0 && this.isBeyond(truths, i, element, 0));
      return kindOfResult(size, isTruthZero, flags);
    }
    for (let at = i * this.parts; at < (i + 1) * this.parts; at++) {
      const agrees = Number.isFinite(truths.exact[at])
        ? Number.isFinite(results[at])
        : Object.is(results[at], truths.exact[at]);
      if (!agrees) return KIND.missed;
    }
    return KIND.alike;
  }

  private addError(
    results: Float64Array,
    truths: Truths,
    i: number,
    element: number,
    perfectError: number,
  ): void {
    const { parts } = this;
    const relative = this.kinds[element] === KIND.lostToZero ? 1 : relativeError(results, truths, i, parts);
    for (let at = i * parts; at < (i + 1) * parts; at++)
      this.addToNorms(results[at], truths.exact[at], partError(results, truths, at));
    this.record(element, relative, absoluteError(results, truths, i, parts), perfectError);
  }

  protected addToNorms(result: number, truth: number, error: number): void {
    this.norms.add(result, Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, truth)), error);
  }

  protected record(element: number, relative: number, absolute: number, perfectError: number): void {
    const { evidence } = this;
    this.relative[element] = relative;
    this.meanAbsolute += (absolute - this.meanAbsolute) / ++this.compared;
    if (isWorse(relative, element, this.maxRelative, evidence.worstRelative)) {
      evidence.worstRelative = element;
      evidence.perfectAtWorst = perfectError;
    }
    if (relative > this.maxRelative) this.maxRelative = relative;
    if (absolute >= this.maxAbsolute) {
      evidence.worstAbsolute = element;
      this.maxAbsolute = absolute;
    }
  }
}
