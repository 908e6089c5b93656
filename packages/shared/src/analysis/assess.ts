import { mapInputs } from '../catalog/call.ts';
import type { AnyCall } from '../formula/formula.ts';
import type { PaceOptions } from '../pace.ts';
import { type Dense, toDense } from '../tensor/tensor.ts';
import { analyse, familyAnalysisOf } from './analyse.ts';
import type { Assessment } from './assessment.ts';
import type { Compared, FamilyAnalysis } from './family.ts';
import type { Flags } from './flags.ts';
import { assessSteps } from './formula/assess-steps.ts';
import { countInputs } from './input-counts.ts';
import type { Observation } from './observation.ts';
import { TruthMeter } from './truth-meter.ts';
import { Judge, markUnattainable } from './verdicts.ts';

function createAssessor(
  family: FamilyAnalysis,
  observation: Observation,
  given: AnyCall<Dense>,
  index: number,
) {
  const output = observation.outputs[index];
  const truths = family.reference.open(given, index, output.dtype);
  const compute = family.computeDtypeOf(observation, index);
  const meter = new TruthMeter(output, compute, truths.isBeyondFloat64);
  const judge = new Judge(output.dtype);
  const judgeOfReference = new Judge(output.dtype);
  // Where no input was rounded, the exact result is the true answer.
  const isStoredAsGiven = given.inputs.every(
    (input, i) => input?.dtype === observation.call.inputs[i]?.dtype,
  );
  return {
    async add(block: Compared, flags: Flags): Promise<void> {
      judge.add(block);
      judgeOfReference.add({ ...block, device: block.rounded });
      meter.measure(block, flags, isStoredAsGiven ? block : await truths.expect(block.first, block.count));
    },
    meter,
    compute,
    verdicts: () => markUnattainable(judge.verdicts(), judgeOfReference.verdicts()),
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
      onBlock: (block, output, flags) => assessors[output].add(block, flags),
    },
    family,
  );
  const inputs = await countInputs(observation.call, given, options);
  const outputs = analysis.outputs.map((analysed, index) => {
    const { meter, compute, verdicts } = assessors[index];
    const { truth, relative, kinds, evidence } = meter;
    const accuracy = meter.accuracy(inputs);
    return { ...analysed, truth, relative, kinds, accuracy, evidence, compute, published: verdicts() };
  });
  const assessment = { ...analysis, given, outputs };
  const { steps } = observation;
  return steps ? { ...assessment, formula: await assessSteps(assessment, steps, options) } : assessment;
}
