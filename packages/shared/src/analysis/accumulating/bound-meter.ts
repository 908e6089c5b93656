import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { ILL_CONDITIONED } from '../diagnose-value.ts';
import { roundingErrorOf } from '../digits.ts';
import type { Block } from '../family.ts';
import { FLAG } from '../flags.ts';
import { medianError } from '../median.ts';
import type { Meter } from '../meter.ts';
import type { Bounds } from './bounds.ts';
import { findCondition, measureOrdinarySums, type SumLimits } from './ordinary-sums.ts';

/** These figures judge results against the bound that holds for any order of the additions. */
export interface SumFigures {
  /** Each result rests on a sum of this many terms. In a scan, the last one does. */
  terms: number;
  accumulator: Dtype;
  /** This says how well the simulator knows its order of additions. It is null for any other origin. */
  order: 'known' | 'assumed' | null;
  /** This many results have a bound, and `beyondBound` of them lie beyond it. */
  bounded: number;
  beyondBound: number;
  /** A share is a result's error divided by its bound. These are null if no result has one. */
  worstShare: number | null;
  worstShareIndex: number | null;
  /** A condition number is the sum of the terms' sizes divided by the size of the result. */
  typicalCondition: number | null;
  worstCondition: number | null;
}

/** A bound meter compares each error of one output with its bound. */
export class BoundMeter {
  private bounded = 0;
  private beyondBound = 0;
  private worstShare = -1;
  private worstShareIndex = -1;
  private worstCondition = 0;
  private readonly conditions?: Float32Array;
  private readonly limits: SumLimits;
  private readonly oneBound = new Float64Array(1);
  private blockBounds = new Float64Array(0);

  /** The result has each of `dtypes` in turn, after the kernel's arithmetic. */
  constructor(
    private readonly bounds: Bounds,
    dtypes: readonly Dtype[],
  ) {
    const formats = [...new Set(dtypes)].map(formatOf);
    const { minExponent, mantissaBits } = formatOf(dtypes[dtypes.length - 1]);
    this.limits = {
      lastRounding: formats.reduce((sum, format) => sum + roundingErrorOf(format), 0),
      // Half of the smallest float64 is 0, which would leave an exact zero without a share.
      least: formats.reduce((sum, format) => sum + Math.max(format.ulpAt(0) / 2, Number.MIN_VALUE), 0),
      largest: Math.min(...formats.map(({ max }) => max)),
      minExponent,
      mantissaBits,
    };
    if (bounds.sizes) this.conditions = new Float32Array(bounds.sizes.length).fill(Number.NaN);
  }

  /** Returns the largest error that a correct kernel can make, with the last rounding. It is NaN without a bound. */
  allowedAt(element: number, exact: number): number {
    const { lastRounding, least } = this.limits;
    this.bounds.read(element, this.oneBound);
    const bound = this.oneBound[0];
    return bound < Infinity ? bound + lastRounding * (Math.abs(exact) + bound) + least : Number.NaN;
  }

  /** It is 1 where the terms cannot cancel, and NaN where they have no sum. */
  conditionAt(element: number, exact: number): number {
    return findCondition(this.bounds.sizes?.[element] ?? 0, Math.abs(exact));
  }

  /** Returns the element's error as a share of what is allowed. It is NaN where that says nothing. */
  shareAt(element: number, device: number, exact: number, residual: number): number {
    const allowed = this.allowedAt(element, exact);
    const error = Math.abs(
      residual === 0 ? device - exact : device - exact - residual * FLOAT64.ulpAt(exact),
    );
    const { largest } = this.limits;
    const mayOverflow = !(Math.abs(exact) + allowed < largest);
    if (mayOverflow && !(Math.abs(device) < largest)) return Number.NaN;
    return (Number.isNaN(device) ? Infinity : error) / allowed;
  }

  /** Counts one element, and returns its flags. */
  measure(element: number, device: number, exact: number, residual: number): number {
    const share = this.shareAt(element, device, exact, residual);
    if (Number.isNaN(share)) return 0;
    this.bounded++;
    this.updateWorst(share, element);
    let flags = 0;
    if (share > 1) {
      this.beyondBound++;
      flags = FLAG.beyondBound;
    }
    if (!this.conditions) return flags;
    const condition = this.conditionAt(element, exact);
    this.conditions[element] = condition;
    if (condition > this.worstCondition) this.worstCondition = condition;
    return condition >= ILL_CONDITIONED ? flags | FLAG.cancellation : flags;
  }

  /** Measures the block's ordinary sums for this meter and for `meter`, and returns the places of the others. */
  measureOrdinary(block: Block, meter: Meter): number[] {
    const { first, count } = block;
    const { summaryBuilder } = meter;
    if (this.blockBounds.length !== count) this.blockBounds = new Float64Array(count);
    this.bounds.read(first, this.blockBounds);
    const ulps = meter.ulps.subarray(first, first + count);
    const arrays = {
      bounds: this.blockBounds,
      sizes: this.bounds.sizes?.subarray(first),
      conditions: this.conditions?.subarray(first),
      ulps,
      flags: meter.flags.subarray(first),
      histogram: summaryBuilder.histogram,
    };
    const totals = measureOrdinarySums(block, arrays, this.limits);
    const { others, wrong, totalUlp, maxUlp } = totals;
    const ordinary = count - others.length;
    if (ordinary === 0) return others;
    this.bounded += ordinary;
    this.updateWorst(totals.worstShare, first + totals.worstSharePlace);
    this.worstCondition = Math.max(this.worstCondition, totals.worstCondition);
    const findWorst = (): number => first + ulps.lastIndexOf(Math.fround(maxUlp));
    summaryBuilder.addOrdinary(ordinary, wrong, totalUlp, maxUlp, findWorst);
    summaryBuilder.addMark(FLAG.cancellation, totals.cancelling);
    return others;
  }

  /** Of two equal shares, the later one is the worst, in whichever order they are measured. */
  private updateWorst(share: number, element: number): void {
    if (share < this.worstShare || (share === this.worstShare && element < this.worstShareIndex)) return;
    this.worstShare = share;
    this.worstShareIndex = element;
  }

  figures(): Omit<SumFigures, 'terms' | 'accumulator' | 'order'> {
    const { bounded, beyondBound, conditions } = this;
    const figure = (value: number | null): number | null => (bounded > 0 ? value : null);
    return {
      bounded,
      beyondBound,
      worstShare: figure(this.worstShare),
      worstShareIndex: figure(this.worstShareIndex),
      typicalCondition: figure(conditions ? medianError(conditions) : 1),
      worstCondition: figure(Math.max(1, this.worstCondition)),
    };
  }
}
