import { type Analysis, signatureOf } from '@aclnn-playground/shared/analysis/analyse';
import { diagnosesOf, FLAG } from '@aclnn-playground/shared/analysis/flags';
import { headlineOf } from '@aclnn-playground/shared/analysis/headline';
import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { type Origin, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { STAGES, type Timings } from '@aclnn-playground/shared/device';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';

const SHOWN_ROWS = 20;

/** The last column is text, and the others are numbers. */
export function printTable(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]): string =>
    row.map((cell, i) => (i === row.length - 1 ? cell : cell.padStart(widths[i]))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

function elementTable({ input, output, reference, ulps, flags, summary }: Analysis): string {
  const shown = Array.from({ length: Math.min(summary.count, SHOWN_ROWS) }, (_, index) => index);
  if (summary.worstIndex !== null && summary.worstIndex >= SHOWN_ROWS) shown.push(summary.worstIndex);
  const rows = shown.map((index) => {
    const marks = [
      ...diagnosesOf(flags[index]),
      ...(flags[index] & FLAG.notPrediction ? (['notPrediction'] as const) : []),
    ];
    return [
      String(index),
      ...[input, output, reference].map((tensor) => printElement(tensor, index)),
      Number.isNaN(ulps[index])
        ? '-'
        : ulps[index] < 1e6
          ? ulps[index].toFixed(2)
          : printRounded(ulps[index]),
      marks.map((mark) => phrase(`mark.${mark}`).text).join(', '),
    ];
  });
  const rest = summary.count - shown.length;
  const table = printTable([['index', 'input', 'device', 'reference', 'ULP', ''], ...rows]);
  return rest > 0 ? `${table}\n… and ${rest} more. --json and --output give all of them.` : table;
}

export function printHeading(
  { operator, inplace, dtype, outDtype }: CallSignature,
  origin: Origin,
  shape = '',
): string {
  const trust = origin.trust ? ` ${phrase(`trust.${origin.trust}`).text}` : '';
  return `${symbolOf(operator, inplace)}, ${dtype}${shape} to ${outDtype}\n${printOrigin(origin)}${trust}`;
}

export function printRun(analysis: Analysis, timings: Timings): string {
  const { input, origin, summary } = analysis;
  const times = STAGES.flatMap((stage) => {
    const ms = timings[stage];
    return ms === undefined ? [] : [`${phrase(`stage.${stage}`).text}: ${printRounded(ms)} ms`];
  });
  const figures = `Max ${printRounded(summary.maxUlp)} ULP, mean ${printRounded(summary.meanUlp)} ULP, `;
  const lines = [
    printHeading(signatureOf(analysis), origin, ` ${printShape(input.shape)}`),
    ...(summary.count > 0 ? ['', elementTable(analysis)] : []),
    '',
    `${headlineOf(analysis).text}.`,
    `${summary.compared > 0 ? figures : ''}${summary.notCorrectlyRounded} of ${summary.count} not correctly rounded.`,
    times.join(', '),
  ];
  return `${lines.join('\n')}\n`;
}
