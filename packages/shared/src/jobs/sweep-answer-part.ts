import { assess } from '../analysis/assess.ts';
import type { Assessment } from '../analysis/assessment.ts';
import { type CauseFinding, findCausesOfFaults, gradeDigits } from '../analysis/causes.ts';
import { referenceDtypeOf } from '../analysis/integers.ts';
import type { Observation } from '../analysis/observation.ts';
import { firstInput, mapInputs } from '../catalog/call.ts';
import { hexAt } from '../numbers/bits.ts';
import { bytesOf, isInteger } from '../numbers/dtypes.ts';
import { printElement, printValue } from '../numbers/print.ts';
import type { OutputReference } from '../reference/reference.ts';
import { type Dense, toTensor } from '../tensor/tensor.ts';
import type { GradedInput, InexactInput, SweepFinding } from './sweep-answer-schema.ts';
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
  inexact?: number;
  ranges: IndexRange[];
  witnesses: (SweepFinding & Suspect)[];
  worstNormal?: GradedInput;
  worstSubnormal?: GradedInput;
  relative: ErrorsPart;
  absolute: ErrorsPart;
}

/** The slice's first input has the index `first` in the sweep. */
export interface ObservedSlice {
  observation: Observation;
  reference: OutputReference;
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
  const { exact, rounded, integers } = await slice.reference.expect(index, 1);
  const float = exact.length === 2 ? { re: exact[0], im: exact[1] } : exact[0];
  // The true answer of a safe integer is its reference, which has every digit.
  const isWhole = isInteger(referenceDtypeOf(call, outputs[0].dtype));
  const truth = isWhole ? String(integers?.[0] ?? rounded[0]) : printValue(float);
  return { ...describeInput(slice, index), truth, error };
}

async function reduceErrors(slice: ObservedSlice, errors: Float32Array | Float64Array): Promise<ErrorsPart> {
  const { columns, worst } = findPeaks(errors, slice.columns);
  for (const peak of columns.values()) peak.index += slice.first;
  const described: InexactInput[] = [];
  // The reference reuses its arrays, so it is asked about one input at a time.
  for (const peak of worst) described.push(await describeError(slice, peak));
  return { columns, worst: described };
}

/** Assesses one input as a run would, so that a sweep and a run name the same causes in the same words. */
function assessOne({ observation: { call, origin, outputs, steps } }: ObservedSlice, index: number) {
  function pick({ dtype, bytes, shape }: Dense): Dense {
    // A step that reads only constants has one value for all the inputs.
    if (shape.length === 0) return { dtype, bytes, shape };
    return { dtype, bytes: bytes.subarray(index * bytesOf(dtype), (index + 1) * bytesOf(dtype)), shape: [1] };
  }
  const single = mapInputs(call, pick);
  return assess(
    { call: single, origin, outputs: outputs.map(pick), steps: steps?.map(pick) },
    mapInputs(single, toTensor),
  );
}

/** A formula's blame takes the place of the usual finding, which cannot name a step. */
function withBlame({ formula }: Assessment, usual: CauseFinding): SweepFinding {
  if (!formula?.findings.causes.length) return usual;
  const { causes, steps, blame } = formula.findings;
  return {
    ...causes[0],
    step: blame === null ? undefined : steps[blame].text,
    magnifier: causes[1]?.sentence,
  };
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
    ...(graded.grade === 'poor' && { finding: withBlame(assessment, graded.finding) }),
  };
}

async function findWitness(slice: ObservedSlice, suspect: Suspect): Promise<AnswerPart['witnesses']> {
  const assessment = await assessOne(slice, suspect.index);
  const findings = findCausesOfFaults(assessment, assessment.outputs[0]).slice(0, 1);
  return findings.map((finding) => ({
    ...suspect,
    ...withBlame(assessment, finding),
    index: slice.first + suspect.index,
  }));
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
    [...meter.suspects.values()].map((suspect) => findWitness(slice, suspect)),
  );
  return {
    counts,
    inexact: meter.integers?.evidence.inexact,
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
