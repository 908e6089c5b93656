import { productError } from '../ball.ts';
import { sumError, UNKNOWN } from '../error-bounds.ts';

/** This sum keeps about 106 bits, and knows how much it has lost beyond them. So an exact sum is seen to be exact. */
export class CompensatedSum {
  high = -0;
  low = 0;
  /** The bound covers the terms' own errors and what the sum has lost. */
  bound = 0;
  private runningHigh = -0;
  private runningLow = 0;
  private lost = 0;
  private termBounds = 0;
  /** The terms that are Inf or NaN are summed apart. */
  private special = 0;

  clear(): void {
    this.runningHigh = -0;
    this.runningLow = 0;
    this.lost = 0;
    this.termBounds = 0;
    this.special = 0;
  }

  add(term: number, bound = 0): void {
    this.termBounds += bound;
    if (!Number.isFinite(term)) {
      this.special += term;
      return;
    }
    const high = this.runningHigh + term;
    const error = sumError(this.runningHigh, term, high);
    const low = this.runningLow + error;
    this.lost += Math.abs(sumError(this.runningLow, error, low));
    this.runningHigh = high;
    this.runningLow = low;
  }

  /** Adds the exact products of finite numbers, none of which may overflow or underflow. Short ones need less work. */
  addProducts(left: Float64Array, right: Float64Array, areShort = false): void {
    // The conversions let the compiler keep these values in registers.
    let runningHigh = +this.runningHigh;
    let runningLow = +this.runningLow;
    let lost = +this.lost;
    for (let k = 0; k < left.length; k++) {
      const product = left[k] * right[k];
      const high = runningHigh + product;
      const error = sumError(runningHigh, product, high);
      const low = runningLow + error;
      lost += Math.abs(sumError(runningLow, error, low));
      runningHigh = high;
      runningLow = low;
      if (areShort) continue;
      const rest = productError(left[k], right[k], product);
      runningLow = low + rest;
      lost += Math.abs(sumError(low, rest, runningLow));
    }
    this.runningHigh = runningHigh;
    this.runningLow = runningLow;
    this.lost = lost;
  }

  /** Sets `high`, `low` and `bound` to the sum so far. */
  settle(): void {
    const { runningHigh, runningLow, special } = this;
    if (special === 0) {
      // Adding a low part of 0 would turn -0 into +0.
      this.high = runningLow === 0 ? runningHigh : runningHigh + runningLow;
      this.low = sumError(runningHigh, runningLow, this.high);
      this.bound = Number.isFinite(this.high) ? this.termBounds + this.lost : UNKNOWN;
      return;
    }
    this.high = special;
    this.low = 0;
    this.bound = this.termBounds < Infinity ? 0 : UNKNOWN;
  }
}
