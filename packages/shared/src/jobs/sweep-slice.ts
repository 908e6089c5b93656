import { analyse } from '../analysis/analyse.ts';
import { FLAG } from '../analysis/flags.ts';
import { type OutputAnalysis, observe } from '../analysis/observation.ts';
import type { Summary } from '../analysis/summary.ts';
import { type ElementError, isWorse, worstFirst } from '../analysis/worst.ts';
import { type Call, firstInput } from '../catalog/call.ts';
import { createUnaryCall } from '../catalog/create-call.ts';
import type { Origin } from '../catalog/origin.ts';
import type { CallContext, CallResult, Device } from '../device.ts';
import { hexAt } from '../numbers/bits.ts';
import { printElement } from '../numbers/print.ts';
import { needsMpfr } from '../reference/unary.ts';
import { type Dense, toTensor } from '../tensor/tensor.ts';
import type { SweepRequest, WorstInput } from './schemas.ts';
import { type SweepInputs, sweepInputs } from './sweep-inputs.ts';

const COLUMNS = 512;
export const WORST_KEPT = 10;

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
}

/** A slice is some tens of milliseconds of work. */
export const sliceSize = ({ dtype, outDtype }: SweepRequest): number =>
  needsMpfr(dtype, outDtype) ? 2 ** 9 : 2 ** 18;

/** In a complex sweep, each point of the plane is its own column. */
export const columnCount = ({ count, plane }: SweepInputs): number =>
  plane ? count : Math.min(count, COLUMNS);

export const columnStart = (inputs: SweepInputs, column: number): number =>
  Math.ceil((column * inputs.count) / columnCount(inputs));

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

function reduceToColumns(analysis: OutputAnalysis, inputs: SweepInputs, first: number): Column[] {
  const end = first + analysis.summary.count;
  const columns: Column[] = [];
  for (
    let column = Math.floor((first * columnCount(inputs)) / inputs.count);
    columnStart(inputs, column) < end;
    column++
  ) {
    const found = { column, compared: 0, total: 0, max: 0, worstIndex: -1, mismatchIndex: -1 };
    reduceColumn(
      analysis,
      Math.max(0, columnStart(inputs, column) - first),
      Math.min(end, columnStart(inputs, column + 1)) - first,
      found,
    );
    for (const key of ['worstIndex', 'mismatchIndex'] as const) if (found[key] >= 0) found[key] += first;
    columns.push(found);
  }
  return columns;
}

/**
 * Returns a lower bound for the `WORST_KEPT` largest errors. It splits the errors into blocks, and takes the
 * smallest of the `WORST_KEPT` highest block maxima.
 */
function worstThreshold(ulps: Float32Array): number {
  const blockSize = Math.ceil(ulps.length / (4 * WORST_KEPT));
  const peaks = new Float32Array(4 * WORST_KEPT);
  for (let block = 0; block < peaks.length; block++) {
    let peak = 0;
    for (let i = block * blockSize; i < Math.min(ulps.length, (block + 1) * blockSize); i++)
      if (ulps[i] > peak) peak = ulps[i];
    peaks[block] = peak;
  }
  return peaks.sort()[peaks.length - WORST_KEPT];
}

function findWorstInputs(
  input: Dense,
  { ulps, output, reference, summary }: OutputAnalysis,
  first: number,
): WorstInput[] {
  let kept: ElementError[] = [];
  let threshold = worstThreshold(ulps);
  // The loop starts at the end, so that the later of two equal errors is kept.
  for (let index = ulps.length - 1; index >= 0; index--) {
    if (!(ulps[index] > threshold || (ulps[index] === threshold && kept.length < WORST_KEPT))) continue;
    kept = [...kept, { index, ulp: ulps[index] }].sort(worstFirst).slice(0, WORST_KEPT);
    if (kept.length === WORST_KEPT) threshold = kept[WORST_KEPT - 1].ulp;
  }
  return kept.map(({ index, ulp }) => ({
    index: first + index,
    bits: hexAt(input, index),
    input: printElement(input, index),
    output: printElement(output, index),
    reference: printElement(reference, index),
    // The largest error comes from the summary, because float32 can round it to Inf, which JSON lacks.
    ulp: ulp === Math.fround(summary.maxUlp) ? summary.maxUlp : ulp,
  }));
}

export function buildSliceCall(request: SweepRequest, slice: number): Call {
  const inputs = sweepInputs(request);
  const first = slice * sliceSize(request);
  const length = Math.min(sliceSize(request), inputs.count - first);
  return createUnaryCall(request, toTensor({ ...inputs.at(first, length), shape: [length] }));
}

/** Analyses the result of a slice's call, and keeps only what a report needs. */
export async function reduceSlice(
  request: SweepRequest,
  slice: number,
  call: Call,
  result: CallResult,
  signal?: AbortSignal,
): Promise<SlicePart> {
  const first = slice * sliceSize(request);
  const { origin, outputs } = await analyse(observe(call, result), { signal });
  const [analysis] = outputs;
  const { worstIndex } = analysis.summary;
  return {
    origin,
    summary: { ...analysis.summary, worstIndex: worstIndex === null ? null : first + worstIndex },
    columns: reduceToColumns(analysis, sweepInputs(request), first),
    worst: findWorstInputs(firstInput(call), analysis, first),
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
  return reduceSlice(request, slice, call, await device.run(call, { signal, onTiming }), signal);
}
