import {
  printRequirement,
  type Requirement,
  USUAL_REQUIREMENTS,
} from '@aclnn-playground/shared/analysis/requirements';
import type { Standard } from '@aclnn-playground/shared/analysis/verdicts';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';
import { type Command, InvalidArgumentError } from 'commander';
import { escapeLine } from '../escape-controls.ts';
import { InterruptedError } from './interrupt.ts';
import { UsageError } from './options.ts';
import { checkOutput, isSameFile, writeOutput } from './output-file.ts';
import { createRequireOption } from './require-option.ts';
import { type Judged, printRulings, type Ruling, rule, type Subject } from './rulings.ts';

export interface GateOptions {
  require?: Requirement[];
  junit?: string;
  json?: boolean;
  device?: string;
}

export interface Gate {
  /** The JUnit report has this name if the work fails, such as "aclnnExp". */
  name: string;
  /** The command reads or writes these paths, so the report must not replace them. */
  files?: readonly (string | undefined)[];
  /** Without --require, the JUnit report judges these, and the exit code does not depend on them. */
  usual?: readonly Requirement[];
}

/** This error means that a requirement is not met. The exit code is then 3. */
export class RequirementError extends Error {}

/** A report that is left without its name would otherwise take the next flag for it. */
function parseJunitPath(path: string): string {
  if (path === '' || path.startsWith('-')) throw new InvalidArgumentError('Name a file, such as report.xml.');
  return path;
}

/** Adds --require and --junit. `standards` lists those that the command can judge, if not all. */
export function addGateOptions(command: Command, standards?: readonly Standard[]): Command {
  return command
    .addOption(createRequireOption(standards))
    .option('--junit <file>', 'write the verdicts as JUnit XML', parseJunitPath);
}

function checkJunitPath(path: string, files: readonly (string | undefined)[]): void {
  checkOutput(path);
  if (files.some((file) => file !== undefined && isSameFile(file, path)))
    throw new UsageError(`--junit would replace ${path}, which this command also uses. Name another file.`);
}

/** The XML library is loaded only for a command that needs it. */
const loadJunit = () => import('./junit.ts');

/** An earlier build's report must not stay in place of a failure. */
async function reportFailure(path: string, name: string, names: string[], error: unknown): Promise<void> {
  const { writeJunitError } = await loadJunit();
  // The first failure decides the exit code, so this one is only printed.
  await writeOutput(path, [writeJunitError(name, names, messageOf(error))]).catch((writeError) =>
    console.error(escapeLine(messageOf(writeError))),
  );
}

/** A requirement without a verdict is not met, since a gate must not pass what it could not judge. */
export function refuseUnmet(rulings: readonly Ruling[], advice?: string): void {
  const listNames = (label: string, passes: false | null): string[] => {
    const names = rulings.filter((ruling) => ruling.passes === passes).map(({ requirement }) => requirement);
    return names.length > 0 ? [`${label}: ${[...new Set(names)].join(', ')}.`] : [];
  };
  const unmet = [
    ...listNames('Required, and not met', false),
    ...listNames('Required, and without a verdict', null),
    ...(advice && rulings.some(({ passes }) => passes === null) ? [advice] : []),
  ];
  if (unmet.length > 0) throw new RequirementError(unmet.join(' '));
}

/** Checks the report's path before `work`, and writes the report if `work` fails. */
export async function openGate<Result>(
  options: GateOptions,
  { name, files = [], usual = USUAL_REQUIREMENTS }: Gate,
  work: () => Promise<Result>,
): Promise<Result> {
  const { junit, device, require: requirements = usual } = options;
  if (junit) checkJunitPath(junit, files);
  return work().catch(async (error) => {
    if (junit && !(error instanceof InterruptedError))
      await reportFailure(
        junit,
        device ? `${name} (${device})` : name,
        requirements.map(printRequirement),
        error,
      );
    throw error;
  });
}

export async function writeJunitReport(
  { junit, require }: GateOptions,
  judged: readonly Judged[],
): Promise<void> {
  if (junit) await writeOutput(junit, [(await loadJunit()).writeJunit(judged, require !== undefined)]);
}

/**
 * Runs `work`, which prints the command's own output and returns what is to be judged. Then it prints the
 * verdicts, writes the JUnit report, and throws a `RequirementError` unless every requirement is met.
 */
export async function withGate(
  options: GateOptions,
  gate: Gate,
  work: () => Promise<Subject[]>,
): Promise<void> {
  const { junit, json } = options;
  const { usual = USUAL_REQUIREMENTS } = gate;
  const isRequired = options.require !== undefined;
  const subjects = await openGate(options, gate, work);
  if (!isRequired && !junit) return;

  const judged = subjects.map((subject) => ({
    subject,
    rulings: (options.require ?? subject.usual ?? usual).map((requirement) => rule(subject, requirement)),
  }));
  for (const { subject, rulings } of json ? [] : judged) {
    const title = judged.length > 1 ? `${escapeLine(subject.name)}\n` : '';
    console.log(`\n${title}${printRulings(rulings)}`);
  }
  await writeJunitReport(options, judged);
  if (!isRequired) return;
  if (judged.length === 0) throw new RequirementError('There is nothing to judge.');
  refuseUnmet(judged.flatMap(({ rulings }) => rulings));
}
