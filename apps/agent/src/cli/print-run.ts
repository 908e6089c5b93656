import type { Accuracy } from '@aclnn-playground/shared/analysis/accuracy';
import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { printCosine, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { type Headline, printTitle, writeHeadline } from '@aclnn-playground/shared/analysis/headline';
import { observedSignature } from '@aclnn-playground/shared/analysis/observation';
import type { Summary } from '@aclnn-playground/shared/analysis/summary';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { type Origin, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { STAGES, type Timings } from '@aclnn-playground/shared/device';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import { escapeLine } from '../escape-controls.ts';
import { printElements } from './print-elements.ts';

const NAME_WIDTH = 16;

export function printHeading(
  { operator, inplace, dtype, outDtype }: CallSignature,
  origin: Origin,
  shape = '',
): string {
  const trust = origin.trust ? ` ${phrase(`trust.${origin.trust}`).text}` : '';
  return `${symbolOf(operator, inplace)}, ${dtype}${shape} to ${outDtype}\n${escapeLine(printOrigin(origin))}${trust}`;
}

export function printAnswer(headline: Headline): string {
  return [`${printTitle(headline)}.`, ...headline.details.map(({ text }) => text)].join('\n');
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

function printKernel({ count, compared, meanUlp, maxUlp, notCorrectlyRounded }: Summary): string[] {
  const ulps = `mean ${printRounded(meanUlp)}, at worst ${printRounded(maxUlp)}`;
  return [
    'The kernel alone, against the reference for the stored input:',
    ...(compared > 0 ? [printFigure('ULP error', ulps)] : []),
    printFigure(
      'Rounding',
      `${printCount(notCorrectlyRounded)} of ${printCount(count)} not correctly rounded`,
    ),
  ];
}

function printOutput(assessment: Assessment, output: number): string[] {
  const { accuracy, summary } = assessment.outputs[output];
  if (summary.count === 0) return [];
  const figures = [...printAccuracy(accuracy, summary.count), ...printKernel(summary)];
  return [figures.join('\n'), printElements(assessment, output)];
}

export function printRun(assessment: Assessment, timings: Timings, launchBound = false): string {
  const { call, origin, outputs } = assessment;
  const times = STAGES.flatMap((stage) => {
    const ms = timings[stage];
    return ms === undefined ? [] : [`${phrase(`stage.${stage}`).text}: ${printRounded(ms)} ms`];
  });
  const paragraphs = [
    ...outputs.map((_, output) => printAnswer(writeHeadline(assessment, output))),
    printHeading(
      observedSignature(call, outputs[0].output),
      origin,
      ` ${printShape(firstInput(call).shape)}`,
    ),
    ...outputs.flatMap((_, output) => printOutput(assessment, output)),
    times.join(', ') + (launchBound ? `\n${phrase('bench.launchBound').text}` : ''),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
