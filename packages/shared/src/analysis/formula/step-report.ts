import type { FormulaCall } from '../../formula/formula.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { countOf, readParts } from '../../numbers/codec.ts';
import { partsOf } from '../../numbers/dtypes.ts';
import { printElement, printRounded } from '../../numbers/print.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Tone } from '../headline.ts';
import type { Summary } from '../summary.ts';
import type { Blame } from './blame.ts';
import type { ChosenElement } from './choose-elements.ts';
import type { StepReport } from './findings.ts';
import type { Replay } from './replay.ts';
import { SEVERITY } from './severity.ts';
import { findStepEdge } from './step-edge.ts';

/** `i` is the element's index in the sample, and `error` its relative error, which is 1 for a fault. */
export interface BlamedElement extends ChosenElement, Blame {
  i: number;
  error: number;
}

export interface StepFacts {
  step: number;
  output: Dense;
  summary: Summary;
  given: FormulaCall<Dense>;
  replay: Replay;
  /** The first of these is the worst element. */
  blamed: readonly BlamedElement[];
}

const BLOCK = 8192;

function findRange(output: Dense): StepReport['range'] {
  const count = countOf(output);
  const parts = partsOf(output.dtype);
  const buffer = new Float64Array(Math.min(BLOCK, count) * parts);
  let min = Infinity;
  let max = -Infinity;
  for (let first = 0; first < count; first += BLOCK) {
    const values = readParts(output, first, buffer.subarray(0, Math.min(BLOCK, count - first) * parts));
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value < min && value > -Infinity) min = value;
      if (value > max && value < Infinity) max = value;
    }
  }
  return min <= max ? { min, max } : null;
}

/** Each element's error is divided among the steps by their shares. A fault goes to the blamed step whole. */
function measureShare({ step, blamed }: StepFacts): number {
  let own = 0;
  let total = 0;
  for (const { shares, inputShare, weight, error, severity, step: culprit } of blamed) {
    const sum = shares.reduce((sofar, share) => sofar + Math.abs(share), Math.abs(inputShare));
    const isDivided = severity >= SEVERITY.poor && sum > 0 && sum < Infinity;
    own += weight * error * (isDivided ? Math.abs(shares[step]) / sum : Number(culprit === step));
    total += weight * error;
  }
  return total > 0 ? own / total : 0;
}

async function describeOwnHarm(facts: StepFacts, { mechanism = 'rounding', i, severity }: BlamedElement) {
  const { step, output, given, replay, summary } = facts;
  const inputCast = replay.replayed[step].analysis.outputs[0].sums?.sumCall.inputCast;
  if (mechanism === 'inputsCast') return phrase('harm.inputsCast', { format: inputCast?.name ?? '' });
  if (mechanism === 'kernel' && summary.nonFiniteMismatch === 0 && summary.maxUlp > 0)
    return phrase('harm.kernelOff', { ulp: printRounded(summary.maxUlp) });
  if (mechanism === 'rounding' && severity < SEVERITY.poor) {
    const value = printElement(replay.steps[step], i);
    if (/^-?1$/.test(value)) return phrase('harm.roundsTo', { value });
  }
  const leavesRange = mechanism === 'overflow' || mechanism === 'saturation' || mechanism === 'underflow';
  const edge = leavesRange && (await findStepEdge(given, step, output, mechanism !== 'underflow'));
  if (!edge) return phrase(`harm.${mechanism}`, { dtype: output.dtype });
  return phrase(`harm.${edge.side}`, { harm: `harm.${mechanism}`, at: printRounded(edge.at, 4) });
}

async function describeHarm(facts: StepFacts, share: number): Promise<{ tone: Tone; harm: Phrase }> {
  const { step, blamed, summary, replay } = facts;
  const involved = blamed.filter(
    (one) =>
      one.severity < SEVERITY.fine &&
      [one.step, one.magnifier?.step, one.magnifier?.cancelled].includes(step),
  );
  if (involved.length === 0) {
    if (summary.notPrediction > 0) return { tone: 'doubtful', harm: phrase('harm.notPredicted') };
    const isExact = share === 0 && summary.maxUlp === 0 && summary.compared === summary.count;
    return { tone: 'good', harm: phrase(isExact ? 'harm.none' : 'harm.little') };
  }
  // The witnesses come first in the sample, so the strip tells the same story as the headline.
  const worst = involved.reduce((a, b) => (b.severity < a.severity ? b : a));
  // Only the most severe kind of harm is red, so that the eye finds the step to mend first.
  const isRed = worst.severity < SEVERITY.poor && blamed.every(({ severity }) => severity >= worst.severity);
  const tone = isRed ? 'wrong' : 'doubtful';
  if (worst.step === step || !worst.magnifier) return { tone, harm: await describeOwnHarm(facts, worst) };
  const how = worst.magnifier.cancelled === step ? 'cancels' : worst.magnifier.how;
  const device = printElement(replay.steps[step], worst.i);
  return {
    tone,
    harm: phrase(how === 'cancels' && device === '0' ? 'harm.cancelsToZero' : `harm.${how}`, { device }),
  };
}

export async function reportStep(facts: StepFacts): Promise<StepReport> {
  const { step, output, summary, given } = facts;
  const { text, label, span, operator } = given.formula.steps[step];
  const { dtype, shape } = output;
  const share = measureShare(facts);
  const harm = await describeHarm(facts, share);
  return {
    text,
    label,
    span,
    operator,
    dtype,
    shape,
    range: findRange(output),
    ...harm,
    share,
    maxUlp: summary.maxUlp,
    sums: facts.replay.replayed[step].analysis.outputs[0].sumFigures,
  };
}
