#!/usr/bin/env node
import { InputError, messageOf } from '@aclnn-playground/shared/messages/phrase';
import { Command, CommanderError } from 'commander';
import { version } from '../../../../package.json';
import '../heap-growth.ts';
import { addBench } from './bench.ts';
import { addDoctor } from './doctor.ts';
import { addGlobalOptions, UsageError } from './options.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addSweep } from './sweep.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;

const program = new Command('aclnn-playground')
  .description('See what an aclnn operator really does on Huawei Ascend hardware.')
  .version(version)
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('See aclnn-playground --help.')
  .exitOverride();
addGlobalOptions(program);
addServe(program);
addRun(program);
addSweep(program);
addBench(program);
addDoctor(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors. EPIPE means only that a reader such as `head` stopped early.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else if ((error as NodeJS.ErrnoException).code !== 'EPIPE') {
    console.error(messageOf(error));
    process.exitCode =
      error instanceof InputError || error instanceof UsageError ? EXIT_BAD_INPUT : EXIT_FAILED;
  }
}
