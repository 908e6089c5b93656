import type { DeviceHandle, JobContext } from './job.ts';
import type { SweepRequest } from './schemas.ts';
import { AnswerBuilder } from './sweep-answer.ts';
import type { AnswerRange } from './sweep-answer-schema.ts';
import { sweepInputs } from './sweep-inputs.ts';
import { SMALLEST_SLICE } from './sweep-slice-size.ts';

/** These samples narrow an edge by eight bits. */
const SAMPLES = SMALLEST_SLICE;
/** A float64 edge takes six calls or more. Results that keep changing their kind are not followed. */
const MOST_CALLS = 128;
const MOST_RANGES = 17;

/** An absent end is the dtype's lowest or highest number, beside which the NaNs lie. */
const unlessNan = (end: string): string | undefined => (end === 'NaN' ? undefined : end);

function joinAlike(ranges: readonly AnswerRange[]): AnswerRange[] {
  const joined: AnswerRange[] = [];
  for (const range of ranges) {
    const before = joined.at(-1);
    if (before?.kind !== range.kind) joined.push(range);
    else joined[joined.length - 1] = { ...before, to: range.to, count: before.count + range.count };
  }
  return joined;
}

/**
 * Samples between the neighbouring ranges of a sampled sweep, again and again, until no value is left between
 * them. Returns undefined if there are too many edges for that.
 */
export async function refineEdges(
  deviceHandle: DeviceHandle,
  request: SweepRequest,
  sampled: readonly AnswerRange[],
  context: JobContext,
): Promise<AnswerRange[] | undefined> {
  let calls = 0;

  async function findBetween(from: string, to: string): Promise<AnswerRange[] | undefined> {
    if (++calls > MOST_CALLS || (from === 'NaN' && to === 'NaN')) return undefined;
    context.signal.throwIfAborted();
    const narrow = { ...request, from: unlessNan(from), to: unlessNan(to), samples: SAMPLES };
    const inputs = sweepInputs(narrow);
    const builder = new AnswerBuilder(inputs);
    builder.add(0, (await deviceHandle.sweepSlice(narrow, 0, context)).answer);
    const ranges = builder.listRanges().map((range) => ({ ...range, count: 0 }));
    if (ranges.some(({ mixed }) => mixed)) return undefined;
    return inputs.exhaustive ? ranges : refine(ranges);
  }

  async function refine(ranges: readonly AnswerRange[]): Promise<AnswerRange[] | undefined> {
    if (ranges.length > MOST_RANGES || ranges.some(({ mixed }) => mixed)) return undefined;
    const all = [ranges[0]];
    for (let i = 1; i < ranges.length; i++) {
      const between = await findBetween(ranges[i - 1].to, ranges[i].from);
      if (!between) return undefined;
      all.push(...between, ranges[i]);
    }
    return joinAlike(all);
  }

  // A few samples can all be NaN, and then say nothing of the numbers between them.
  return sampled.every(({ kind }) => kind === 'inputNonFinite') ? undefined : refine(sampled);
}
