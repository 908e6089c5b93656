import { IntegerTruthMeter } from '../analysis/integer-truth-meter.ts';

/** Integers are judged by a run's own meter. This also keeps, for each result, what a run only sums up. */
export class IntegerSweepMeter extends IntegerTruthMeter {
  /** A 1 marks a result whose fault a perfect kernel would have too. */
  readonly shared = new Uint8Array(this.kinds.length);
  readonly absolute = new Float64Array(this.kinds.length);

  protected override addKind(element: number, kind: number, isShared: boolean): void {
    super.addKind(element, kind, isShared);
    this.shared[element] = Number(isShared);
  }

  protected override record(element: number, relative: number, absolute: number): void {
    this.relative[element] = relative;
    this.absolute[element] = absolute;
  }
}
