import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { Command } from 'commander';
import { createOperatorArgument, parseDtype } from './options.ts';
import { addDeviceOptions, type DeviceOptions } from './with-device.ts';

export interface CallOptions extends DeviceOptions {
  dtype?: Dtype;
  outDtype?: Dtype;
  inplace?: boolean;
  deterministic?: boolean;
}

/** Adds a command that takes an operator, its dtypes and a device. */
export function addCallCommand(
  program: Command,
  name: string,
  defaultDtype = 'float32',
  argument = createOperatorArgument(),
): Command {
  const command = program
    .command(name)
    .addArgument(argument)
    .option('--dtype <dtype>', `the input dtype (default: ${defaultDtype})`, parseDtype)
    .option(
      '--out-dtype <dtype>',
      'the output dtype (default: the promoted one, or float32 for a function of integers)',
      parseDtype,
    )
    .option('--inplace', 'use the Inplace form')
    .option('--deterministic', 'ask CANN for the same bits in every run');
  return addDeviceOptions(command);
}
