import type { Pace } from '../pace.ts';
import type { Lines } from './lines.ts';

/**
 * A pass works on the terms of one line from `first` to before `end`. It gets a long line in parts, so that a
 * turn can end between them. An empty line is one empty part.
 */
export type Pass = (first: number, end: number, line: number) => void;

/** A part takes under a millisecond. */
const PART = 2 ** 14;

/** Makes a pass of work that is done once for each line. */
export const once =
  (work: (line: number) => void): Pass =>
  (first, _, line) => {
    if (first === 0) work(line);
  };

/** Runs all the passes on each line, one after the other, in turns. */
export async function runPasses(
  { count, length }: Lines,
  passes: readonly Pass[],
  pace: Pace,
): Promise<void> {
  let untilCheck = PART;
  for (let line = 0; line < count; line++) {
    for (let index = 0; index < passes.length; index++) {
      let end = 0;
      do {
        const first = end;
        end = Math.min(length, first + PART);
        passes[index](first, end, line);
        untilCheck -= end - first + 1;
        if (untilCheck > 0) continue;
        untilCheck = PART;
        const done = (index + end / Math.max(length, 1)) / passes.length;
        if (pace.isTurnOver) await pace.endTurn((line + done) / count);
      } while (end < length);
    }
  }
}

/** Returns the largest of `largest` and some terms. A NaN makes the whole line NaN, whether or not it counts. */
export function findLargest(x: Float64Array, first = 0, end = x.length, largest = -Infinity): number {
  let found = largest;
  for (let i = first; i < end; i++) if (x[i] > found) found = x[i];
  return found;
}
