import type { Mask } from '../../../formula/reach.ts';
import type { Pace } from '../../../pace.ts';
import { type Pass, runPasses } from '../../../tensor/line-passes.ts';
import type { Lines } from '../../../tensor/lines.ts';
import type { Estimate, LineOperation } from './aggregate.ts';
import { CompensatedSum } from './compensated-sum.ts';

/** Calls `visit` for each term of the needed lines, in turns. `element` is the term's place in its tensor. */
function visitTerms(
  lines: Lines,
  needed: Mask | undefined,
  pace: Pace,
  visit: (line: number, term: number, element: number) => void,
): Promise<void> {
  const { length, isConsecutive } = lines;
  const visitPart: Pass = (first, end, line) => {
    if (needed?.[line] === 0) return;
    for (let term = first; term < end; term++)
      visit(line, term, isConsecutive ? line * length + term : lines.elementAt(line, term));
  };
  return runPasses(lines, [visitPart], pace);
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
