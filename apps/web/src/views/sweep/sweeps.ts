import { readValue } from '@aclnn-playground/shared/formats/text/read-text';
import type { SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { INTEGER_RANGES, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { createBatch, type Task } from '../../state/batch.ts';
import { currentExperiment } from '../../state/experiment.ts';
import { type Span, useSpan } from '../../state/span.ts';
import { callsOf, type PlacedCall, tensorOfElement, visit } from '../../state/visit.ts';

export const QUICK_SAMPLES = 2 ** 22;

export type SweepTask = Task<'sweep'>;

export const sweeps = createBatch('sweep', 'sweep');

/** One range serves every target, so an integer dtype takes the whole numbers in it. */
function requestOf({ request }: PlacedCall, span: Span, quick: boolean): SweepRequest {
  const { dtype } = request;
  const whole = (text: string | undefined, round: (value: number) => number): string | undefined => {
    const value = text === undefined ? undefined : readValue(text);
    if (!isInteger(dtype) || typeof value !== 'number') return text;
    return value <= INTEGER_RANGES[dtype][0] || value >= INTEGER_RANGES[dtype][1]
      ? String(INTEGER_RANGES[dtype][value > 0 ? 1 : 0])
      : String(round(value));
  };
  const ends = {
    ...request,
    log: span.log,
    from: whole(span.from, Math.ceil),
    to: whole(span.to, Math.floor),
  };
  return quick && sweepInputs(ends).count > QUICK_SAMPLES ? { ...ends, samples: QUICK_SAMPLES } : ends;
}

/** Throws for a span that is no range. */
export function plan(
  calls: readonly PlacedCall[],
  span: Span,
  quick: boolean,
): (SweepTask & { count: number })[] {
  return calls.map((call) => {
    const request = requestOf(call, span, quick);
    return { place: call.place, request, count: sweepInputs(request).count };
  });
}

export function startSweep(span: Span, earlier: Span[] = [], calls = callsOf(currentExperiment())): void {
  const tasks = plan(calls, span, useSpan.getState().quick);
  useSpan.setState({ span, earlier });
  void sweeps.start(tasks);
}

const sweptCalls = (): PlacedCall[] =>
  sweeps.useBatch.getState().tasks.map(({ place, request: { operator, dtype, outDtype, inplace } }) => ({
    place,
    request: { operator, dtype, outDtype, inplace },
  }));

export function zoomIn(span: Span): void {
  const { from, to, log } = sweeps.useBatch.getState().tasks[0].request;
  startSweep(span, [...useSpan.getState().earlier, { from, to, log }], sweptCalls());
}

export function zoomOut(): void {
  const { earlier } = useSpan.getState();
  if (earlier.length > 0) startSweep(earlier[earlier.length - 1], earlier.slice(0, -1), sweptCalls());
}

/** Opens a swept input in the inspector. */
export function inspectInput(tasks: readonly SweepTask[], task: number, index: number): void {
  visit(tasks, tensorOfElement(sweepInputs(tasks[task].request).at(index, 1)), task);
}
