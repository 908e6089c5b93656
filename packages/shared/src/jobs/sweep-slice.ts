import { analyse } from '../analysis/analyse.ts';
import { FLAG } from '../analysis/flags.ts';
import { type OutputAnalysis, observe } from '../analysis/observation.ts';
import type { Summary } from '../analysis/summary.ts';
import { isWorse } from '../analysis/worst.ts';
import { mapInputs } from '../catalog/call.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallContext, Device } from '../device.ts';
import type { AnyCall } from '../formula/formula.ts';
import { printElement } from '../numbers/print.ts';
import { toTensor } from '../tensor/tensor.ts';
import { describeCall } from './job-call.ts';
import type { SweepRequest, WorstInput } from './schemas.ts';
import { type ResultWithSteps, runSteps } from './steps.ts';
import { type AnswerPart, describeInput, type ObservedSlice, reduceAnswer } from './sweep-answer-part.ts';
import { findPeaks, splitIntoColumns } from './sweep-columns.ts';
import { type SweepInputs, sweepInputs } from './sweep-inputs.ts';
import { SweepMeter } from './sweep-meter.ts';
import { precisionOf } from './sweep-precision.ts';
import { MAX_RANGES } from './sweep-ranges.ts';
import { sliceSize } from './sweep-slice-size.ts';

const FEWEST_RANGES = 9;

/** A column summarises a block of inputs. An index is -1 if there is no such input. */
export interface Column {
  column: number;
  compared: number;
  total: number;
  max: number;
  worstIndex: number;
  mismatchIndex: number;
}

export interface SlicePart {
  origin: Origin;
  summary: Summary;
  columns: Column[];
  worst: WorstInput[];
  answer: AnswerPart;
}

function reduceColumn({ ulps, flags }: OutputAnalysis, from: number, to: number, into: Column): void {
  for (let i = from; i < to; i++) {
    if (Number.isNaN(ulps[i])) {
      if (flags[i] & FLAG.nonFiniteMismatch) into.mismatchIndex = i;
      continue;
    }
    into.compared++;
    into.total += ulps[i];
    if (!isWorse(ulps[i], i, into.max, into.worstIndex)) continue;
    into.max = ulps[i];
    into.worstIndex = i;
  }
}

function reduceToColumns(analysis: OutputAnalysis, { columns, first }: ObservedSlice): Column[] {
  return columns.map(({ column, from, to }) => {
    const found = { column, compared: 0, total: 0, max: 0, worstIndex: -1, mismatchIndex: -1 };
    reduceColumn(analysis, from, to, found);
    for (const key of ['worstIndex', 'mismatchIndex'] as const) if (found[key] >= 0) found[key] += first;
    return found;
  });
}

function findWorstInputs({ ulps, reference, summary }: OutputAnalysis, slice: ObservedSlice): WorstInput[] {
  return findPeaks(ulps, slice.columns).worst.map(({ index, error }) => ({
    ...describeInput(slice, index),
    reference: printElement(reference, index),
    // The largest error comes from the summary, because float32 can round it to Inf, which JSON lacks.
    ulp: error === Math.fround(summary.maxUlp) ? summary.maxUlp : error,
  }));
}

/** The ranges of all slices are kept to the end, so a sweep of many slices keeps fewer of each. */
function mostRangesOf(request: SweepRequest, { count, plane }: SweepInputs): number {
  if (plane) return Infinity;
  return count > 256 * sliceSize(request) ? FEWEST_RANGES : MAX_RANGES;
}

export function buildSliceCall(request: SweepRequest, slice: number): AnyCall {
  const inputs = sweepInputs(request);
  const size = sliceSize(request);
  const first = slice * size;
  const length = Math.min(size, inputs.count - first);
  return mapInputs(describeCall(request), () => toTensor({ ...inputs.at(first, length), shape: [length] }));
}

/** Analyses the result of a slice's call, and keeps only what a report needs. */
export async function reduceSlice(
  request: SweepRequest,
  slice: number,
  call: AnyCall,
  result: ResultWithSteps,
  signal?: AbortSignal,
): Promise<SlicePart> {
  const first = slice * sliceSize(request);
  const inputs = sweepInputs(request);
  const observation = observe(call, result);
  const meter = new SweepMeter(observation, precisionOf(request));
  const { origin, outputs } = await analyse(observation, {
    signal,
    onBlock: (block, _, flags) => meter.measure(block, flags),
  });
  const [analysis] = outputs;
  const observed = {
    observation,
    reference: meter.reference,
    first,
    columns: splitIntoColumns(inputs, first, analysis.summary.count),
  };
  const { worstIndex } = analysis.summary;
  return {
    origin,
    summary: { ...analysis.summary, worstIndex: worstIndex === null ? null : first + worstIndex },
    columns: reduceToColumns(analysis, observed),
    worst: findWorstInputs(analysis, observed),
    answer: await reduceAnswer(observed, meter, mostRangesOf(request, inputs)),
  };
}

/** A sweep reports its progress by slices, so the progress within one is not passed on. */
export async function sweepSlice(
  device: Pick<Device, 'run'>,
  request: SweepRequest,
  slice: number,
  { signal, onTiming }: CallContext,
): Promise<SlicePart> {
  const call = buildSliceCall(request, slice);
  const result = await runSteps(call, (one) => device.run(one, { signal, onTiming }));
  return reduceSlice(request, slice, call, result, signal);
}
