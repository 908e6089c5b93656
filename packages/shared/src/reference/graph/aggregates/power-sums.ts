import { type Elements, readParts } from '../../../numbers/codec.ts';
import type { Lines } from '../../../tensor/lines.ts';
import { addBalls, type Ball, createBall } from '../ball.ts';
import { expOfBall, LARGEST_EXPONENT } from '../ball-exp.ts';
import { MAX_KEPT, type TermSums } from './term-sums.ts';

/** A turn can end after this many terms. */
const TERMS_PER_PART = 4096;
const NEGLIGIBLE = createBall(0, Math.exp(1 - LARGEST_EXPONENT));

/**
 * Returns the function that sums exp(x - largest) over a line again, with about 88 bits and without the largest
 * term itself. A long line nearly always has a result that needs this, and a walk of the graph is far slower.
 */
export function createPowerSummer(
  x: Elements,
  lines: Lines,
  picked: Int32Array,
  termSums: TermSums,
): (line: number) => Ball {
  const value = new Float64Array(1);
  const read = (element: number): number => readParts(x, element, value)[0];
  const kept = new Map<number, { count: number; sum: Ball }>();
  return (line) => {
    if (kept.size > MAX_KEPT && !kept.has(line)) kept.clear();
    let latest = kept.get(line) ?? { count: 0, sum: createBall(0) };
    const minusLargest = createBall(-read(picked[line]));
    while (latest.count < lines.length) {
      const end = Math.min(lines.length, latest.count + TERMS_PER_PART);
      let { sum } = latest;
      for (let term = latest.count; term < end; term++) {
        const element = lines.elementAt(line, term);
        if (element === picked[line]) continue;
        const exponent = addBalls(createBall(read(element)), minusLargest);
        sum = addBalls(sum, expOfBall(exponent) ?? NEGLIGIBLE);
      }
      latest = { count: end, sum };
      kept.set(line, latest);
      termSums.pauseIfDue();
    }
    return latest.sum;
  };
}
