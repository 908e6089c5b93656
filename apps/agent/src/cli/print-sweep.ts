import { digitsOf, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import type { SweepReport, SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf } from '@aclnn-playground/shared/jobs/sentences';
import type { SweepAnswer } from '@aclnn-playground/shared/jobs/sweep-answer-schema';
import { describeEdges, nameKind, writeSweepHeadline } from '@aclnn-playground/shared/jobs/sweep-headline';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { describeSignature } from './job-subject.ts';
import { printAnswer, printCallAndOrigin, printCount } from './print-run.ts';
import { printTable } from './print-table.ts';

const LEAST_EXACT_SHOWN = 5;

const printBits = (bits: string[]): string => `0x${bits.join(' 0x')}`;

function printRanges(report: SweepReport, { ranges }: SweepAnswer): string {
  if (ranges.length < 2) return '';
  const rows = ranges.map((range) => [range.from, range.to, printCount(range.count), nameKind(range).text]);
  const table = printTable([['from', 'to', 'tried', 'results'], ...rows]);
  return [table, describeEdges(report)?.text].filter(Boolean).join('\n');
}

function printLeastExact({ relative: { worst } }: SweepAnswer): string {
  if (!worst[0]?.error) return '';
  const rows = worst
    .slice(0, LEAST_EXACT_SHOWN)
    .map(({ input, bits, output, truth, error }) => [
      input,
      printBits(bits),
      output,
      truth,
      printDigits(digitsOf(error)),
      '',
    ]);
  const table = printTable([['input', 'bits', 'device', 'true answer', 'digits', ''], ...rows]);
  return `The safe results with the fewest correct digits:\n${table}`;
}

function printKernel({ operator }: SweepRequest, { summary }: SweepReport): string {
  const figures = `Max ${printRounded(summary.maxUlp, 7)} ULP, mean ${printRounded(summary.meanUlp)} ULP.`;
  const counts = markCounts(summary).map(
    ([mark, count]) => `${printCount(count).padStart(13)}  ${phrase(`mark.${mark}`).text}`,
  );
  const lines = [...(summary.compared > 0 ? [figures] : []), ...counts];
  const subject = operator === FORMULA ? 'The steps together' : 'The kernel alone';
  return lines.length > 0 ? [`${subject}, against the reference:`, ...lines].join('\n') : '';
}

function printWorstUlps({ worst }: SweepReport): string {
  if (worst.length === 0) return '';
  const rows = worst.map(({ input, bits, output, reference, ulp }) => [
    input,
    printBits(bits),
    output,
    reference,
    printRounded(ulp, 7),
    '',
  ]);
  return printTable([['worst inputs', 'bits', 'device', 'reference', 'ULP', ''], ...rows]);
}

export function printSweep(request: SweepRequest, report: SweepReport): string {
  const { answer, origin, elapsedMs } = report;
  const paragraphs = [
    printAnswer(writeSweepHeadline(request, report)),
    `${printCallAndOrigin(describeSignature(request), origin)}\n${coverageOf(report).text} It took ${printRounded(elapsedMs / 1000)} s.`,
    ...(answer ? [printRanges(report, answer), printLeastExact(answer)] : []),
    printKernel(request, report),
    printWorstUlps(report),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
