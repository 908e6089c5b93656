import type { CallSignature } from '@aclnn-playground/shared/catalog/check';
import { benchJson } from '@aclnn-playground/shared/jobs/job-json';
import { type BenchReport, DEFAULT_BUDGET_MS, type Statistics } from '@aclnn-playground/shared/jobs/schemas';
import { benchNotes } from '@aclnn-playground/shared/jobs/sentences';
import { ratesOf } from '@aclnn-playground/shared/jobs/statistics';
import { MAX_ELEMENTS } from '@aclnn-playground/shared/limits';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { type Command, InvalidArgumentError } from 'commander';
import { addCallCommand, buildSignature, type CallOptions } from './call-options.ts';
import { createIntegerParser, type NamedOperator } from './options.ts';
import { printJob } from './print-job.ts';
import { printHeading } from './print-run.ts';
import { printTable } from './print-table.ts';

interface BenchOptions extends CallOptions {
  sizes?: number[];
  budget: number;
}

function parseSizes(text: string): number[] {
  const sizes = text.split(',').map((size) => createIntegerParser(1, MAX_ELEMENTS)(size.trim()));
  if (sizes.length > 32) throw new InvalidArgumentError('Give 32 sizes at most.');
  return sizes;
}

function printBench(call: CallSignature, report: BenchReport): string {
  const simulated = report.origin.kind === 'simulated';
  const median = (statistics?: Statistics): string => (statistics ? printRounded(statistics.medianMs) : '-');
  const rows = report.points.map((point) => {
    const { elementsPerSecond, gigabytesPerSecond } = ratesOf(point);
    const commonCells = [
      String(point.count),
      `${point.launchBound ? '≤ ' : ''}${median(point.device)}`,
      `±${(100 * point.device.spread).toFixed(1)}%`,
      printRounded(elementsPerSecond),
      printRounded(gigabytesPerSecond),
    ];
    return [...commonCells, ...(simulated ? [] : [median(point.endToEnd), median(point.cpu)]), ''];
  });
  const names = [
    'elements',
    simulated ? 'simulator ms' : 'device ms',
    'spread',
    'elements/s',
    'GB/s',
    ...(simulated ? [] : ['end to end ms', 'JS Math ms']),
    '',
  ];
  return [
    printHeading(call, report.origin),
    '',
    printTable([names, ...rows]),
    '',
    ...benchNotes(report).map(({ text }) => text),
  ].join('\n');
}

async function bench(named: NamedOperator, options: BenchOptions): Promise<void> {
  const call = buildSignature(named, options);
  const request = { ...call, sizes: options.sizes, budgetMs: options.budget };
  await printJob('bench', request, options, (report) => ({
    json: benchJson(call, report),
    text: printBench(call, report),
  }));
}

export function addBench(program: Command): void {
  const command = addCallCommand(program, 'bench')
    .description('time an operator at several sizes')
    .option('--sizes <counts>', 'such as 1024,1048576 (default: 256 to 4194304, by fours)', parseSizes)
    .option(
      '--budget <ms>',
      "the time for each size's samples",
      createIntegerParser(1, 60_000),
      DEFAULT_BUDGET_MS,
    );
  command.action((named: NamedOperator) => bench(named, command.optsWithGlobals()));
}
