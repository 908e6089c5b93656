import type { Pace } from '../../../pace.ts';
import type { Arithmetic } from '../walk.ts';

/** A long sum throws this to let its turn end. Its progress is kept, so the same question goes on from there. */
export class TurnOver extends Error {}

/** A sum keeps its progress after this many terms, which bounds the memory of MPFR. */
const TERMS_PER_PART = 64;
/** More sums than this are forgotten between two elements of the result. */
export const MAX_KEPT = 2 ** 18;

interface Progress<T> {
  count: number;
  restore(): T;
  hasGuessed: boolean;
}

/** These sums are found term by term, in any arithmetic. They are kept, since many results share each one. */
export class TermSums {
  /** A sum pauses only while there is a pace. */
  pace?: Pace;
  private readonly kept = new Map<string, Progress<unknown>>();

  forgetIfMany(): void {
    if (this.kept.size > MAX_KEPT) this.kept.clear();
  }

  pauseIfDue(): void {
    if (this.pace?.isTurnOver) throw new TurnOver();
  }

  /** Returns the sum of the first `count` terms. `name` tells it from the others. */
  sum<T>(name: string, count: number, arithmetic: Arithmetic<T>, termAt: (index: number) => T): T {
    if (count === 0) return arithmetic.from(0);
    const key = `${arithmetic.name} ${name}`;
    let progress = this.kept.get(key) as Progress<T> | undefined;
    if (progress && progress.count > count) progress = undefined;
    const hadGuessed = arithmetic.hasGuessed;
    while (!progress || progress.count < count) {
      const earlier: Progress<T> | undefined = progress;
      const first: number = earlier?.count ?? 0;
      const end = Math.min(count, first + TERMS_PER_PART);
      arithmetic.hasGuessed = earlier?.hasGuessed ?? false;
      const restore = arithmetic.keep((): T => {
        // Starting from the first term, and not from 0, keeps a sum of -0 negative.
        let sum = earlier ? earlier.restore() : termAt(0);
        for (let index = Math.max(first, 1); index < end; index++)
          sum = arithmetic.binary('add', sum, termAt(index));
        return sum;
      });
      progress = { count: end, restore, hasGuessed: arithmetic.hasGuessed };
      this.kept.set(key, progress);
      this.pauseIfDue();
    }
    arithmetic.hasGuessed = hadGuessed || progress.hasGuessed;
    return progress.restore();
  }
}
