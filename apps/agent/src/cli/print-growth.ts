import { printDigits, printShareOfBound } from '@aclnn-playground/shared/analysis/digits';
import { findGrowthRange } from '@aclnn-playground/shared/jobs/growth';
import { digitsAt, writeGrowthHeadline } from '@aclnn-playground/shared/jobs/growth-answer';
import type { GrowthReport, GrowthRequest } from '@aclnn-playground/shared/jobs/schemas';
import { shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import { escapeLine } from '../escape-controls.ts';
import { describeSignature } from './job-subject.ts';
import { printAnswer, printCallAndOrigin, printCount } from './print-run.ts';
import { printTable } from './print-table.ts';

export function printGrowth(request: GrowthRequest, report: GrowthReport): string {
  const { from, to } = findGrowthRange(request);
  const rows = report.lengths.map((point) => [
    printCount(point.length),
    printCount(point.count),
    printDigits(digitsAt(point.typicalRelError)),
    printDigits(digitsAt(point.maxRelError)),
    point.worstShare === null ? '–' : printShareOfBound(point.worstShare),
    printCount(point.faults),
    '',
  ]);
  const paragraphs = [
    printAnswer(writeGrowthHeadline(report)),
    `${printCallAndOrigin(describeSignature(request), report.origin)}\n${escapeLine(phrase('growth.terms', { from, to }).text)}`,
    printTable([
      ['terms', 'results', 'typical digits', 'worst digits', 'share of bound', 'faults', ''],
      ...rows,
    ]),
    shortfallOf(report)?.text,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
