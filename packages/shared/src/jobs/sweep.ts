import { mergeSummaries, SummaryBuilder } from '../analysis/summary.ts';
import { isWorse, worstFirst } from '../analysis/worst.ts';
import type { Origin } from '../catalog/origin.ts';
import type { DeviceHandle, JobContext, OnProgress } from './job.ts';
import { checkSweepable } from './job-call.ts';
import type { SweepReport, SweepRequest, WorstInput } from './schemas.ts';
import { AnswerBuilder } from './sweep-answer.ts';
import type { AnswerRange } from './sweep-answer-schema.ts';
import { columnCount, WORST_KEPT } from './sweep-columns.ts';
import { refineEdges } from './sweep-edges.ts';
import { sweepInputs } from './sweep-inputs.ts';
import type { Column, SlicePart } from './sweep-slice.ts';
import { sliceSize } from './sweep-slice-size.ts';

/**
 * Yields every slice once, in bit-reversed order, so that the plot fills evenly and the estimate of the
 * remaining time is good.
 */
function* bitReversedOrder(count: number): Generator<number> {
  const bits = Math.ceil(Math.log2(count));
  for (let i = 0; i < 2 ** bits; i++) {
    let slice = 0;
    for (let bit = 0; bit < bits; bit++) slice = 2 * slice + ((i >>> bit) & 1);
    if (slice < count) yield slice;
  }
}

function mergeColumns(a: Column | undefined, b: Column): Column {
  if (!a) return b;
  const { max, worstIndex } = isWorse(a.max, a.worstIndex, b.max, b.worstIndex) ? a : b;
  return {
    column: a.column,
    compared: a.compared + b.compared,
    total: a.total + b.total,
    max,
    worstIndex,
    mismatchIndex: Math.max(a.mismatchIndex, b.mismatchIndex),
  };
}

const roundForReport = (value: number): number => Number(Math.min(value, 3.4e38).toPrecision(5));

export async function sweep(
  deviceHandle: DeviceHandle,
  request: SweepRequest,
  context: JobContext,
  onProgress: OnProgress<SweepReport>,
): Promise<SweepReport> {
  checkSweepable(request);
  const inputs = sweepInputs(request);
  const start = performance.now();
  const columns: (Column | undefined)[] = Array.from({ length: columnCount(inputs) });
  const answer = new AnswerBuilder(inputs);
  let refined: AnswerRange[] | undefined;
  let summary = new SummaryBuilder().build();
  let worst: WorstInput[] = [];
  let origin: Origin;

  function add(slice: number, part: SlicePart): void {
    answer.add(slice, part.answer);
    origin = part.origin;
    summary = mergeSummaries(summary, part.summary);
    worst = [...worst, ...part.worst].sort(worstFirst).slice(0, WORST_KEPT);
    for (const column of part.columns) columns[column.column] = mergeColumns(columns[column.column], column);
  }

  const compared = (value: (column: Column) => number) =>
    columns.map((column) => (column?.compared ? value(column) : null));
  const report = (): SweepReport => ({
    origin,
    total: inputs.count,
    exhaustive: inputs.exhaustive,
    elapsedMs: performance.now() - start,
    summary,
    worst,
    columns: {
      max: compared(({ max }) => roundForReport(max)),
      mean: compared((column) => roundForReport(column.total / column.compared)),
      worstIndex: compared(({ worstIndex }) => worstIndex),
      mismatchIndex: columns.map((column) =>
        column && column.mismatchIndex >= 0 ? column.mismatchIndex : null,
      ),
    },
    answer: answer.build(refined),
  });

  // The parallel loops share one generator. If one loop throws, it closes the generator for all.
  const slices = bitReversedOrder(Math.ceil(inputs.count / sliceSize(request)));
  async function processSlices(): Promise<void> {
    for (const slice of slices) {
      context.signal.throwIfAborted();
      add(slice, await deviceHandle.sweepSlice(request, slice, context));
      onProgress(report);
    }
  }
  await Promise.all(Array.from({ length: deviceHandle.parallelSlices }, processSlices));
  if (!inputs.exhaustive && !inputs.plane)
    refined = await refineEdges(deviceHandle, request, answer.listRanges(), context);
  return report();
}
