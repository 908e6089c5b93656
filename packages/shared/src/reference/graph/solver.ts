import type { Mpfr } from '../mpfr.ts';
import { answerInteger, answerInterval, answerScaled, UNPROVED_ZERO } from './answers.ts';
import type { Node } from './graph.ts';
import { IntegerArithmetic } from './integer-arithmetic.ts';
import { IntervalArithmetic } from './interval-arithmetic.ts';
import type { Scaled } from './scaled.ts';
import { ScaledArithmetic } from './scaled-arithmetic.ts';
import type { Answer, Target } from './target.ts';
import { type ElementReader, Walk } from './walk.ts';

/**
 * These are MPFR's precisions. Each may fail for `credit` elements of a tensor, and then tries only one in
 * `probeEvery`. So a tensor of zeros that cannot be proved takes a bounded time. The last precision is enough
 * for (x - sin x) / x³ at the smallest double.
 */
const LEVELS = [
  { precision: 128, credit: 4096, probeEvery: 128 },
  { precision: 512, credit: 256, probeEvery: 512 },
  { precision: 1536, credit: 8, probeEvery: 8192 },
  { precision: 4608, credit: 2, probeEvery: 65536 },
];
/** An element that a precision decides pays for this many that it fails on. */
const REWARD = 4;

/** A solver answers the elements of one output that float64 has left open, one at a time. */
export class Solver {
  private readonly credits = LEVELS.map(({ credit }) => credit);
  private readonly constants: Scaled[] = [];

  constructor(
    private readonly target: Target,
    private readonly isIntegral: boolean,
  ) {}

  /** Returns undefined if the element needs MPFR. */
  solveQuickly(root: Node, read: ElementReader): Answer | undefined {
    if (this.isIntegral) {
      const integers = new IntegerArithmetic();
      const answer = answerInteger(new Walk(integers, read).evaluate(root));
      answer.isUndecided = integers.hasGuessed;
      return answer;
    }
    const scaled = new ScaledArithmetic();
    const result = new Walk(scaled, read, this.constants).evaluate(root);
    if (scaled.hasGuessed) {
      this.constants.length = 0;
      return undefined;
    }
    const answer = answerScaled(result, this.target);
    const holdsZero = Math.abs(result.ball.high) <= result.ball.bound;
    if (answer || !holdsZero || this.credits[0] >= 1) return answer;
    this.saveUp(0);
    return UNPROVED_ZERO;
  }

  /** This is Ziv's strategy: it tries again with more bits until the rounding is certain. */
  solvePrecisely(m: Mpfr, root: Node, read: ElementReader): Answer {
    const { credits } = this;
    for (let level = 0; ; level++) {
      m.begin(LEVELS[level].precision);
      const intervals = new IntervalArithmetic(m);
      const answer = answerInterval(m, new Walk(intervals, read).evaluate(root), this.target);
      if (!answer.isUndecided && !intervals.hasGuessed) {
        for (let used = 0; used <= level; used++)
          credits[used] = Math.min(credits[used] + REWARD, LEVELS[0].credit);
        return answer;
      }
      if (level + 1 === LEVELS.length || credits[level + 1] < 1) {
        // The first precision is only ever skipped for a zero, so only a zero uses up its credit.
        for (let used = answer.nearest === 0 ? 0 : 1; used <= level; used++)
          credits[used] = Math.max(credits[used] - 1, 0);
        this.saveUp(level + 1);
        return { ...answer, isUndecided: true };
      }
    }
  }

  private saveUp(firstSkipped: number): void {
    for (let level = firstSkipped; level < LEVELS.length; level++)
      this.credits[level] += 1 / LEVELS[level].probeEvery;
  }
}
