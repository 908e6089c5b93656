import { Norms } from '../analysis/norms.ts';
import { countOf, type Elements } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, partsOf } from '../numbers/dtypes.ts';
import { BLOCK, type BlockSums, loadPairBlocks } from './pair-blocks.ts';
import type { Sides } from './read/parts.ts';
import { areBothMasks, isMaskPair, smallestNormalOf } from './tolerance.ts';

/** These are the figures of `msprobe compare`, by its own rules. Null stands for its N/A and "unsupported". */
export interface MsprobeMetrics {
  cosine: number | null;
  euclideanDistance: number | null;
  maxAbsError: number | null;
  maxRelativeError: number | null;
  oneThousandthRatio: number | null;
  fiveThousandthsRatio: number | null;
}

export const NO_METRICS: MsprobeMetrics = {
  cosine: null,
  euclideanDistance: null,
  maxAbsError: null,
  maxRelativeError: null,
  oneThousandthRatio: null,
  fiveThousandthsRatio: null,
};

export interface NonFiniteCounts {
  inf: number;
  nan: number;
}

/** A witness is the element that shows a difference best. A dump of statistics has its values, and no index. */
export interface Witness extends Sides<number> {
  element?: number;
}

export interface Difference {
  /** This many elements are Inf or NaN on one side, and something else on the other. */
  mismatches: number;
  /** The distance is a relative error of the finite elements. docs/dumps.md defines it. */
  distance: number;
  /** This is the root mean square of the finite expected elements, and `peak` their largest size. */
  size: number;
  peak: number;
  witness?: Witness;
}

export interface PairFigures extends Difference {
  counts: Sides<NonFiniteCounts>;
  /** The figure covers the elements that are finite on both sides. */
  relativeL2: number | null;
  metrics: MsprobeMetrics;
}

/** The typical error is the median of about this many elements. */
const SAMPLE_SIZE = 512;
/** Between these bounds, a sum of squares has neither overflowed nor lost its terms, and holds no mask. */
const LARGEST_PLAIN_SUM = 1e70;
const SMALLEST_PLAIN_SUM = 1e-200;
const FLOAT64_EPSILON = 2 ** -52;

const roundTo = (decimals: number, value: number): number => Number(value.toFixed(decimals));

/** A pair meter compares two tensors of one shape, slab by slab. A complex element counts as two numbers. */
export class PairMeter {
  private readonly blocks = loadPairBlocks();
  private readonly parts: number;
  /** msprobe divides in float32 unless a side is float64 or an integer. */
  private readonly isSingle: boolean;
  private readonly smallestNormal: number;
  private readonly sampleStep: number;
  private readonly sample: number[] = [];
  private readonly counts = { got: { inf: 0, nan: 0 }, expected: { inf: 0, nan: 0 } };
  private readonly norms = new Norms();
  private readonly sums = { results: 0, truths: 0, errors: 0, product: 0, belowOne: 0, belowFive: 0 };
  private maxAbsError = 0;
  private maxRelativeError = 0;
  /** msprobe gives no figures where Inf or NaN stands in other places, but it does not look at Inf's sign. */
  private hasOtherPlaces = false;
  private mismatches = 0;
  private leftOut = 0;
  private worstError = 0;
  private peak = 0;
  private worst?: Witness;
  private firstMismatch?: Witness;

  constructor(
    dtypes: Sides<Dtype>,
    private readonly count: number,
  ) {
    const both = [dtypes.got, dtypes.expected];
    this.parts = partsOf(dtypes.got);
    this.isSingle = both.every((dtype) => !isInteger(dtype) && formatOf(dtype).width <= 32);
    this.smallestNormal = Math.max(Number.MIN_VALUE, ...both.map(smallestNormalOf));
    // An odd step does not stay in one column of a matrix.
    this.sampleStep = 2 * Math.floor(count / SAMPLE_SIZE / 2) + 1;
  }

  /** `first` is the index of the slabs' first element in the whole tensors. */
  add(slabs: Sides<Elements>, first: number): void {
    const { parts } = this;
    const count = countOf(slabs.got);
    for (let at = 0; at < count; at += BLOCK / parts) {
      const length = Math.min(BLOCK, (count - at) * parts);
      const got = this.blocks.load('got', slabs.got, at, length);
      const expected = this.blocks.load('expected', slabs.expected, at, length);
      this.addBlock(got, expected, (first + at) * parts);
    }
  }

  private addBlock(got: Float64Array, expected: Float64Array, first: number): void {
    const { sums, blocks } = this;
    let totals = blocks.sum(got.length);
    if (!(totals.results + totals.truths < Infinity)) {
      this.takeOutNonFinite(got, expected, first);
      totals = blocks.sum(got.length);
    }
    const ratios = blocks.divide(got.length, this.isSingle);
    sums.results += totals.results;
    sums.truths += totals.truths;
    sums.errors += totals.errors;
    sums.product += totals.product;
    sums.belowOne += ratios.belowOne;
    sums.belowFive += ratios.belowFive;
    this.maxAbsError = Math.max(this.maxAbsError, totals.maxError);
    this.maxRelativeError = Math.max(this.maxRelativeError, ratios.maxRelative);

    const squares = totals.results + totals.truths;
    const isZero = totals.maxError + totals.maxExpected === 0;
    if (isZero || (squares > SMALLEST_PLAIN_SUM && squares < LARGEST_PLAIN_SUM)) this.norms.addSums(totals);
    else this.addExtremes(got, expected, totals);
    this.peak = Math.max(this.peak, totals.maxExpected);
    if (totals.maxError > this.worstError) this.findWorst(got, expected, first, totals.maxError);
    this.takeSample(got, expected, first);
  }

