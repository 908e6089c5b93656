import type { Mask } from '../formula/reach.ts';
import { type Dtype, formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import type { FloatFormat } from '../numbers/float-format.ts';
import type { Block, Diagnoser } from './family.ts';
import { allocateFlags, DEVICE_DIAGNOSES, FLAG, type Flags, PLACEHOLDER } from './flags.ts';
import { SummaryBuilder } from './summary.ts';
import { ulpAt, ulpAtModulus, ulpDistance } from './ulp.ts';

/** Returns the largest magnitude among the parts of element `i`, or NaN if any part is NaN. */
export function largestPart(values: ArrayLike<number>, i: number, parts: number): number {
  return parts === 1 ? Math.abs(values[i]) : Math.max(Math.abs(values[2 * i]), Math.abs(values[2 * i + 1]));
}

function realError({ device, exact, residual }: Block, i: number, format: FloatFormat): number {
  return Math.abs(ulpDistance(device[i], exact[i], residual[i], ulpAt(format, exact[i], residual[i])));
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
    private readonly diagnose: Diagnoser,
  ) {
    this.ulps = new Float32Array(count);
    this.flags = allocateFlags(count);
    this.format = formatOf(dtype);
    this.parts = partsOf(dtype);
    this.hasUlp = !isInteger(dtype);
  }

  /** `offsets` gives each element's distance from `block.first`. Without it, the elements are consecutive. */
  measure(block: Block, offsets?: Int32Array): void {
    for (let i = 0; i < block.count; i++) this.measureOne(block, i, block.first + (offsets ? offsets[i] : i));
  }

  /** Measures only the elements with these places in the block. */
  measureSome(block: Block, places: readonly number[]): void {
    for (const i of places) this.measureOne(block, i, block.first + i);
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

  private measureOne(block: Block, i: number, index: number): void {
    const { format, parts, summaryBuilder } = this;
    const device = largestPart(block.device, i, parts);
    const rounded = largestPart(block.rounded, i, parts);
    const diagnosed = this.diagnose(block, i);
    const isUndecided = block.undecided !== undefined && block.undecided[i] === 1;
    const flags = (isUndecided ? (diagnosed & ~OF_REFERENCE) | FLAG.undecided : diagnosed) & ~PLACEHOLDER;
    this.flags[index] = flags;
    if (isUndecided || !this.hasUlp) {
      this.ulps[index] = Number.NaN;
      summaryBuilder.addUnmeasured(flags);
    } else if (!(device < Infinity && rounded < Infinity)) {
      this.ulps[index] = Number.NaN;
      summaryBuilder.addNonFinite(flags, device, rounded);
    } else if (diagnosed & PLACEHOLDER) {
      this.ulps[index] = Number.NaN;
      summaryBuilder.addUnmeasured(flags);
    } else {
      const error = Math.min(
        parts === 1 ? realError(block, i, format) : complexError(block, i, format),
        Number.MAX_VALUE,
      );
      this.ulps[index] = error;
      summaryBuilder.addFinite(index, flags, error);
    }
  }
}
