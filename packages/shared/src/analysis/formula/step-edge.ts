import { mapInputs, presentInputs } from '../../catalog/call.ts';
import { accumulates, type FormulaCall } from '../../formula/formula.ts';
import { listAlignedInputs } from '../../formula/reach.ts';
import { allocate, countOf, partsAt, writeParts } from '../../numbers/codec.ts';
import { formatOf, isComplex, isInteger } from '../../numbers/dtypes.ts';
import { linspace, logspace } from '../../tensor/generators.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { cutFormula, evaluateStep } from './exact-values.ts';

/** A step leaves its dtype's range from or below an input, or beyond or within an input's size. */
export interface Edge {
  side: 'from' | 'below' | 'beyond' | 'within';
  at: number;
}

const BLOCK = 8192;
const POINTS = 33;
const MAX_PASSES = 12;
/** The edge is printed to four digits. */
const NEAR_ENOUGH = 1e-6;

class Extent {
  min = Infinity;
  max = -Infinity;
  smallest = Infinity;
  largest = -Infinity;

  get isEmpty(): boolean {
    return this.min > this.max;
  }

  add(x: number): void {
    if (x < this.min) this.min = x;
    if (x > this.max) this.max = x;
    if (Math.abs(x) < this.smallest) this.smallest = Math.abs(x);
    if (Math.abs(x) > this.largest) this.largest = Math.abs(x);
  }
}

type Bracket = [Edge['side'], inside: number, outside: number, farthest: number];

/** Returns the side on which the inputs `out` lie, the nearest inputs on either side of the edge, and the farthest. */
function separate(out: Extent, fine: Extent): Bracket | undefined {
  if (fine.isEmpty || out.isEmpty) return undefined;
  if (out.min > fine.max) return ['from', fine.max, out.min, out.max];
  if (out.max < fine.min) return ['below', fine.min, out.max, out.min];
  if (out.smallest > fine.largest) return ['beyond', fine.largest, out.smallest, out.largest];
  return out.largest < fine.smallest ? ['within', fine.smallest, out.largest, out.smallest] : undefined;
}

/** Finds where a step overflows or underflows, if it rests on one real input beside any scalars. */
export async function findStepEdge(
  given: FormulaCall<Dense>,
  step: number,
  output: Dense,
  isOverflow: boolean,
): Promise<Edge | undefined> {
  const { call: cut } = cutFormula(given, [], step);
  if (accumulates(cut)) return undefined;
  const read = listAlignedInputs(cut);
  const [input, ...others] = presentInputs(given).filter(
    (tensor, index) => read.has(index) && countOf(tensor) > 1,
  );
  const isReal = ({ dtype }: Dense): boolean => !isComplex(dtype) && !isInteger(dtype);
  const count = countOf(output);
  if (!input || others.length > 0 || countOf(input) !== count || ![input, output].every(isReal))
    return undefined;

  const { max, round, overflows, hasInfinity } = formatOf(output.dtype);
  const out = new Extent();
  const fine = new Extent();
  const atLargest = new Extent();
  for (let first = 0; first < count; first += BLOCK) {
    const xs = partsAt(input, first, Math.min(BLOCK, count - first));
    const ys = partsAt(output, first, xs.length);
    for (let i = 0; i < xs.length; i++) {
      if (!Number.isFinite(xs[i]) || (hasInfinity && Number.isNaN(ys[i]))) continue;
      const isOut = isOverflow ? !Number.isFinite(ys[i]) : ys[i] === 0;
      if (isOut) out.add(xs[i]);
      else (isOverflow && Math.abs(ys[i]) === max ? atLargest : fine).add(xs[i]);
    }
  }
  // A result at the largest number may be saturated, or may only be rounded to it.
  const maySaturate = out.isEmpty;
  const separated = separate(maySaturate ? atLargest : out, fine);
  if (!separated) return undefined;

  // The inputs may be far apart, so exact values between them give the edge itself.
  let [side, inside, outside, farthest] = separated;
  for (let pass = 0; pass < MAX_PASSES && Math.abs(inside / outside - 1) > NEAR_ENOUGH; pass++) {
    const between = (inside * outside > 0 ? logspace : linspace)(inside, outside, POINTS);
    const xs = Array.from({ length: POINTS }, (_, i) => Number(between(i)));
    const points = { ...allocate('float64', POINTS), shape: [POINTS] };
    writeParts(points, 0, xs);
    const call = mapInputs(given, (tensor): Dense => (tensor === input ? points : { ...tensor, shape: [] }));
    const values = await evaluateStep(call, [], step, 'float32');
    const firstOut = values.findIndex(({ re }) => (isOverflow ? overflows(re) : round(re) === 0));
    // If the nearest result was only rounded to the largest number, the edge lies farther out.
    if (firstOut > 0) [inside, outside] = [xs[firstOut - 1], xs[firstOut]];
    else if (firstOut < 0 && pass === 0 && maySaturate) [inside, outside] = [outside, farthest];
    else break;
  }
  return { side, at: outside };
}
