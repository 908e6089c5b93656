import type { Accuracy } from '@aclnn-playground/shared/analysis/accuracy';
import type { AssessedOutput, Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { printCosine, printDigits, printShareOfBound } from '@aclnn-playground/shared/analysis/digits';
import { kernelNoteOf } from '@aclnn-playground/shared/analysis/explain';
import { type Headline, printTitle, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { printHeadline } from '@aclnn-playground/shared/analysis/print-headline';
import { countChecked, type Summary } from '@aclnn-playground/shared/analysis/summary';
import { findReleaseNote } from '@aclnn-playground/shared/analysis/unary-notes';
import { presentInputs } from '@aclnn-playground/shared/catalog/call';
import { listOutputs } from '@aclnn-playground/shared/catalog/operator';
import { isUnary, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { type Origin, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { STAGES, type Timings } from '@aclnn-playground/shared/device';
import { FORMULA, nameCall } from '@aclnn-playground/shared/formula/formula';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import { escapeLine } from '../escape-controls.ts';
import { printElements } from './print-elements.ts';
import { printSteps } from './print-steps.ts';

const NAME_WIDTH = 16;

/** Gives the line that names a call, and under it the origin of its results. */
export function printCallAndOrigin(call: string, origin: Origin): string {
  const trust = origin.trust ? ` ${phrase(`trust.${origin.trust}`).text}` : '';
  return `${escapeLine(call)}\n${escapeLine(printOrigin(origin))}${trust}`;
}

function describeCall({ call, outputs }: Assessment): string {
  const attributes = Object.entries(call.attributes).map(([name, value]) => `${name}=${value}`);
  if (call.deterministic) attributes.push('deterministic');
  const name = attributes.length > 0 ? `${nameCall(call)} (${attributes.join(', ')})` : nameCall(call);
  const inputs = presentInputs(call).map(({ dtype, shape }, index) => {
    const type = `${dtype} ${printShape(shape)}`;
    return call.operator === FORMULA ? `${call.formula.inputs[index]} ${type}` : type;
  });
  return `${name}, ${inputs.join(' and ')} to ${outputs[0].output.dtype}`;
}

/** Most notes of a unary kernel are limits of the simulator and no surprise, so the terminal leaves them out. */
function printKernelNote(assessment: Assessment): string {
  const findNote = isUnary(assessment.call.operator) ? findReleaseNote : kernelNoteOf;
  const note = assessment.origin.trust && findNote(assessment);
  return note ? `\n${phrase(note).text}` : '';
}

export function printAnswer(headline: Headline): string {
  return [`${printTitle(headline)}.`, ...headline.details.map(({ text }) => text)].map(escapeLine).join('\n');
}

export const printCount = (count: number): string => count.toLocaleString('en');
const printError = (error: number | null): string => (error === null ? '–' : printRounded(error));
const printFigure = (name: string, figure: string): string => `  ${name.padEnd(NAME_WIDTH)}${figure}`;

/** Says which results the figures cover, unless they cover all. */
const printShare = (compared: number, count: number): string =>
  compared < count ? ` (${printCount(compared)} of ${printCount(count)} results can be measured)` : '';

function printAccuracy(accuracy: Accuracy, count: number): string[] {
  const { compared, typicalDigits, worstDigits, typicalRelError, maxRelError } = accuracy;
  const { meanAbsError, maxAbsError, relativeL2, cosine } = accuracy;
  if (compared === 0) return [];
  return [
    `Against the true answer${printShare(compared, count)}:`,
    printFigure(
      'Correct digits',
      `typically ${printDigits(typicalDigits)}, at worst ${printDigits(worstDigits)}`,
    ),
    printFigure(
      'Relative error',
      `typically ${printError(typicalRelError)}, at worst ${printError(maxRelError)}`,
    ),
    printFigure('Absolute error', `mean ${printError(meanAbsError)}, at worst ${printError(maxAbsError)}`),
    printFigure('Relative L2', printError(relativeL2)),
    printFigure('Cosine', printCosine(cosine)),
  ];
}

function printKernel({ call, outputs }: Assessment): string[] {
  const { summary } = outputs[0];
  const { compared, meanUlp, maxUlp, notCorrectlyRounded } = summary;
  const count = countChecked(summary);
  const subject = call.operator === FORMULA ? 'The steps together' : 'The kernel alone';
  const title = `${subject}, against the reference for the stored input${call.inputs.length > 1 ? 's' : ''}:`;
  if (isInteger(outputs[0].output.dtype))
    return [
      title,
      printFigure('Integers', `${printCount(notCorrectlyRounded)} of ${printCount(count)} differ`),
    ];
  const ulps = `mean ${printRounded(meanUlp)}, at worst ${printRounded(maxUlp)}`;
  return [
    title,
    ...(compared > 0 ? [printFigure('ULP error', ulps)] : []),
    printFigure(
      'Rounding',
      `${printCount(notCorrectlyRounded)} of ${printCount(count)} not correctly rounded`,
    ),
  ];
}

function printSums({ sumFigures, sumCauses }: AssessedOutput): string[] {
  if (!sumFigures || sumFigures.worstShare === null) return [];
  const { terms, accumulator, bounded, beyondBound, worstShare, typicalCondition, worstCondition } =
    sumFigures;
  const split = sumCauses?.worstSplit;
  const parts = split && [
    `${printRounded(split.input)} from storing the inputs`,
    `${printRounded(split.casts ?? 0)} from the host's casts`,
    `${printRounded(split.kernel)} from accumulating`,
    `${printRounded(split.result)} from the last rounding`,
  ];
  return [
    `Sums of ${printCount(terms)} ${terms === 1 ? 'term' : 'terms'}, against the bound for any order of additions in ${accumulator}:`,
    printFigure(
      'Condition',
      `typically ${printError(typicalCondition)}, at worst ${printError(worstCondition)}`,
    ),
    printFigure(
      'Share of bound',
      `at worst ${printShareOfBound(worstShare)}, and ${printCount(beyondBound)} of ${printCount(bounded)} beyond it`,
    ),
    ...(parts ? [printFigure('Worst, in ULP', parts.join(', '))] : []),
  ];
}

/** A norm's statistics follow its result, each in one paragraph. */
function printFurtherOutputs(assessment: Assessment): string[] {
  const { operator } = assessment.call;
  const parameters = operator === FORMULA ? [] : listOutputs(OPERATORS[operator]);
  return assessment.outputs.slice(1).map(({ output }, index) => {
    const { name, torchName = name } = parameters[index + 1];
    return `${torchName}, ${output.dtype} ${printShape(output.shape)}: ${escapeLine(printHeadline(writeHeadline(assessment, index + 1)))}`;
  });
}

export const printSample = (summary: Summary): string =>
  `${printCount(countChecked(summary))} of the ${printCount(summary.count)} results`;

function printOutput(assessment: Assessment): string[] {
  const { accuracy, summary } = assessment.outputs[0];
  if (summary.count === 0) return [];
  const checked = countChecked(summary);
  const sample = summary.unsampled ? [`The figures below are of a sample of ${printSample(summary)}.`] : [];
  const figures = [
    ...sample,
    ...printAccuracy(accuracy, checked),
    ...printKernel(assessment),
    ...printSums(assessment.outputs[0]),
  ];
  return [figures.join('\n'), printElements(assessment)];
}

export async function printRun(
  assessment: Assessment,
  timings: Timings,
  launchBound = false,
): Promise<string> {
  const { origin } = assessment;
  const times = STAGES.flatMap((stage) => {
    const ms = timings[stage];
    return ms === undefined ? [] : [`${phrase(`stage.${stage}`).text}: ${printRounded(ms)} ms`];
  });
  const paragraphs = [
    printAnswer(writeHeadline(assessment)),
    printCallAndOrigin(describeCall(assessment), origin) + printKernelNote(assessment),
    ...(await printSteps(assessment)),
    ...printOutput(assessment),
    ...printFurtherOutputs(assessment),
    times.join(', ') + (launchBound ? `\n${phrase('bench.launchBound').text}` : ''),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
