import { accumulates, FORMULA } from '../../formula/formula.ts';
import type { MessageKey } from '../../messages/phrase.ts';
import type { PaceOptions } from '../../pace.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Assessment } from '../assessment.ts';
import type { CauseFinding } from '../causes.ts';
import { kernelNoteOf } from '../explain.ts';
import { findBlame } from './blame.ts';
import { chooseElements } from './choose-elements.ts';
import type { StepReport } from './findings.ts';
import { explainStep, type Replay, replay } from './replay.ts';
import { takeSample } from './sample.ts';
import { listCauses } from './sentences.ts';
import { findAllowedError, SEVERITY } from './severity.ts';
import { type BlamedElement, reportStep } from './step-report.ts';

const MAX_CAUSES = 2;

/** Faults are the user's first worry, so the worst element speaks only where there are none. */
function findCauses(
  replayed: Replay,
  [worst, ...faults]: BlamedElement[],
  isSoundAsAWhole: boolean,
): CauseFinding[] {
  const witnesses = faults.length > 0 ? faults : [worst].filter((one) => one?.severity === SEVERITY.poor);
  // Two steps of one text, as in exp(x) / sum(exp(x)), would give the same sentence twice.
  const textOf = ({ step }: BlamedElement) => (step === null ? null : replayed.call.formula.steps[step].text);
  return witnesses
    .filter((one, index) => witnesses.findIndex((other) => textOf(other) === textOf(one)) === index)
    .slice(0, MAX_CAUSES)
    .flatMap((blame, index) =>
      listCauses(replayed, blame, blame.i, { isFirst: index === 0, isSoundAsAWhole }),
    );
}

/** The note is about the blamed step's kernel. Without one, it says how a sum is added, or which function a GELU computes. */
async function findKernelNote(replayed: Replay, blame: number | null): Promise<MessageKey | undefined> {
  const ofBlamed = blame === null ? undefined : (await explainStep(replayed, blame, 0)).kernelNote;
  const analyses = replayed.replayed.map(({ analysis }) => analysis);
  const sums = analyses.filter(({ outputs }) => outputs[0].sums);
  const noted =
    (blame !== null && sums.includes(analyses[blame]) ? analyses[blame] : undefined) ??
    sums.find(({ outputs }) => outputs[0].sumFigures?.order === 'assumed') ??
    sums.at(0) ??
    analyses.find(({ call }) => call.operator === 'gelu');
  return ofBlamed ?? (noted && kernelNoteOf(noted));
}

/** Finds what each step of a formula did to its result. `outputs` holds what the device gave for the steps. */
export async function assessSteps(
  assessment: Assessment,
  outputs: readonly Dense[],
  options: PaceOptions,
): Promise<Assessment['formula']> {
  const { given, stepScan } = assessment;
  if (given.operator !== FORMULA || !stepScan) return undefined;
  const [{ kinds, relative, accuracy }] = assessment.outputs;
  const { chosen, witnesses } = chooseElements(assessment, outputs.length);
  const elements = chosen.map(({ element }) => element);
  const replayed = await replay(takeSample(assessment, outputs, elements, options), options);
  const blamed = chosen.map((one, i) => ({
    ...one,
    ...findBlame(replayed, i, kinds[one.element]),
    i,
    error: one.severity < SEVERITY.poor ? 1 : Math.min(1, relative[one.element] || 0),
  }));

  const steps: StepReport[] = [];
  for (const [step, output] of outputs.entries())
    steps.push(
      await reportStep({ step, output, summary: stepScan.summaries[step], given, replay: replayed, blamed }),
    );
  const blame = witnesses > 0 && blamed[0].severity < SEVERITY.fine ? blamed[0].step : null;
  // Among many sums of mixed signs, some always come near 0. The formula is not to blame for those.
  const isSoundAsAWhole =
    accumulates(given) && (accuracy.relativeL2 ?? Infinity) <= findAllowedError(assessment);
  const causes = findCauses(replayed, blamed.slice(0, witnesses), isSoundAsAWhole);
  const kernelNote = await findKernelNote(replayed, blame);
  return { outputs, findings: { steps, blame, causes, kernelNote } };
}
