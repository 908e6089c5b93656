import { printHeadline } from '@aclnn-playground/shared/analysis/headline';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { accumulates, FORMULA, printOnOneLine } from '@aclnn-playground/shared/formula/formula';
import { checkGrowth } from '@aclnn-playground/shared/jobs/growth';
import {
  GROWTH_REQUIREMENTS,
  growthJson,
  judgeGrowth,
  writeGrowthHeadline,
} from '@aclnn-playground/shared/jobs/growth-answer';
import { checkSweepable, describeCall } from '@aclnn-playground/shared/jobs/job-call';
import { sweepJson } from '@aclnn-playground/shared/jobs/job-json';
import {
  type GrowthRequest,
  MAX_LENGTH,
  MAX_SAMPLES,
  type SweepRequest,
} from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf } from '@aclnn-playground/shared/jobs/sentences';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import { writeSweepHeadline } from '@aclnn-playground/shared/jobs/sweep-headline';
import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import {
  judgeSweep,
  SWEEP_STANDARDS,
  USUAL_SWEEP_REQUIREMENTS,
} from '@aclnn-playground/shared/jobs/sweep-verdicts';
import type { Command } from 'commander';
import { addGateOptions, type GateOptions, withGate } from './gate.ts';
import {
  addJobCommand,
  describeSignature,
  type JobSubject,
  readSignature,
  type SubjectOptions,
} from './job-subject.ts';
import { createIntegerParser, createSizesParser, UsageError } from './options.ts';
import { printGrowth } from './print-growth.ts';
import { printJob } from './print-job.ts';
import { printSweep } from './print-sweep.ts';
import type { Subject } from './rulings.ts';

type SweepOptions = SubjectOptions &
  GateOptions &
  Pick<SweepRequest, 'from' | 'to' | 'samples' | 'log'> &
  Pick<GrowthRequest, 'lengths'>;

/** The name has the ends, since a build often sweeps one operator over several ranges. */
function nameSweep(request: SweepRequest): string {
  const { from, to } = request;
  const words = ['sweep', from && `from ${from}`, to && `to ${to}`].filter(Boolean);
  return `${describeSignature(request)}, ${words.join(' ')}`;
}

async function sweepLengths(signature: AnySignature, options: SweepOptions): Promise<Subject[]> {
  const { from, to, lengths, samples, log } = options;
  if (samples || log)
    throw new UsageError(`${samples ? '--samples' : '--log'}: a sum is swept by its length. Use --lengths.`);
  const request = { ...signature, from, to, lengths };
  checkGrowth(request);
  const report = await printJob('growth', request, options, (found) => ({
    json: growthJson(request, found, options.require),
    text: printGrowth(request, found),
  }));
  return [
    {
      name: nameSweep(request),
      origin: report.origin,
      dtype: request.outDtype,
      headline: printHeadline(writeGrowthHeadline(report)),
      usual: GROWTH_REQUIREMENTS,
      judge: (requirement) => judgeGrowth(report, requirement),
    },
  ];
}

async function sweep(subject: JobSubject, options: SweepOptions): Promise<Subject[]> {
  const { from, to, samples, log } = options;
  const signature = await readSignature(subject, options);
  if (accumulates(describeCall(signature))) return sweepLengths(signature, options);
  if (options.lengths)
    throw new UsageError('--lengths: only an operator or a formula with a sum has lengths.');
  const request = { ...signature, from, to, samples, log };
  // These are usage errors, so they are refused before a device is opened.
  checkSweepable(request);
  sweepInputs(request);
  const report = await printJob('sweep', request, options, (found) => ({
    json: sweepJson(request, found, options.require),
    text: printSweep(request, found),
  }));
  return [
    {
      name: nameSweep(request),
      origin: report.origin,
      dtype: request.outDtype,
      headline: `${printHeadline(writeSweepHeadline(request, report))} ${coverageOf(report).text}`,
      judge: (requirement) => judgeSweep(request, report, requirement),
    },
  ];
}

export function addSweep(program: Command): void {
  const command = addJobCommand(program, 'sweep')
    .description(
      'try every value of a dtype, and find the safe range and the worst; for a sum, try longer and longer ones',
    )
    .option('--from <number>', 'the lowest value; for complex, the lower left corner')
    .option('--to <number>', 'the highest value; for complex, the upper right corner')
    .option(
      '--samples <count>',
      'try only this many (default: all, or 131072 of an 8-byte dtype)',
      createIntegerParser(1, MAX_SAMPLES),
    )
    .option('--log', 'for complex: a logarithmic plane, with sizes from --from to --to')
    .option(
      '--lengths <counts>',
      'for a sum: its numbers of terms (default: the powers of two from 2 to 65536)',
      createSizesParser(MAX_LENGTH),
    );
  addGateOptions(command, [...SWEEP_STANDARDS, 'bound']);
  command.action((subject: JobSubject) => {
    const options = command.optsWithGlobals<SweepOptions>();
    const name =
      subject.operator === FORMULA
        ? printOnOneLine(subject.formula)
        : symbolOf(subject.operator, subject.inplace || options.inplace === true);
    return withGate(options, { name, usual: USUAL_SWEEP_REQUIREMENTS }, () => sweep(subject, options));
  });
}