  private witnessAt(got: Float64Array, expected: Float64Array, first: number, i: number): Witness {
    return { element: Math.floor((first + i) / this.parts), got: got[i], expected: expected[i] };
  }

  /** Counts the pairs that are not both finite, and sets them to 0, as msprobe does. */
  private takeOutNonFinite(got: Float64Array, expected: Float64Array, first: number): void {
    const { counts } = this;
    for (let i = 0; i < got.length; i++) {
      const a = got[i];
      const b = expected[i];
      if (Number.isFinite(a) && Number.isFinite(b)) continue;
      if (!Number.isFinite(a)) counts.got[Number.isNaN(a) ? 'nan' : 'inf']++;
      if (!Number.isFinite(b)) counts.expected[Number.isNaN(b) ? 'nan' : 'inf']++;
      if (!Object.is(Math.abs(a), Math.abs(b))) this.hasOtherPlaces = true;
      if (!Object.is(a, b) && !isMaskPair(a, b)) {
        this.mismatches++;
        this.firstMismatch ??= this.witnessAt(got, expected, first, i);
      }
      this.leftOut++;
      this.blocks.clear(i);
    }
  }

  /** Adds a block with huge or tiny numbers to the norms. It sets masks to 0, and corrects the block's maxima. */
  private addExtremes(got: Float64Array, expected: Float64Array, totals: BlockSums): void {
    totals.maxError = 0;
    totals.maxExpected = 0;
    for (let i = 0; i < got.length; i++) {
      if (areBothMasks(got[i], expected[i])) this.blocks.clear(i);
      const error = Math.abs(got[i] - expected[i]);
      this.norms.add(got[i], expected[i], error);
      totals.maxError = Math.max(totals.maxError, error);
      totals.maxExpected = Math.max(totals.maxExpected, Math.abs(expected[i]));
    }
  }

  private findWorst(got: Float64Array, expected: Float64Array, first: number, maxError: number): void {
    let i = 0;
    while (Math.abs(got[i] - expected[i]) !== maxError) i++;
    this.worstError = maxError;
    this.worst = this.witnessAt(got, expected, first, i);
  }

  /** Below the normal numbers a dtype has fewer digits, so those elements say nothing about the typical error. */
  private takeSample(got: Float64Array, expected: Float64Array, first: number): void {
    const { sampleStep: step } = this;
    for (let i = (step - (first % step)) % step; i < got.length; i += step) {
      const size = Math.abs(expected[i]);
      if (size >= this.smallestNormal) this.sample.push(Math.abs(got[i] - expected[i]) / size);
    }
  }

  private findCosine(): number | null {
    const { results, truths, product } = this.sums;
    const norms = [results, truths].map(Math.sqrt);
    const zeros = norms.filter((norm) => norm <= FLOAT64_EPSILON).length;
    if (zeros > 0) return zeros === 2 ? 1 : null;
    const cosine = product / (norms[0] * norms[1]);
    return Number.isNaN(cosine) ? null : roundTo(cosine > 0.9999 ? 6 : 12, cosine);
  }

  private listMetrics(): MsprobeMetrics {
    const { sums, count, parts } = this;
    if (this.hasOtherPlaces || count === 0) return NO_METRICS;
    const maxima = {
      maxAbsError: roundTo(12, this.maxAbsError),
      maxRelativeError: roundTo(12, this.maxRelativeError),
    };
    if (count === 1) return { ...NO_METRICS, ...maxima };
    return {
      cosine: this.findCosine(),
      euclideanDistance: Math.sqrt(sums.errors),
      ...maxima,
      oneThousandthRatio: roundTo(12, sums.belowOne / (count * parts)),
      fiveThousandthsRatio: roundTo(12, sums.belowFive / (count * parts)),
    };
  }

  finish(): PairFigures {
    const { norms, worstError, peak, mismatches, counts } = this;
    const compared = this.count * this.parts - this.leftOut;
    const relativeL2 = compared > 0 ? norms.relativeL2() : null;
    const typical = Float64Array.from(this.sample).sort()[(this.sample.length - 1) >> 1] ?? 0;
    return {
      counts,
      mismatches,
      relativeL2,
      distance: Math.max(relativeL2 ?? 0, worstError && worstError / peak, typical),
      size: compared && norms.ofTruths() / Math.sqrt(compared),
      peak,
      witness: this.firstMismatch ?? this.worst,
      metrics: this.listMetrics(),
    };
  }
}

/** Compares two tensors that are in memory. */
export function measurePair(got: Elements, expected: Elements): PairFigures {
  const meter = new PairMeter({ got: got.dtype, expected: expected.dtype }, countOf(got));
  meter.add({ got, expected }, 0);
  return meter.finish();
}
