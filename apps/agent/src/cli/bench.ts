import { benchJson } from '@aclnn-playground/shared/jobs/job-json';
import { describeThroughput, findThroughput } from '@aclnn-playground/shared/jobs/peak';
import { type BenchReport, DEFAULT_BUDGET_MS, type Statistics } from '@aclnn-playground/shared/jobs/schemas';
import { benchNotes } from '@aclnn-playground/shared/jobs/sentences';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import { listOtherTimes, ratesOf } from '@aclnn-playground/shared/jobs/statistics';
import { MAX_ELEMENTS } from '@aclnn-playground/shared/limits';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { printShape } from '@aclnn-playground/shared/tensor/shape';
import type { Command } from 'commander';
import {
  addJobCommand,
  describeSignature,
  type JobSubject,
  readSignature,
  type SubjectOptions,
} from './job-subject.ts';
import { createIntegerParser, createSizesParser } from './options.ts';
import { printJob } from './print-job.ts';
import { printCallAndOrigin } from './print-run.ts';
import { printTable } from './print-table.ts';

interface BenchOptions extends SubjectOptions {
  sizes?: number[];
  budget: number;
}

const TIME_NAMES = { endToEnd: 'end to end ms', cpu: 'JS Math ms' };

function printBench(call: AnySignature, report: BenchReport): string {
  const simulated = report.origin.kind === 'simulated';
  const otherTimes = listOtherTimes(report.points);
  const median = (statistics?: Statistics): string => (statistics ? printRounded(statistics.medianMs) : '-');
  const throughput = findThroughput(call, report);
  const hasFlops = throughput?.unit === 'TFLOPS';
  const rows = report.points.map((point) => {
    const { elementsPerSecond, gigabytesPerSecond, teraflops = 0 } = ratesOf(point);
    const commonCells = [
      point.shape ? printShape(point.shape) : String(point.count),
      `${point.launchBound ? '≤ ' : ''}${median(point.device)}`,
      `±${(100 * point.device.spread).toFixed(1)}%`,
      printRounded(elementsPerSecond),
      printRounded(gigabytesPerSecond),
      ...(hasFlops ? [printRounded(teraflops)] : []),
    ];
    return [...commonCells, ...otherTimes.map((time) => median(point[time])), ''];
  });
  const names = [
    report.points[0]?.shape ? 'shape' : 'elements',
    simulated ? 'simulator ms' : 'device ms',
    'spread',
    'elements/s',
    'GB/s',
    ...(hasFlops ? ['TFLOPS'] : []),
    ...otherTimes.map((time) => TIME_NAMES[time]),
    '',
  ];
  return [
    printCallAndOrigin(describeSignature(call), report.origin),
    '',
    printTable([names, ...rows]),
    '',
    ...(throughput ? describeThroughput(throughput, report.origin) : []).map(({ text }) => text),
    ...benchNotes(report).map(({ text }) => text),
  ].join('\n');
}

async function bench(subject: JobSubject, options: BenchOptions): Promise<void> {
  const call = await readSignature(subject, options);
  const request = { ...call, sizes: options.sizes, budgetMs: options.budget };
  await printJob('bench', request, options, (report) => ({
    json: benchJson(call, report),
    text: printBench(call, report),
  }));
}

export function addBench(program: Command): void {
  const command = addJobCommand(program, 'bench')
    .description('time an operator or a formula at several sizes')
    .option(
      '--sizes <counts>',
      'such as 1024,1048576 (default: 256 to 4194304, by fours)',
      createSizesParser(MAX_ELEMENTS),
    )
    .option(
      '--budget <ms>',
      "the time for each size's samples",
      createIntegerParser(1, 60_000),
      DEFAULT_BUDGET_MS,
    );
  command.action((subject: JobSubject) => bench(subject, command.optsWithGlobals()));
}
