/** The sum holds squares of values over `scale`, so that it neither overflows nor underflows. */
class SumOfSquares {
  scale = Number.MIN_VALUE;
  sum = 0;

  /** Returns the factor by which earlier scaled values have shrunk. */
  add(value: number): number {
    const size = Math.abs(value);
    if (size <= this.scale) {
      this.sum += (size / this.scale) ** 2;
      return 1;
    }
    const shrink = this.scale / size;
    this.sum = this.sum * shrink * shrink + 1;
    this.scale = size;
    return shrink;
  }
}

/** Norms compare all the results at once with their true answers, as two vectors. */
export class Norms {
  private readonly results = new SumOfSquares();
  private readonly truths = new SumOfSquares();
  private readonly errors = new SumOfSquares();
  private product = 0;

  add(result: number, truth: number, error: number): void {
    const { results, truths } = this;
    const shrink = results.add(result) * truths.add(truth);
    this.product = this.product * shrink + (result / results.scale) * (truth / truths.scale);
    this.errors.add(Math.min(Math.abs(error), Number.MAX_VALUE));
  }

  /** Adds many values at once, by the plain sums of their squares and of their products. */
  addSums(sums: { results: number; truths: number; errors: number; product: number }): void {
    const { results, truths } = this;
    const shrink = results.add(Math.sqrt(sums.results)) * truths.add(Math.sqrt(sums.truths));
    this.product = this.product * shrink + sums.product / results.scale / truths.scale;
    this.errors.add(Math.sqrt(sums.errors));
  }

  /** Returns ‖truth‖. */
  ofTruths(): number {
    return this.truths.scale * Math.sqrt(this.truths.sum);
  }

  /** Returns ‖result − truth‖ / ‖truth‖. */
  relativeL2(): number {
    const { errors, truths } = this;
    if (errors.sum === 0) return 0;
    return truths.sum === 0 ? Infinity : (errors.scale / truths.scale) * Math.sqrt(errors.sum / truths.sum);
  }

  /** A vector of zeros has no direction, so its cosine with any other is null. */
  cosine(): number | null {
    const { results, truths, errors } = this;
    if (errors.sum === 0) return 1;
    if (results.sum === 0 || truths.sum === 0) return null;
    return Math.max(-1, Math.min(1, this.product / Math.sqrt(results.sum * truths.sum)));
  }
}
