import { writeParts } from '../numbers/codec.ts';
import { type Dtype, needsBigInt } from '../numbers/dtypes.ts';
import type { OutputReference } from '../reference/reference.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { Truths } from './against-truth.ts';
import type { Compared } from './family.ts';
import { isFault, KIND } from './faults.ts';
import { FLAG, type Flags, HOST_CASTS, UNJUDGED } from './flags.ts';
import { createRangeTest, type RangeTest } from './integers.ts';
import { TruthMeter } from './truth-meter.ts';

const relativeTo = (truth: number, error: number): number => (error === 0 ? 0 : Math.abs(error / truth));

/** This meter compares integer and bool results with their true answers exactly. */
export class IntegerTruthMeter extends TruthMeter {
  private readonly isOutside: RangeTest;
  private readonly isBool: boolean;
  private isWitnessMismatch = false;

  constructor(output: Dense, compute: Dtype, isBeyondFloat64: OutputReference['isBeyondFloat64']) {
    super(output, compute, isBeyondFloat64);
    this.isOutside = createRangeTest(output.dtype);
    this.isBool = output.dtype === 'bool';
    if (needsBigInt(output.dtype)) this.trueIntegers = new BigInt64Array(this.kinds.length);
  }

  override measure(block: Compared, flags: Flags, truths: Truths): void {
    const { first, count } = block;
    // A bool says only whether its number is nonzero, so true + true is true.
    const values = this.isBool ? truths.rounded : truths.exact;
    writeParts(this.truth, first, values);
    if (truths.integers) this.trueIntegers?.set(truths.integers.subarray(0, count), first);
    this.relative.fill(Number.NaN, first, first + count);
    for (let i = 0; i < count; i++)
      if (!(flags[first + i] & UNJUDGED)) this.measureInteger(block, i, flags[first + i], truths, values[i]);
  }

  private measureInteger(block: Compared, i: number, flags: number, truths: Truths, truth: number): void {
    const { evidence } = this;
    const { device, deviceIntegers, perfect = block.rounded } = block;
    const element = block.first + i;
    const fits = !Number.isNaN(truth) && !this.isOutside(truth, truths.residual?.[i] ?? 0);
    const error =
      fits && deviceIntegers && truths.integers
        ? Number(deviceIntegers[i] - truths.integers[i])
        : device[i] - truth;
    const kind = fits
      ? kindOfFitting(device[i], error, flags)
      : kindOfOutside(Number.isFinite(truth) || this.isBeyond(truths, i, element, Math.abs(truth)), flags);
    const differs = (flags & FLAG.notCorrectlyRounded) !== 0;
    const isShared = !fits || !differs || (flags & (HOST_CASTS | FLAG.integerWrapped)) !== 0;
    this.addKind(element, kind, isShared);
    if (!fits) evidence.perfectWorst = Infinity;
    if (error !== 0 && !isFault(kind)) {
      // A result that differs from its reference is a better witness than a rounded input.
      if (evidence.inexact === 0 || (differs && !this.isWitnessMismatch)) evidence.inexactWitness = element;
      this.isWitnessMismatch ||= differs;
      evidence.inexact++;
    }
    if (!this.hasError(kind)) return;
    const relative = Number.isFinite(truth) ? relativeTo(truth, error) : 1;
    const perfectError = isShared ? relative : relativeTo(truth, perfect[i] - truths.rounded[i]);
    evidence.perfectWorst = Math.max(evidence.perfectWorst, perfectError);
    this.addToNorms(device[i], truth, error);
    this.record(element, relative, Math.abs(error), perfectError);
  }
}

function kindOfOutside(hasFiniteAnswer: boolean, flags: number): number {
  if (!hasFiniteAnswer) return KIND.missed;
  return flags & FLAG.saturation ? KIND.saturated : KIND.wrapped;
}

/** The true answer fits in the output, but the result may have passed through a narrower dtype. */
function kindOfFitting(result: number, error: number, flags: number): number {
  if (error === 0) return KIND.ordinary;
  if (flags & FLAG.integerWrapped) return KIND.wrapped;
  if (result === 0) return KIND.lostToZero;
  return flags & FLAG.saturation ? KIND.saturated : KIND.ordinary;
}
