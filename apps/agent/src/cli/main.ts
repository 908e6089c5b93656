#!/usr/bin/env node
import { InputError, messageOf } from '@aclnn-playground/shared/messages/phrase';
import { Command, CommanderError } from 'commander';
import { version } from '../../../../package.json';
import { addFingerprint } from './fingerprint.ts';
import '../heap-growth.ts';
import { escapeLine } from '../escape-controls.ts';
import { addBench } from './bench.ts';
import { addDoctor } from './doctor.ts';
import { addCheck } from './dumps/check.ts';
import { addDiff } from './dumps/diff.ts';
import { addFormula, protectLeadingMinus } from './formula.ts';
import { RequirementError } from './gate.ts';
import { InterruptedError } from './interrupt.ts';
import { addGlobalOptions, UsageError } from './options.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addSweep } from './sweep.ts';
import { checkPrinted, routeConsole, writeErr, writeOut } from './terminal.ts';

const EXIT_FAILED = 1;
const EXIT_BAD_INPUT = 2;
const EXIT_NOT_MET = 3;
const EXIT_INTERRUPTED = 130;

const program = new Command('aclnn-playground')
  .description('See what an aclnn operator really does on Huawei Ascend hardware.')
  .version(version)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ writeOut, writeErr })
  .showHelpAfterError('See aclnn-playground --help.')
  .exitOverride();
addGlobalOptions(program);
addServe(program);
addRun(program);
addFormula(program);
addSweep(program);
addBench(program);
addDiff(program);
addCheck(program);
addFingerprint(program);
addDoctor(program);

function reportError(error: unknown): number {
  // Commander has already printed its own errors.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  if (error instanceof InterruptedError) return EXIT_INTERRUPTED;
  const isBadInput = error instanceof InputError || error instanceof UsageError;
  // A message about bad input is one line, so a line break in it is the user's own.
  console.error(isBadInput ? escapeLine(error.message) : messageOf(error));
  if (error instanceof UsageError && error.place) console.error(error.place);
  if (error instanceof RequirementError) return EXIT_NOT_MET;
  return isBadInput ? EXIT_BAD_INPUT : EXIT_FAILED;
}

routeConsole();
try {
  await program.parseAsync(protectLeadingMinus(process.argv));
} catch (error) {
  process.exitCode = reportError(error);
}
// The exit also ends a server whose link nobody could read.
await checkPrinted().catch((error) => process.exit(reportError(error)));
