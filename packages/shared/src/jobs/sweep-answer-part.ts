import { assess } from '../analysis/assess.ts';
import { type CauseFinding, findCausesOfFaults, gradeDigits } from '../analysis/causes.ts';
import type { Observation } from '../analysis/observation.ts';
import { firstInput, mapInputs } from '../catalog/call.ts';
import { hexAt } from '../numbers/bits.ts';
import { bytesOf } from '../numbers/dtypes.ts';
import { printElement, printValue } from '../numbers/print.ts';
import { expectedResults } from '../reference/unary.ts';
import { type Dense, toTensor } from '../tensor/tensor.ts';
import type { GradedInput, InexactInput } from './sweep-answer-schema.ts';
import { type ColumnPart, findPeaks, type Peak } from './sweep-columns.ts';
import { RANGE_KINDS } from './sweep-kinds.ts';
import { LARGEST_ERROR, type Suspect, type SweepMeter } from './sweep-meter.ts';
import { findRanges, type IndexRange, limitRanges } from './sweep-ranges.ts';

export interface ErrorsPart {
  columns: Map<number, Peak>;
  worst: InexactInput[];
}

/** This is one slice's share of the answer. Its indexes count the inputs of the whole sweep. */
export interface AnswerPart extends Pick<SweepMeter, 'histogram' | 'kernelFaults'> {
  /** The counts are indexed by the codes of `RANGE_KIND`. */
  counts: number[];
  ranges: IndexRange[];
  witnesses: (CauseFinding & Suspect)[];
  worstNormal?: GradedInput;
  worstSubnormal?: GradedInput;
  relative: ErrorsPart;
  absolute: ErrorsPart;
}

/** The slice's first input has the index `first` in the sweep. */
export interface ObservedSlice {
  observation: Observation;
  first: number;
  columns: ColumnPart[];
}

export function describeInput({ observation: { call, outputs }, first }: ObservedSlice, index: number) {
  return {
    index: first + index,
    bits: hexAt(firstInput(call), index),
    input: printElement(firstInput(call), index),
    output: printElement(outputs[0], index),
  };
}

async function describeError(slice: ObservedSlice, { index, error }: Peak): Promise<InexactInput> {
  const { call, outputs } = slice.observation;
  const { exact } = await expectedResults(call.operator, firstInput(call), outputs[0].dtype, index, 1);
  const truth = printValue(exact.length === 2 ? { re: exact[0], im: exact[1] } : exact[0]);
  return { ...describeInput(slice, index), truth, error };
}

async function reduceErrors(slice: ObservedSlice, errors: Float32Array | Float64Array): Promise<ErrorsPart> {
  const { columns, worst } = findPeaks(errors, slice.columns);
  for (const peak of columns.values()) peak.index += slice.first;
  return { columns, worst: await Promise.all(worst.map((peak) => describeError(slice, peak))) };
}

/** Assesses one input as a run would, so that a sweep and a run name the same causes in the same words. */
function assessOne({ observation: { call, origin, outputs } }: ObservedSlice, index: number) {
  function pick({ dtype, bytes }: Dense): Dense {
    return { dtype, bytes: bytes.subarray(index * bytesOf(dtype), (index + 1) * bytesOf(dtype)), shape: [1] };
  }
  const single = mapInputs(call, pick);
  return assess({ call: single, origin, outputs: outputs.map(pick) }, mapInputs(single, toTensor));
}

async function grade(slice: ObservedSlice, peak: Peak): Promise<GradedInput | undefined> {
  if (peak.index < 0) return undefined;
  const assessment = await assessOne(slice, peak.index);
  const [output] = assessment.outputs;
  const graded = gradeDigits(assessment, output, peak.error);
  return {
    ...(await describeError(slice, peak)),
    perfectError: Math.min(output.evidence.perfectWorst, LARGEST_ERROR),
    grade: graded.grade,
    ...(graded.grade === 'poor' && { finding: graded.finding }),
  };
}

async function findWitness(slice: ObservedSlice, suspect: Suspect): Promise<AnswerPart['witnesses']> {
  const assessment = await assessOne(slice, suspect.index);
  const findings = findCausesOfFaults(assessment, assessment.outputs[0]);
  return findings.map((finding) => ({ ...suspect, ...finding, index: slice.first + suspect.index }));
}

export async function reduceAnswer(
  slice: ObservedSlice,
  meter: SweepMeter,
  mostRanges: number,
): Promise<AnswerPart> {
  const ranges = findRanges(meter.kinds, slice.first);
  const counts = RANGE_KINDS.map(() => 0);
  for (const { kind, count } of ranges) counts[kind] += count;
  const witnesses = await Promise.all(
    Object.values(meter.suspects).map((suspect) => findWitness(slice, suspect)),
  );
  return {
    counts,
    histogram: meter.histogram,
    kernelFaults: meter.kernelFaults,
    ranges: limitRanges(ranges, mostRanges),
    witnesses: witnesses.flat(),
    worstNormal: await grade(slice, meter.worstNormal),
    worstSubnormal: await grade(slice, meter.worstSubnormal),
    relative: await reduceErrors(slice, meter.relative),
    absolute: await reduceErrors(slice, meter.absolute),
  };
}
