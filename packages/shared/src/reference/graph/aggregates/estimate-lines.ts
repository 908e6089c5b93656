import type { Mask } from '../../../formula/reach.ts';
import type { Pace } from '../../../pace.ts';
import type { Lines } from '../../../tensor/lines.ts';
import type { Estimate, LineOperation } from './aggregate.ts';
import { CompensatedSum } from './compensated-sum.ts';

/** A turn can end after this many terms. */
const TERMS_PER_CHECK = 2 ** 14;

/** Calls `visit` for each term of the needed lines, in turns. `element` is the term's place in its tensor. */
async function visitTerms(
  lines: Lines,
  needed: Mask | undefined,
  pace: Pace,
  visit: (line: number, term: number, element: number) => void,
): Promise<void> {
  const { count, length, isConsecutive } = lines;
  let untilCheck = TERMS_PER_CHECK;
  for (let line = 0; line < count; line++) {
    if (needed?.[line] === 0) continue;
    for (let first = 0; first < length; first += TERMS_PER_CHECK) {
      const end = Math.min(length, first + TERMS_PER_CHECK);
      for (let term = first; term < end; term++)
        visit(line, term, isConsecutive ? line * length + term : lines.elementAt(line, term));
      untilCheck -= end - first;
      if (untilCheck > 0) continue;
      untilCheck = TERMS_PER_CHECK;
      if (pace.isTurnOver) await pace.endTurn((line + end / length) / count);
    }
  }
}

/** A scan has the sum so far at each term, and a sum has only the last of each line. */
export async function estimateSums(
  { kind, lines }: LineOperation,
  terms: Estimate,
  needed: Mask | undefined,
  pace: Pace,
): Promise<Estimate> {
  const isScan = kind === 'scan';
  const count = lines.count * (isScan ? lines.length : 1);
  const sums: Estimate = { values: new Float64Array(count) };
  const sum = new CompensatedSum();
  const { values, bounds } = terms;
  const last = lines.length - 1;
  await visitTerms(lines, needed, pace, (line, term, element) => {
    if (term === 0) sum.clear();
    sum.add(values[element], bounds ? bounds[element] : 0);
    if (!isScan && term < last) return;
    const at = isScan ? element : line;
    sum.settle();
    sums.values[at] = sum.high;
    if (sum.low !== 0) {
      sums.rests ??= new Float64Array(count);
      sums.rests[at] = sum.low;
    }
    if (sum.bound !== 0) {
      sums.bounds ??= new Float64Array(count);
      sums.bounds[at] = sum.bound;
    }
  });
  return sums;
}

/** `picked` holds the element that each line's value comes from. */
export async function estimateLargest(
  lines: Lines,
  { values, bounds }: Estimate,
  needed: Mask | undefined,
  pace: Pace,
): Promise<Estimate & { picked: Int32Array }> {
  const picked = new Int32Array(lines.count);
  await visitTerms(lines, needed, pace, (line, term, element) => {
    if (term === 0 || values[element] > values[picked[line]]) picked[line] = element;
  });
  const pick = (all: Float64Array): Float64Array => Float64Array.from(picked, (element) => all[element]);
  return { values: pick(values), bounds: bounds && pick(bounds), picked };
}
