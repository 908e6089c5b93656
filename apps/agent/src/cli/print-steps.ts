import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import type { FormulaFindings, StepReport, Trace } from '@aclnn-playground/shared/analysis/formula/findings';
import { traceElement } from '@aclnn-playground/shared/analysis/formula/trace';
import { worstElementOn } from '@aclnn-playground/shared/analysis/scales';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { escapeLine } from '../escape-controls.ts';
import { printTable } from './print-table.ts';

const printRange = ({ range }: StepReport): string =>
  range ? `${printRounded(range.min)} to ${printRounded(range.max)}` : '–';

function printStepTable({ steps, blame }: FormulaFindings): string {
  const rows = steps.map((step, index) => [
    escapeLine(step.label),
    symbolOf(step.operator, false),
    step.dtype,
    printRange(step),
    `${Math.round(100 * step.share)}%`,
    step.harm.text + (index === blame ? '  ← to blame' : ''),
  ]);
  return printTable([['step', 'call', 'dtype', 'finite range', 'of the error', ''], ...rows], 3);
}

const printShare = (share: number): string => (share > 0 ? '+' : '') + printRounded(share + 0);

function printTrace(element: number, { inputs, steps, inputShare, total, sentences }: Trace): string {
  const rows = [
    ['', 'device', 'true', 'share', ''],
    ...inputs.map(({ name, device, truth }, index) => [
      name,
      device,
      truth,
      index === inputs.length - 1 ? printShare(inputShare) : '',
      '',
    ]),
    ...steps.map(({ name, device, truth, share }) => [
      escapeLine(name),
      device,
      truth,
      printShare(share),
      '',
    ]),
    ['total', '', '', printShare(total), ''],
  ];
  const explanation = escapeLine(sentences.map(({ text }) => text).join(' '));
  return `At the worst element, ${element}:\n${printTable(rows, 1)}\n${explanation}`;
}

/** Gives a paragraph about the steps of a formula, and one that follows its worst element through them. */
export async function printSteps(assessment: Assessment): Promise<string[]> {
  if (!assessment.formula) return [];
  const element = worstElementOn('digits', assessment.outputs[0]);
  const trace = element === undefined ? undefined : await traceElement(assessment, element);
  return [printStepTable(assessment.formula.findings), trace ? printTrace(element ?? 0, trace) : ''];
}
