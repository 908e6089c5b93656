import type { AccumulatingId } from '../../catalog/accumulating/operators.ts';
import { type Call, presentInputs } from '../../catalog/call.ts';
import { asAccumulating } from '../../catalog/operators.ts';
import { printElement, printRounded } from '../../numbers/print.ts';
import type { Expected } from '../../reference/reference.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { OutputElement } from '../explanation.ts';
import type { Sums } from './family.ts';
import { computeTerms, findLargestTerms, listTermLines, readSizesOrValues } from './terms.ts';

/** These details say what one result is made from. They are plain data, so they can leave a worker. */
export interface SumDetails {
  operator: AccumulatingId;
  count: number;
  /** A profile has at most `PROFILE_LENGTH` values. Each is the largest in size of its stretch of the line. */
  lines: { input: number; slice: string; profile: number[] }[];
  /** This is the profile of the terms that are added up. */
  profile: number[];
  largest: { position: number; factors: string[]; term: string }[];
  /** The next three are absent where a result has no bound. `allowed` is the bound, with the last rounding. */
  condition?: number;
  allowed?: number;
  share?: number;
}

const PROFILE_LENGTH = 96;
const LISTED_TERMS = 4;

function toProfile(values: Float64Array): number[] {
  const length = Math.min(PROFILE_LENGTH, values.length);
  return Array.from({ length }, (_, part) => {
    const [first, end] = [part, part + 1].map((edge) => Math.floor((edge * values.length) / length));
    const stretch = values.subarray(first, end);
    return stretch[findLargestTerms(stretch, 1)[0]];
  });
}

/** `isolated` is the call on the element's own terms, and `stored` is its exact result. */
export function describeSum(
  { sumCall, meter }: Sums,
  at: OutputElement,
  isolated: Call<Dense>,
  device: number,
  stored: Expected,
): SumDetails {
  const termLines = listTermLines(sumCall, at);
  const tensors = presentInputs(isolated).slice(0, termLines.length);
  const values = tensors.map(readSizesOrValues);
  const terms = computeTerms(isolated.operator, values);
  const [exact] = stored.exact;
  const share = meter?.shareAt(at.element, device, exact, stored.residual[0]) ?? Number.NaN;
  return {
    operator: asAccumulating(isolated.operator),
    count: terms.length,
    lines: termLines.map(({ input, slice }) => ({ input, slice, profile: toProfile(values[input]) })),
    profile: toProfile(terms),
    largest: findLargestTerms(terms, LISTED_TERMS).map((position) => ({
      position,
      factors: tensors.map((tensor) => printElement(tensor, position)),
      term: printRounded(terms[position], 4),
    })),
    ...(meter &&
      !Number.isNaN(share) && {
        condition: meter.conditionAt(at.element, exact),
        allowed: meter.allowedAt(at.element, exact),
        share,
      }),
  };
}
