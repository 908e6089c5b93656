import type { TensorType } from '../catalog/call.ts';
import { type Family, familyOf, unaryOf } from '../catalog/operators.ts';
import { computeDtype } from '../catalog/unary/casts.ts';
import { type AnyCall, accumulates, FORMULA } from '../formula/formula.ts';
import { allocate, countOf, int64Array, readParts, writeParts } from '../numbers/codec.ts';
import { needsBigInt, partsOf } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions, withinShare } from '../pace.ts';
import { UNARY_REFERENCE } from '../reference/unary.ts';
import { ACCUMULATING_ANALYSIS, collectFigures } from './accumulating/family.ts';
import { ELEMENTWISE_ANALYSIS } from './elementwise/family.ts';
import type { Compared, FamilyAnalysis } from './family.ts';
import type { Flags } from './flags.ts';
import { FORMULA_ANALYSIS } from './formula/family.ts';
import { mergeSumFigures, scanSteps } from './formula/scan-steps.ts';
import { referenceDtypeOf } from './integers.ts';
import { Meter } from './meter.ts';
import { type Analysis, type Observation, type OutputAnalysis, observedSignature } from './observation.ts';
import { chooseRowSample, fillWithNan, listSampledRuns, type RowSample } from './row-sample.ts';
import { createUnaryDiagnoser, findUnaryLimits } from './unary-diagnose.ts';

const FAMILIES: Record<Family, FamilyAnalysis> = {
  unary: {
    reference: UNARY_REFERENCE,
    computeDtypeOf: ({ call, origin, outputs }) =>
      computeDtype(unaryOf(call.operator), observedSignature(call, outputs[0], origin)),
    createDiagnoser: createUnaryDiagnoser,
    findOrdinaryLimits: findUnaryLimits,
  },
  elementwise: ELEMENTWISE_ANALYSIS,
  accumulating: ACCUMULATING_ANALYSIS,
};

export const familyAnalysisOf = ({ operator }: AnyCall<TensorType>): FamilyAnalysis =>
  operator === FORMULA ? FORMULA_ANALYSIS : FAMILIES[familyOf(operator)];

/** The steps of a formula take about this part of the time of its analysis. */
const SHARE_OF_STEPS = 0.5;
/** Where results rest on sums, their bounds, the reference and the true answers take these parts of the time. */
const SHARES_OF_SUMS = { bounds: 0.15, reference: 0.45, truths: 0.75 };

export interface AnalyseOptions extends PaceOptions {
  /** The listener computes its own sums here, before it gets an output's first block. */
  onPrepare?(output: number, options: PaceOptions, sample?: RowSample): Promise<void>;
  /** The listener must not keep the block, because its arrays are reused. `flags` covers the whole output. */
  onBlock?(block: Compared, output: number, flags: Flags): void | Promise<void>;
}

/** Compares each element of one output with the value that the family's reference expects. */
export async function analyseOutput(
  family: FamilyAnalysis,
  observation: Observation,
  index: number,
  options: AnalyseOptions = {},
): Promise<OutputAnalysis> {
  const { call, origin, sample, stepScan } = observation;
  const output = observation.outputs[index];
  const count = countOf(output);
  const reference = { ...allocate(referenceDtypeOf(call, output.dtype), count), shape: output.shape };
  const expected = family.reference.open(call, index, output.dtype);
  const shares = SHARES_OF_SUMS;
  const sums = await family.openSums?.(observation, index, withinShare(options, 0, shares.bounds));
  await expected.prepare?.(withinShare(options, shares.bounds, shares.reference), sample?.lines);
  await options.onPrepare?.(index, withinShare(options, shares.reference, shares.truths), sample);
  const meter = new Meter(reference.dtype, count, {
    diagnose: family.createDiagnoser(observation, index, sums),
    limits: family.findOrdinaryLimits?.(observation, sums),
    mark: family.createMarker?.(observation, sums),
  });
  if (sample) {
    meter.skipUnsampled(sample.elements);
    fillWithNan(reference);
  }
  const perfectKernel = family.openPerfectKernel?.(observation);
  const integers = needsBigInt(output.dtype) ? int64Array(output.bytes) : undefined;
  const deviceParts = new Float64Array(Math.min(count, expected.blockSize) * partsOf(output.dtype));

  async function measureBlock(first: number, length: number): Promise<Compared> {
    const block = {
      first,
      count: length,
      device: readParts(output, first, deviceParts.subarray(0, length * partsOf(output.dtype))),
      deviceIntegers: integers?.subarray(first, first + length),
      perfect: await perfectKernel?.(first, length),
      ...(await expected.expect(first, length)),
    };
    if (block.integers) int64Array(reference.bytes).set(block.integers.subarray(0, length), first);
    else writeParts(reference, first, block.rounded);
    meter.measure(block);
    return block;
  }

  async function analyseBlock(start: number, size: number): Promise<void> {
    for (const [first, length] of listSampledRuns(sample, start, size)) {
      const block = await measureBlock(first, length);
      await options.onBlock?.(block, index, meter.flags);
    }
  }

  await forEachBlock(
    count,
    expected.blockSize,
    analyseBlock,
    withinShare(options, accumulates(call) ? shares.truths : 0, 1),
  );
  return {
    output,
    reference,
    ulps: meter.ulps,
    flags: meter.flags,
    summary: meter.summaryBuilder.build(),
    sources: family.reference.createSources(call, index),
    sums,
    sumFigures: sums ? collectFigures(sums, origin) : stepScan && mergeSumFigures(stepScan),
  };
}

export async function analyse(
  observation: Observation,
  options: AnalyseOptions = {},
  family = familyAnalysisOf(observation.call),
): Promise<Analysis> {
  const { call, origin } = observation;
  const sample = observation.sample ?? (await chooseRowSample(call, observation.outputs[0], options));
  const stepScan = await scanSteps(
    { ...observation, sample },
    analyse,
    withinShare(options, 0, SHARE_OF_STEPS),
  );
  const rest = stepScan ? withinShare(options, SHARE_OF_STEPS, 1) : options;
  const outputs: OutputAnalysis[] = [];
  for (const index of observation.outputs.keys()) {
    const onProgress = (fraction: number): void =>
      rest.onProgress?.((index + fraction) / observation.outputs.length);
    outputs.push(
      await analyseOutput(family, { ...observation, stepScan, sample }, index, { ...options, onProgress }),
    );
  }
  return { call, origin, outputs, stepScan };
}
