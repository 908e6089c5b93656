import { listTensorColumns } from '@aclnn-playground/shared/analysis/columns';
import { marksOf } from '@aclnn-playground/shared/analysis/flags';
import { headlineOf } from '@aclnn-playground/shared/analysis/headline';
import { type Analysis, observedSignature } from '@aclnn-playground/shared/analysis/observation';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { type Origin, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import { STAGES, type Timings } from '@aclnn-playground/shared/device';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';

const SHOWN_ROWS = 20;

/** Aligns the last column to the left, because it is text. The other columns hold numbers and align to the right. */
export function printTable(rows: readonly string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const printRow = (row: string[]): string =>
    row.map((cell, i) => (i === row.length - 1 ? cell : cell.padStart(widths[i]))).join('  ');
  return rows.map((row) => printRow(row).trimEnd()).join('\n');
}

function printUlp(ulp: number): string {
  if (Number.isNaN(ulp)) return '-';
  return ulp < 1e6 ? ulp.toFixed(2) : printRounded(ulp);
}

function printElements(analysis: Analysis, output: number): string {
  const { ulps, flags, summary } = analysis.outputs[output];
  const shown = Array.from({ length: Math.min(summary.count, SHOWN_ROWS) }, (_, index) => index);
  if (summary.worstIndex !== null && summary.worstIndex >= SHOWN_ROWS) shown.push(summary.worstIndex);
  const columns = listTensorColumns(analysis, output);
  const names = columns.map(({ name }) => (name === 'output' ? 'device' : name));
  const rows = shown.map((element) => [
    String(element),
    ...columns.map(({ tensor, indexAt }) => printElement(tensor, indexAt(element))),
    printUlp(ulps[element]),
    marksOf(flags[element])
      .map((mark) => phrase(`mark.${mark}`).text)
      .join(', '),
  ]);
  const rest = summary.count - shown.length;
  const table = printTable([['index', ...names, 'ULP', ''], ...rows]);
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

function printOutput(analysis: Analysis, output: number): string[] {
  const { summary } = analysis.outputs[output];
  const figures = `Max ${printRounded(summary.maxUlp)} ULP, mean ${printRounded(summary.meanUlp)} ULP, `;
  return [
    ...(summary.count > 0 ? ['', printElements(analysis, output)] : []),
    '',
    `${headlineOf(analysis, output).text}.`,
    `${summary.compared > 0 ? figures : ''}${summary.notCorrectlyRounded} of ${summary.count} not correctly rounded.`,
  ];
}

export function printRun(analysis: Analysis, timings: Timings, launchBound = false): string {
  const { call, origin, outputs } = analysis;
  const times = STAGES.flatMap((stage) => {
    const ms = timings[stage];
    return ms === undefined ? [] : [`${phrase(`stage.${stage}`).text}: ${printRounded(ms)} ms`];
  });
  const lines = [
    printHeading(
      observedSignature(call, outputs[0].output),
      origin,
      ` ${printShape(firstInput(call).shape)}`,
    ),
    ...outputs.flatMap((_, output) => printOutput(analysis, output)),
    times.join(', '),
    ...(launchBound ? [phrase('bench.launchBound').text] : []),
  ];
  return `${lines.join('\n')}\n`;
}
