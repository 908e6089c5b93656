import { type Dtype, formatOf } from '../../numbers/dtypes.ts';
import { FLOAT64 } from '../../numbers/ieee.ts';
import { ILL_CONDITIONED } from '../diagnose-value.ts';
import { roundingErrorOf } from '../digits.ts';
import type { Block } from '../family.ts';
import { FLAG, type Flags, PLACEHOLDER } from '../flags.ts';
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

const findCondition = (sizeOfTerms: number, sizeOfResult: number): number =>
  sizeOfTerms === 0 ? 1 : Math.max(1, sizeOfTerms / sizeOfResult);

/** A bound meter compares each error of one output with its bound. */
export class BoundMeter {
  /** No result can be larger than this. */
  readonly largest: number;
  private bounded = 0;
  private beyondBound = 0;
  private worstShare = -1;
  private worstShareIndex = -1;
  private worstCondition = 0;
  private readonly conditions?: Float32Array;
  /** The last roundings add this share of a result to its bound, and `least`. */
  private readonly lastRounding: number;
  private readonly least: number;
  private readonly oneBound = new Float64Array(1);
  private blockBounds = new Float64Array(0);

  /** The result has each of `dtypes` in turn, after the kernel's arithmetic. */
  constructor(
    private readonly bounds: Bounds,
    dtypes: readonly Dtype[],
  ) {
    const formats = [...new Set(dtypes)].map(formatOf);
    this.lastRounding = formats.reduce((sum, format) => sum + roundingErrorOf(format), 0);
    // Half of the smallest float64 is 0, which would leave an exact zero without a share.
    this.least = formats.reduce((sum, format) => sum + Math.max(format.ulpAt(0) / 2, Number.MIN_VALUE), 0);
    this.largest = Math.min(...formats.map(({ max }) => max));
    if (bounds.sizes) this.conditions = new Float32Array(bounds.sizes.length).fill(Number.NaN);
  }

  /** Returns the largest error that a correct kernel can make, with the last rounding. It is NaN without a bound. */
  allowedAt(element: number, exact: number): number {
    this.bounds.read(element, this.oneBound);
    return this.addLastRounding(this.oneBound[0], exact);
  }

  /** It is 1 where the terms cannot cancel, and NaN where they have no sum. */
  conditionAt(element: number, exact: number): number {
    return findCondition(this.bounds.sizes?.[element] ?? 0, Math.abs(exact));
  }

  /** Returns the element's error as a share of what is allowed. It is NaN where that says nothing. */
  shareAt(element: number, device: number, exact: number, residual: number): number {
    return this.shareOf(this.allowedAt(element, exact), device, exact, residual);
  }

  /** Counts a block's elements, and changes their `flags`. With `needsBound`, an element without one is a placeholder. */
  measure(
    { first, count, device, exact, residual, undecided }: Block,
    flags: Flags,
    needsBound: boolean,
  ): void {
    if (this.blockBounds.length !== count) this.blockBounds = new Float64Array(count);
    const { blockBounds, conditions } = this;
    const { sizes } = this.bounds;
    const { beyondBound, cancellation, flushed } = FLAG;
    this.bounds.read(first, blockBounds);
    // The conversions let the compiler keep these values in registers.
    let worstShare = +this.worstShare;
    let worstCondition = +this.worstCondition;
    for (let i = 0; i < count; i++) {
      const allowed = this.addLastRounding(blockBounds[i], exact[i]);
      if (needsBound && Number.isNaN(allowed)) {
        flags[i] = FLAG.notPrediction | PLACEHOLDER;
        continue;
      }
      if (undecided?.[i]) continue;
      const share = this.shareOf(allowed, device[i], exact[i], residual[i]);
      if (share > 1) {
        this.beyondBound++;
        flags[i] |= beyondBound;
      } else {
        // A sum that cancels can land on 0 within its bound, and nothing is flushed there.
        flags[i] &= ~flushed;
      }
      if (Number.isNaN(share)) continue;
      this.bounded++;
      if (share >= worstShare) {
        worstShare = share;
        this.worstShareIndex = first + i;
      }
      if (!sizes || !conditions) continue;
      const condition = findCondition(sizes[first + i], Math.abs(exact[i]));
      conditions[first + i] = condition;
      if (condition > worstCondition) worstCondition = condition;
      // The processor could not predict a branch here.
      flags[i] |= +(condition >= ILL_CONDITIONED) * cancellation;
    }
    this.worstShare = worstShare;
    this.worstCondition = worstCondition;
  }

  private addLastRounding(bound: number, exact: number): number {
    return bound < Infinity ? bound + this.lastRounding * (Math.abs(exact) + bound) + this.least : Number.NaN;
  }

  private shareOf(allowed: number, device: number, exact: number, residual: number): number {
    const error = Math.abs(
      residual === 0 ? device - exact : device - exact - residual * FLOAT64.ulpAt(exact),
    );
    const mayOverflow = !(Math.abs(exact) + allowed < this.largest);
    if (mayOverflow && !(Math.abs(device) < this.largest)) return Number.NaN;
    return (Number.isNaN(device) ? Infinity : error) / allowed;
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
