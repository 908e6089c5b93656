import type { TensorType } from '../catalog/call.ts';
import { type Family, familyOf, unaryOf } from '../catalog/operators.ts';
import { computeDtype } from '../catalog/unary/casts.ts';
import { type AnyCall, FORMULA } from '../formula/formula.ts';
import { allocate, countOf, int64Array, partsAt, writeParts } from '../numbers/codec.ts';
import { needsBigInt } from '../numbers/dtypes.ts';
import { forEachBlock, type PaceOptions, withinShare } from '../pace.ts';
import { UNARY_REFERENCE } from '../reference/unary.ts';
import { ELEMENTWISE_ANALYSIS } from './elementwise/family.ts';
import type { Compared, FamilyAnalysis } from './family.ts';
import type { Flags } from './flags.ts';
import { FORMULA_ANALYSIS } from './formula/family.ts';
import { scanSteps } from './formula/scan-steps.ts';
import { referenceDtypeOf } from './integers.ts';
import { Meter } from './meter.ts';
import { type Analysis, type Observation, type OutputAnalysis, observedSignature } from './observation.ts';
import { createUnaryDiagnoser } from './unary-diagnose.ts';
import { createFloat32FastPath } from './unary-float32.ts';

const FAMILIES: Record<Family, FamilyAnalysis> = {
  unary: {
    reference: UNARY_REFERENCE,
    computeDtypeOf: ({ call, outputs }) =>
      computeDtype(unaryOf(call.operator), observedSignature(call, outputs[0])),
    createDiagnoser: createUnaryDiagnoser,
    createFastPath: createFloat32FastPath,
  },
  elementwise: ELEMENTWISE_ANALYSIS,
};

export const familyAnalysisOf = ({ operator }: AnyCall<TensorType>): FamilyAnalysis =>
  operator === FORMULA ? FORMULA_ANALYSIS : FAMILIES[familyOf(operator)];

/** The steps of a formula take about this part of the time of its analysis. */
const SHARE_OF_STEPS = 0.5;

export interface AnalyseOptions extends PaceOptions {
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
  const { call } = observation;
  const output = observation.outputs[index];
  const count = countOf(output);
  const reference = { ...allocate(referenceDtypeOf(call, output.dtype), count), shape: output.shape };
  const expected = family.reference.open(call, index, output.dtype);
  const meter = new Meter(reference.dtype, count, family.createDiagnoser(observation, index));
  const perfectKernel = family.openPerfectKernel?.(observation);
  const integers = needsBigInt(output.dtype) ? int64Array(output.bytes) : undefined;
  const fastPath = family.createFastPath?.(observation, meter, reference);

  async function measureBlock(first: number, length: number): Promise<Compared> {
    const block = {
      first,
      count: length,
      device: partsAt(output, first, length),
      deviceIntegers: integers?.subarray(first, first + length),
      perfect: await perfectKernel?.(first, length),
      ...(await expected.expect(first, length)),
    };
    if (block.integers) int64Array(reference.bytes).set(block.integers.subarray(0, length), first);
    else writeParts(reference, first, block.rounded);
    meter.measure(block);
    return block;
  }

  async function analyseBlock(first: number, length: number): Promise<void> {
    const block = (await fastPath?.(first, length)) ?? (await measureBlock(first, length));
    await options.onBlock?.(block, index, meter.flags);
  }

  await forEachBlock(count, expected.blockSize, analyseBlock, options);
  return {
    output,
    reference,
    ulps: meter.ulps,
    flags: meter.flags,
    summary: meter.summaryBuilder.build(),
    sources: (element) => family.reference.sources(call, index, element),
  };
}

export async function analyse(
  observation: Observation,
  options: AnalyseOptions = {},
  family = familyAnalysisOf(observation.call),
): Promise<Analysis> {
  const { call, origin } = observation;
  const stepScan = await scanSteps(observation, analyse, withinShare(options, 0, SHARE_OF_STEPS));
  const rest = stepScan ? withinShare(options, SHARE_OF_STEPS, 1) : options;
  const outputs: OutputAnalysis[] = [];
  for (const index of observation.outputs.keys()) {
    const onProgress = (fraction: number): void =>
      rest.onProgress?.((index + fraction) / observation.outputs.length);
    outputs.push(
      await analyseOutput(family, { ...observation, stepScan }, index, { ...options, onProgress }),
    );
  }
  return { call, origin, outputs, stepScan };
}
