import { powerOfTwo } from '../../../numbers/float-format.ts';
import type { Matrices } from '../../../tensor/matrices.ts';
import { type Ball, createBall } from '../ball.ts';
import { FLOOR } from '../error-bounds.ts';
import { isPlain, logCeiling, type Scaled } from '../scaled.ts';
import { ScaledArithmetic } from '../scaled-arithmetic.ts';
import { CompensatedSum } from './compensated-sum.ts';
import type { TermSums } from './term-sums.ts';

/** Each term that has a low part loses less than this share of all the products' sizes. */
const LOW_ROUNDING = powerOfTwo(-102);
/** A term below e^-200 counts as 0, within this bound. */
const NEGLIGIBLE = createBall(0, Math.exp(-199));
/** A smaller sum could rest on such terms, so it needs their scales. */
const SMALLEST_BESIDE_NEGLIGIBLE = Math.exp(-100);
/** An operand forgets its lines when they hold more terms than this, which take 24 bytes each. */
const MAX_KEPT_TERMS = 2 ** 21;

/** Computes an element of the left or the right operand, as the product takes it. */
export type ReadFactor = (side: 'left' | 'right', element: number, arithmetic: ScaledArithmetic) => Scaled;

/** The first `count` terms of the line have been computed, as balls. */
interface RefinedLine {
  highs: Float64Array;
  lows: Float64Array;
  bounds: Float64Array;
  count: number;
  /** The line has a term that no finite ball can hold. */
  isUnfit: boolean;
  hasNegligible: boolean;
}

function sumProducts(left: RefinedLine, right: RefinedLine): Ball {
  const sum = new CompensatedSum();
  sum.addProducts(left.highs, right.highs);
  let rest = 0;
  let bound = 0;
  let sizes = 0;
  let inexact = 0;
  for (let k = 0; k < left.count; k++) {
    const a = Math.abs(left.highs[k]);
    const b = Math.abs(right.highs[k]);
    const aBound = left.bounds[k];
    const bBound = right.bounds[k];
    if (left.lows[k] === 0 && right.lows[k] === 0 && aBound + bBound === 0) continue;
    // An exact zero makes an exact product.
    if (a + aBound === 0 || b + bBound === 0) continue;
    rest += left.highs[k] * right.lows[k] + left.lows[k] * right.highs[k];
    bound += a * bBound + (b + bBound) * aBound;
    sizes += a * b;
    inexact++;
  }
  // The bound is itself computed in float64, which its factor makes up for.
  if (inexact > 0) sum.add(rest, 1.001 * bound + inexact * LOW_ROUNDING * sizes + FLOOR);
  sum.settle();
  return createBall(sum.high, sum.bound, sum.low);
}

/**
 * Returns the function that computes an element of a product of inexact operands with twice the bits. Each row and
 * column is computed once for all its elements, which is some hundred times faster than a walk for each term.
 */
export function createProductRefiner(
  matrices: Matrices,
  readFactor: ReadFactor,
  termSums: TermSums,
): (element: number) => Ball | undefined {
  const { depth, columns } = matrices;
  const kept = { left: new Map<number, RefinedLine>(), right: new Map<number, RefinedLine>() };

  function refineLine(side: keyof typeof kept, start: number, stride: number): RefinedLine {
    const lines = kept[side];
    let line = lines.get(start);
    if (!line) {
      if (lines.size * depth > MAX_KEPT_TERMS) lines.clear();
      const [highs, lows, bounds] = [0, 1, 2].map(() => new Float64Array(depth));
      line = { highs, lows, bounds, count: 0, isUnfit: false, hasNegligible: false };
      lines.set(start, line);
    }
    const arithmetic = new ScaledArithmetic();
    while (line.count < depth && !line.isUnfit) {
      const term = readFactor(side, start + line.count * stride, arithmetic);
      const isNegligible = !isPlain(term) && logCeiling(term) < -200;
      const { high, low, bound } = isNegligible ? NEGLIGIBLE : term.ball;
      line.hasNegligible ||= isNegligible;
      line.isUnfit =
        arithmetic.hasGuessed || !(isPlain(term) || isNegligible) || !Number.isFinite(high + bound);
      line.highs[line.count] = high;
      line.lows[line.count] = low;
      line.bounds[line.count] = bound;
      line.count++;
      termSums.pauseIfDue();
    }
    return line;
  }

  return (element) => {
    const starts = matrices.factorsOf(element);
    const left = refineLine('left', starts.left, 1);
    const right = refineLine('right', starts.right, columns);
    if (left.isUnfit || right.isUnfit) return undefined;
    const sum = sumProducts(left, right);
    const needsScales =
      (left.hasNegligible || right.hasNegligible) && Math.abs(sum.high) < SMALLEST_BESIDE_NEGLIGIBLE;
    return needsScales ? undefined : sum;
  };
}
