import { parseDeviceId } from '@aclnn-playground/shared/catalog/device-id';
import { OPERATOR_IDS, type OperatorId, operatorNamed } from '@aclnn-playground/shared/catalog/operators';
import { MAX_JOB_SECONDS } from '@aclnn-playground/shared/limits';
import { DTYPES, type Dtype, dtypeNamed } from '@aclnn-playground/shared/numbers/dtypes';
import { Argument, type Command, InvalidArgumentError } from 'commander';
import { defaultThreads } from '../devices/sweep-thread-pool.ts';

export interface GlobalOptions {
  cann?: string;
  npus?: number[];
  jobTimeout: number;
  idle: number;
  threads: number;
}

export interface NamedOperator {
  operator: OperatorId;
  inplace: boolean;
}

export function parseDtype(name: string): Dtype {
  const dtype = dtypeNamed(name);
  if (!dtype) throw new InvalidArgumentError(`The dtypes are ${DTYPES.join(', ')}.`);
  return dtype;
}

export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** An NPU can be named by its number or by its id. */
function parseNpuIndex(text: string): number {
  const parsed = parseDeviceId(text);
  return createIntegerParser(0, 1023)(parsed?.kind === 'npu' ? String(parsed.index) : text);
}

export function createOperatorArgument(): Argument {
  return new Argument('<operator>', `${OPERATOR_IDS.join(', ')}, or an aclnn name`).argParser((name) => {
    const named = operatorNamed(name);
    if (!named)
      throw new InvalidArgumentError(
        `The operators are ${OPERATOR_IDS.join(', ')}. For a formula, use the command formula.`,
      );
    return named;
  });
}

export function addGlobalOptions(program: Command): void {
  program
    .option('--cann <dir>', 'the CANN install, the folder above lib64 (default: looked for)')
    .option(
      '--job-timeout <seconds>',
      'stop a device that stays silent for longer',
      createIntegerParser(1, 86400),
      MAX_JOB_SECONDS,
    )
    .option('--npus <numbers>', 'use only these NPUs, such as 0,2 (default: all)', (text) =>
      text.split(',').map((word) => parseNpuIndex(word.trim())),
    )
    .option(
      '--idle <seconds>',
      'release a device that has had no job for this long',
      createIntegerParser(1, 86400),
      60,
    )
    .option(
      '--threads <count>',
      'the threads that sweeps share',
      createIntegerParser(1, 1024),
      defaultThreads(),
    );
}

/** A `UsageError` means that the command's arguments are wrong. The exit code is then 2. */
export class UsageError extends Error {
  /** `place` shows the mistake on lines of its own, under the message. */
  constructor(
    message: string,
    readonly place?: string,
  ) {
    super(message);
  }
}

export function createSizesParser(largest: number): (text: string) => number[] {
  return (text) => {
    const sizes = text.split(',').map((size) => createIntegerParser(1, largest)(size.trim()));
    if (sizes.length > 32) throw new InvalidArgumentError('Give 32 sizes at most.');
    return sizes;
  };
}
