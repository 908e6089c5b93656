import { presentInputs } from '../../catalog/call.ts';
import { isAccumulating } from '../../catalog/operators.ts';
import { accumulates } from '../../formula/formula.ts';
import { pickOperand } from '../../formula/step-call.ts';
import { phrase } from '../../messages/any-phrase.ts';
import type { Phrase } from '../../messages/phrase.ts';
import { hexAt } from '../../numbers/bits.ts';
import { formatOf, isInteger } from '../../numbers/dtypes.ts';
import { printCoordinates } from '../../tensor/shape.ts';
import type { Dense } from '../../tensor/tensor.ts';
import type { Assessment } from '../assessment.ts';
import { KIND } from '../faults.ts';
import { FLAG } from '../flags.ts';
import { type Blame, findBlame } from './blame.ts';
import { type Exact, exactAt, isFiniteValue, magnitudeOf, subtract } from './exact-values.ts';
import type { Trace, TracedStep, TracedValue } from './findings.ts';
import { explainStep, type Replay, replay } from './replay.ts';
import { takeSample } from './sample.ts';
import { explainBlame, nameStep, printBeside, printDevice } from './sentences.ts';
import { createSeverityTest, SEVERITY } from './severity.ts';

function traceValue(name: string, tensor: Dense, truth: Exact, flags = 0): TracedValue {
  const device = exactAt(tensor, 0);
  const isOfAnotherKind =
    isFiniteValue(device) && isFiniteValue(truth)
      ? magnitudeOf(device) === 0 && magnitudeOf(truth) !== 0
      : subtract(device, truth) !== 0;
  return {
    name,
    dtype: tensor.dtype,
    device: printDevice(tensor, 0, truth),
    bits: hexAt(tensor, 0),
    truth: printBeside(truth, device),
    isFaulty: isOfAnotherKind || (flags & (FLAG.saturation | FLAG.integerWrapped)) !== 0,
  };
}

async function listSentences(assessment: Assessment, element: number, replayed: Replay, blame: Blame) {
  const [{ flags, kinds }] = assessment.outputs;
  const { formula } = replayed.call;
  if (flags[element] & FLAG.unsampled) return [phrase('sum.notInSample')];
  const doubtful = replayed.replayed.findIndex((step) => step.flags[0] & FLAG.notPrediction);
  if (doubtful >= 0) {
    const { sentences } = await explainStep(replayed, doubtful, 0);
    return [phrase('trace.notPredicted', { step: nameStep(formula, doubtful) }), ...sentences.slice(1, 2)];
  }
  if (flags[element] & FLAG.undecided) return [phrase('diagnosis.undecided')];
  if (kinds[element] === KIND.alike) return [phrase('trace.alike')];
  if (createSeverityTest(assessment)(element) >= SEVERITY.fine) {
    const isCorrect = !(flags[element] & FLAG.notCorrectlyRounded);
    return [phrase(isCorrect ? 'blame.nobody' : 'trace.roundings')];
  }
  const sentences: Phrase[] = explainBlame(replayed, blame, 0);
  const kernelNote =
    blame.step === null ? undefined : (await explainStep(replayed, blame.step, 0)).kernelNote;
  if (!kernelNote) return sentences;
  const prediction = assessment.origin.kind === 'simulated' ? [phrase('kernel.prediction')] : [];
  return [...sentences, phrase(kernelNote), ...prediction];
}

async function describeStepSum(replayed: Replay, step: number): Promise<TracedStep['sum']> {
  const { formula } = replayed.call;
  const { operator, operands, swaps } = formula.steps[step];
  const sum = isAccumulating(operator) ? (await explainStep(replayed, step, 0)).sum : undefined;
  const stepNames = formula.steps.map(({ name }, index) => name ?? `(${nameStep(formula, index)})`);
  const names = operands.map(
    (operand, position) =>
      `${pickOperand(operand, formula.inputs, stepNames)}${swaps?.[position] ? '.mT' : ''}`,
  );
  return sum && { ...sum, operands: names };
}

/** Returns undefined unless the assessment is of a formula that ran on a device. */
export async function traceElement(assessment: Assessment, element: number): Promise<Trace | undefined> {
  if (!assessment.formula) return undefined;
  const [{ output, kinds }] = assessment.outputs;
  const sample = takeSample(assessment, assessment.formula.outputs, [element]);
  // A precise replay of a sum would take MPFR for each of its terms.
  const replayed = await replay(sample, { isPrecise: !accumulates(sample.call) });
  const blame = findBlame(replayed, 0, kinds[element]);
  const isWrong = createSeverityTest(assessment)(element) < SEVERITY.fine;
  const { formula } = sample.call;
  const final = replayed.replayed[replayed.replayed.length - 1];
  const {
    whole,
    paths: [path],
  } = sample;
  const placeIn = ({ shape }: Dense, index: number): string | undefined =>
    accumulates(sample.call) && shape.length > 0 ? printCoordinates(shape, index) : undefined;
  const sums: TracedStep['sum'][] = [];
  for (const step of formula.steps.keys()) sums.push(await describeStepSum(replayed, step));
  const trueSize = Math.min(magnitudeOf(final.truth[0]) || 0, Number.MAX_VALUE);
  return {
    inputs: presentInputs(sample.call).map((input, index) => ({
      ...traceValue(formula.inputs[index], input, exactAt(presentInputs(sample.given)[index], 0)),
      index: path.inputs[index],
      place: placeIn(presentInputs(whole.call)[index], path.inputs[index]),
    })),
    steps: replayed.replayed.map(({ truth, flags }, step) => ({
      ...traceValue(formula.steps[step].label, sample.steps[step], truth[0], flags[0]),
      share: blame.shares[step],
      place: placeIn(whole.steps[step], path.steps[step]),
      sum: sums[step],
    })),
    inputShare: blame.inputShare,
    total: subtract(final.device[0], final.truth[0]),
    ulp: isInteger(output.dtype) ? 1 : formatOf(output.dtype).ulpAt(trueSize),
    blame: isWrong ? blame.step : null,
    magnifier: isWrong ? (blame.magnifier?.step ?? null) : null,
    sentences: await listSentences(assessment, element, replayed, blame),
  };
}
