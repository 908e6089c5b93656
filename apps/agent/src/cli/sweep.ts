import { markCounts } from '@aclnn-playground/shared/analysis/summary';
import { sweepJson } from '@aclnn-playground/shared/jobs/job-json';
import { MAX_SAMPLES, type SweepReport, type SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf } from '@aclnn-playground/shared/jobs/sentences';
import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Command } from 'commander';
import { addCallCommand, buildSignature, type CallOptions } from './call-options.ts';
import { createIntegerParser, type NamedOperator } from './options.ts';
import { printJob } from './print-job.ts';
import { printHeading } from './print-run.ts';
import { printTable } from './print-table.ts';

type SweepOptions = CallOptions & Pick<SweepRequest, 'from' | 'to' | 'samples' | 'log'>;

function printSweep(request: SweepRequest, report: SweepReport): string {
  const { summary, worst, origin, elapsedMs } = report;

  const rows = worst.map(({ input, bits, output, reference, ulp }) => [
    input,
    `0x${bits.join(' 0x')}`,
    output,
    reference,
    printRounded(ulp, 7),
    '',
  ]);
  return [
    printHeading(request, origin),
    '',
    `${coverageOf(report).text} It took ${printRounded(elapsedMs / 1000)} s.`,
    ...(summary.compared > 0
      ? [`Max ${printRounded(summary.maxUlp, 7)} ULP, mean ${printRounded(summary.meanUlp)} ULP.`]
      : []),
    ...markCounts(summary).map(
      ([mark, count]) => `${count.toLocaleString('en').padStart(13)}  ${phrase(`mark.${mark}`).text}`,
    ),
    ...(rows.length > 0
      ? ['', printTable([['worst inputs', 'bits', 'device', 'reference', 'ULP', ''], ...rows])]
      : []),
  ].join('\n');
}

async function sweep(named: NamedOperator, options: SweepOptions): Promise<void> {
  const { from, to, samples, log } = options;
  const request = { ...buildSignature(named, options), from, to, samples, log };
  // Ends that make no range are a usage error, so they are refused before a device is opened.
  sweepInputs(request);
  await printJob('sweep', request, options, (report) => ({
    json: sweepJson(request, report),
    text: printSweep(request, report),
  }));
}

export function addSweep(program: Command): void {
  const command = addCallCommand(program, 'sweep')
    .description('try every value of a dtype, and find the worst')
    .option('--from <number>', 'the lowest value; for complex, the lower left corner')
    .option('--to <number>', 'the highest value; for complex, the upper right corner')
    .option(
      '--samples <count>',
      'try only this many (default: all, or 131072 of an 8-byte dtype)',
      createIntegerParser(1, MAX_SAMPLES),
    )
    .option('--log', 'for complex: a logarithmic plane, with sizes from --from to --to');
  command.action((named: NamedOperator) => sweep(named, command.optsWithGlobals()));
}
