import { FORMULA } from '../../formula/formula.ts';
import { createStepCall } from '../../formula/step-call.ts';
import { Pace, type PaceOptions, withinShare } from '../../pace.ts';
import { broadcastLayout } from '../../tensor/broadcast.ts';
import { type Shape, sizeOf } from '../../tensor/shape.ts';
import { forEachElement } from '../../tensor/tensor.ts';
import { allocateFlags, FLAG, type Flags, PLACEHOLDER } from '../flags.ts';
import type { Analysis, Observation, OutputAnalysis, StepScan } from '../observation.ts';

export type Analyse = (observation: Observation, options: PaceOptions) => Promise<Analysis>;

function addFlags(into: Flags, shape: Shape, { output, flags, ulps }: OutputAnalysis): void {
  // A value that is no prediction and has no error only fills its place.
  const flagsAt = (at: number): number =>
    flags[at] & FLAG.notPrediction && Number.isNaN(ulps[at]) ? flags[at] | PLACEHOLDER : flags[at];
  if (flags.length === into.length) {
    for (let i = 0; i < into.length; i++) into[i] |= flagsAt(i);
    return;
  }
  forEachElement(broadcastLayout(output.shape, shape), (index, at) => {
    into[index] |= flagsAt(at);
  });
}

/** Analyses each step of a formula as a call of its own. It returns undefined for any other observation. */
export async function scanSteps(
  { call, origin, outputs, steps }: Observation,
  analyse: Analyse,
  options: PaceOptions,
): Promise<StepScan | undefined> {
  if (call.operator !== FORMULA || !steps) return undefined;
  const { shape } = outputs[0];
  const scan: StepScan = { flags: allocateFlags(sizeOf(shape)), summaries: [] };
  const pace = new Pace(options);
  for (const [index, step] of call.formula.steps.entries()) {
    const observation = { call: createStepCall(call, step, steps), origin, outputs: [steps[index]] };
    const end = (index + 1) / steps.length;
    const [analysed] = (await analyse(observation, withinShare(options, index / steps.length, end))).outputs;
    addFlags(scan.flags, shape, analysed);
    scan.summaries.push(analysed.summary);
    if (pace.isTurnOver) await pace.endTurn(end);
  }
  return scan;
}
