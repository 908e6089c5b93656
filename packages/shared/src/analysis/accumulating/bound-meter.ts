import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { ILL_CONDITIONED } from '../diagnose-value.ts';
import { roundingErrorOf } from '../digits.ts';
import { FLAG } from '../flags.ts';
import { medianError } from '../median.ts';
import type { Bounds } from './bounds.ts';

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
  private readonly lastRounding: number;
  private readonly least: number;
  private readonly largest: number;

  /** The result has each of `dtypes` in turn, after the kernel's arithmetic. */
  constructor(
    private readonly bounds: Bounds,
    dtypes: readonly Dtype[],
  ) {
    const formats = [...new Set(dtypes)].map(formatOf);
    this.lastRounding = formats.reduce((sum, format) => sum + roundingErrorOf(format), 0);
    this.least = formats.reduce((sum, format) => sum + format.ulpAt(0) / 2, 0);
    this.largest = Math.min(...formats.map(({ max }) => max));
    if (bounds.sizes) this.conditions = new Float32Array(bounds.sizes.length).fill(Number.NaN);
  }

  /** Returns the largest error that a correct kernel can make, with the last rounding. It is NaN without a bound. */
  allowedAt(element: number, exact: number): number {
    const bound = this.bounds.boundAt(element);
    return bound < Infinity ? bound + this.lastRounding * (Math.abs(exact) + bound) + this.least : Number.NaN;
  }

  /** It is 1 where the terms cannot cancel, and NaN where they have no sum. */
  conditionAt(element: number, exact: number): number {
    const size = this.bounds.sizes?.[element] ?? 0;
    return size === 0 ? 1 : Math.max(1, size / Math.abs(exact));
  }

  /** Returns the element's error as a share of what is allowed. It is NaN where that says nothing. */
  shareAt(element: number, device: number, exact: number, residual: number): number {
    const allowed = this.allowedAt(element, exact);
    const error = Math.abs(
      residual === 0 ? device - exact : device - exact - residual * FLOAT64.ulpAt(exact),
    );
    const mayOverflow = !(Math.abs(exact) + allowed < this.largest);
    if (mayOverflow && !(Math.abs(device) < this.largest)) return Number.NaN;
    return (Number.isNaN(device) ? Infinity : error) / allowed;
  }

  /** Counts one element, and returns its flags. */
  measure(element: number, device: number, exact: number, residual: number): number {
    const share = this.shareAt(element, device, exact, residual);
    if (Number.isNaN(share)) return 0;
    this.bounded++;
    if (share >= this.worstShare) {
      this.worstShare = share;
      this.worstShareIndex = element;
    }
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
