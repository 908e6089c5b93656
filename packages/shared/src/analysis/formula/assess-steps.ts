import { FORMULA } from '../../formula/formula.ts';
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
import { SEVERITY } from './severity.ts';
import { type BlamedElement, reportStep } from './step-report.ts';

const MAX_CAUSES = 2;

/** Faults are the user's first worry, so the worst element speaks only where there are none. */
function findCauses(replayed: Replay, [worst, ...faults]: BlamedElement[]): CauseFinding[] {
  const witnesses = faults.length > 0 ? faults : [worst].filter((one) => one?.severity === SEVERITY.poor);
  return witnesses
    .filter(({ step }, index) => witnesses.findIndex((other) => other.step === step) === index)
    .slice(0, MAX_CAUSES)
    .flatMap((blame, index) => listCauses(replayed, blame, blame.i, index === 0));
}

/** The note is about the blamed step's kernel. Without one, it says which function a GELU computes. */
async function findKernelNote(replayed: Replay, blame: number | null): Promise<MessageKey | undefined> {
  const ofBlamed = blame === null ? undefined : (await explainStep(replayed, blame, 0)).kernelNote;
  const gelu = replayed.replayed.find(({ analysis }) => analysis.call.operator === 'gelu');
  return ofBlamed ?? (gelu && kernelNoteOf(gelu.analysis));
}

/** Finds what each step of a formula did to its result. `outputs` holds what the device gave for the steps. */
export async function assessSteps(
  assessment: Assessment,
  outputs: readonly Dense[],
  options: PaceOptions,
): Promise<Assessment['formula']> {
  const { given, origin, stepScan } = assessment;
  if (given.operator !== FORMULA || !stepScan) return undefined;
  const [{ kinds, relative }] = assessment.outputs;
  const { chosen, witnesses } = chooseElements(assessment, outputs.length);
  const elements = chosen.map(({ element }) => element);
  const replayed = await replay(takeSample(assessment, outputs, elements), origin, options);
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
  const causes = findCauses(replayed, blamed.slice(0, witnesses));
  const kernelNote = await findKernelNote(replayed, blame);
  return { outputs, findings: { steps, blame, causes, kernelNote } };
}
