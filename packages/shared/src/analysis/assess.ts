import { mapInputs } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import { isInteger } from '../numbers/dtypes.ts';
import type { PaceOptions } from '../pace.ts';
import { type Dense, toDense } from '../tensor/tensor.ts';
import { findSumCauses } from './accumulating/causes.ts';
import { analyse, familyAnalysisOf } from './analyse.ts';
import { type AssessedOutput, type Assessment, isStoredAsGiven } from './assessment.ts';
import type { Compared, FamilyAnalysis } from './family.ts';
import { FLAG, type Flags } from './flags.ts';
import { assessSteps } from './formula/assess-steps.ts';
import { addInputCounts, countInputs } from './input-counts.ts';
import { IntegerTruthMeter } from './integer-truth-meter.ts';
import { referenceDtypeOf } from './integers.ts';
import type { Observation } from './observation.ts';
import { fillWithNan, type RowSample } from './row-sample.ts';
import { TruthMeter } from './truth-meter.ts';
import { excuseUndecided, Judge, markUnattainable, mayBeUnattainable } from './verdicts.ts';

function createAssessor(
  family: FamilyAnalysis,
  observation: Observation,
  given: AnyCall<Dense>,
  index: number,
) {
  const output = observation.outputs[index];
  const truths = family.reference.open(given, index, output.dtype);
  const compute = family.computeDtypeOf(observation, index);
  const Meter = isInteger(referenceDtypeOf(given, output.dtype)) ? IntegerTruthMeter : TruthMeter;
  const meter = new Meter(output, compute, truths.isBeyondFloat64);
  const judge = new Judge(output.dtype);
  const judgeOfReference = mayBeUnattainable(output.dtype) ? new Judge(output.dtype) : undefined;
  const isExactTrue = isStoredAsGiven(observation.call, given);
  let undecidedTruths = 0;

  /** The true answer can be undecided where the reference, which has other inputs, is not. */
  function markUndecided({ first, count }: Compared, flags: Flags, undecided: Uint8Array): void {
    for (let i = 0; i < count; i++) {
      if (!undecided[i] || flags[first + i] & FLAG.undecided) continue;
      flags[first + i] |= FLAG.undecided;
      undecidedTruths++;
    }
  }

  return {
    async prepare(options: PaceOptions, sample?: RowSample): Promise<void> {
      if (!isExactTrue) await truths.prepare?.(options, sample?.lines);
      if (!sample) return;
      meter.relative.fill(Number.NaN);
      fillWithNan(meter.truth);
    },
    async add(block: Compared, flags: Flags): Promise<void> {
      judge.add(block.undecided ? excuseUndecided(block, block.undecided) : block);
      judgeOfReference?.add({ ...block, device: block.rounded, deviceIntegers: block.integers });
      const answers = isExactTrue ? block : await truths.expect(block.first, block.count);
      if (answers.undecided) markUndecided(block, flags, answers.undecided);
      meter.measure(block, flags, answers);
    },
    countUndecidedTruths: () => undecidedTruths,
    meter,
    compute,
    verdicts: () => markUnattainable(judge.verdicts(), judgeOfReference?.verdicts()),
  };
}

/** `givenCall` is the observed call with its inputs as they were given, which `buildGiven` makes. */
export async function assess(
  observation: Observation,
  givenCall: AnyCall,
  options: PaceOptions = {},
  family = familyAnalysisOf(observation.call),
): Promise<Assessment> {
  const given = mapInputs(givenCall, toDense);
  const assessors = observation.outputs.map((_, index) => createAssessor(family, observation, given, index));
  const analysis = await analyse(
    observation,
    {
      ...options,
      onPrepare: (output, ownOptions, sample) => assessors[output].prepare(ownOptions, sample),
      onBlock: (block, output, flags) => assessors[output].add(block, flags),
    },
    family,
  );
  const inputCounts = await countInputs(observation.call, given, options);
  const outputs = analysis.outputs.map((analysed, index): AssessedOutput => {
    const { meter, compute, verdicts, countUndecidedTruths } = assessors[index];
    const { truth, trueIntegers, relative, kinds, evidence } = meter;
    const accuracy = meter.accuracy(addInputCounts(inputCounts));
    const summary = { ...analysed.summary, undecided: analysed.summary.undecided + countUndecidedTruths() };
    return {
      ...analysed,
      summary,
      truth,
      trueIntegers,
      relative,
      kinds,
      accuracy,
      evidence,
      compute,
      published: verdicts(),
    };
  });
  const assessment = { ...analysis, given, inputCounts, outputs };
  for (const [index, output] of outputs.entries())
    if (output.sums) output.sumCauses = await findSumCauses(assessment, index, options);
  const { steps } = observation;
  return steps ? { ...assessment, formula: await assessSteps(assessment, steps, options) } : assessment;
}
