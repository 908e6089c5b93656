import type { Mask } from '../formula/reach.ts';
import { type Dtype, formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import type { Block, Diagnoser, Marker, OrdinaryLimits } from './family.ts';
import { allocateFlags, DEVICE_DIAGNOSES, FLAG, type Flags } from './flags.ts';
import { loadMeasuringLoop } from './measuring-loop.ts';
import { SummaryBuilder } from './summary.ts';
import { ulpAtModulus, ulpDistance } from './ulp.ts';

/** Returns the largest magnitude among the parts of element `i`, or NaN if any part is NaN. */
export function largestPart(values: ArrayLike<number>, i: number, parts: number): number {
  return parts === 1 ? Math.abs(values[i]) : Math.max(Math.abs(values[2 * i]), Math.abs(values[2 * i + 1]));
}

function complexError({ device, exact, residual }: Block, i: number, format: FloatFormat): number {
  const re = 2 * i;
  const im = 2 * i + 1;
  const ulp = ulpAtModulus(format, exact[re], exact[im]);
  return Math.hypot(
    ulpDistance(device[re], exact[re], residual[re], ulp),
    ulpDistance(device[im], exact[im], residual[im], ulp),
  );
}

/** These marks rest on the reference, so a guess at it cannot give them. */
const OF_REFERENCE =
  DEVICE_DIAGNOSES | FLAG.notCorrectlyRounded | FLAG.nonFiniteMismatch | FLAG.pole | FLAG.outsideDomain;

/** These are a family's ways to find the flags of an output's elements. */
export interface Flagging {
  diagnose: Diagnoser;
  limits?: OrdinaryLimits;
  mark?: Marker;
}

/** A meter computes each element's error and flags, and adds them to the summary. */
export class Meter {
  readonly ulps: Float32Array;
  readonly flags: Flags;
  readonly summaryBuilder = new SummaryBuilder();
  private readonly format: FloatFormat;
  private readonly parts: number;
  private readonly hasUlp: boolean;

  constructor(
    dtype: Dtype,
    count: number,
    private readonly flagging: Flagging,
  ) {
    this.ulps = new Float32Array(count);
    this.flags = allocateFlags(count);
    this.format = formatOf(dtype);
    this.parts = partsOf(dtype);
    this.hasUlp = !isInteger(dtype);
  }

  /** Measures the blocks of an output, which must come in order. */
  measure(block: Block): void {
    const { first, count } = block;
    const { diagnose, limits, mark } = this.flagging;
    const loop = loadMeasuringLoop();
    const { flags, errors } = loop;
    const isReal = this.hasUlp && this.parts === 1;
    if (isReal) loop.findErrors(block, this.format);
    const unusual =
      isReal && limits && !block.undecided?.includes(1) ? loop.screen(block, limits) : loop.listAll(count);
    for (let at = 0; at < unusual.length; at++) flags[unusual[at]] = diagnose(block, unusual[at]);
    mark?.(block, flags);
    for (let at = 0; at < unusual.length; at++) this.settle(block, unusual[at], flags, errors);

    const tally = loop.tally(count);
    const ulps = loop.ulps.subarray(0, count);
    this.summaryBuilder.addBlock(first, ulps, tally);
    this.ulps.set(ulps, first);
    this.flags.set(flags.subarray(0, count), first);
  }

  /** Marks the elements that are outside the sample, and so are never measured. */
  skipUnsampled(sampled: Mask): void {
    let count = 0;
    for (let i = 0; i < sampled.length; i++) {
      if (sampled[i]) continue;
      this.flags[i] = FLAG.unsampled;
      this.ulps[i] = Number.NaN;
      count++;
    }
    this.summaryBuilder.addUnsampled(count);
  }

  /** Gives NaN to an element that has no error, and its error to a complex one. */
  private settle(block: Block, i: number, flags: Flags, errors: Float64Array): void {
    const { parts } = this;
    const device = largestPart(block.device, i, parts);
    const rounded = largestPart(block.rounded, i, parts);
    if (block.undecided?.[i]) {
      flags[i] = (flags[i] & ~OF_REFERENCE) | FLAG.undecided;
      errors[i] = Number.NaN;
    } else if (!this.hasUlp) errors[i] = Number.NaN;
    else if (!(device < Infinity && rounded < Infinity)) {
      errors[i] = Number.NaN;
      this.summaryBuilder.addNonFinite(flags[i], device, rounded);
    } else if (parts === 2) errors[i] = Math.min(complexError(block, i, this.format), Number.MAX_VALUE);
  }
}
