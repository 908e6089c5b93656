import { printOrigin } from '@aclnn-playground/shared/catalog/origin';
import {
  fingerprintJson,
  listSections,
  writeFingerprintHeadline,
} from '@aclnn-playground/shared/jobs/fingerprint/describe';
import type { FingerprintReport, Trait, Tree } from '@aclnn-playground/shared/jobs/fingerprint/schema';
import { shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import type { Command } from 'commander';
import { escapeLine } from '../escape-controls.ts';
import { printJob } from './print-job.ts';
import { printAnswer } from './print-run.ts';
import { addDeviceOptions } from './with-device.ts';

/** A longer tree is cut, and JSON has all of it. */
const TREE_WIDTH = 96;

/** Prints the additions with brackets around each, such as `((0+1)+2)`. */
function printTree({ terms, additions }: Tree): string {
  const texts = Array.from({ length: terms }, (_, term) => String(term));
  for (const addition of additions) texts.push(`(${addition.map((index) => texts[index]).join('+')})`);
  const text = texts[texts.length - 1].replace(/^\({9,}/, '(…(');
  return text.length > TREE_WIDTH ? `${text.slice(0, TREE_WIDTH)}…` : text;
}

function printTrait({ question, value, answer, tree }: Trait): string {
  const text = value === null ? `${phrase('inconclusive.title').text}. ${answer.text}` : answer.text;
  return [
    `  ${question.text}`,
    `      ${escapeLine(text)}`,
    ...(tree ? [`      ${printTree(tree)}`] : []),
  ].join('\n');
}

function printFingerprint(report: FingerprintReport): string {
  const paragraphs = [
    printAnswer(writeFingerprintHeadline(report)),
    report.origin && escapeLine(printOrigin(report.origin)),
    ...listSections(report).map(({ title, traits }) => [title.text, ...traits.map(printTrait)].join('\n')),
    shortfallOf(report)?.text,
    phrase('fingerprint.scope').text,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

export function addFingerprint(program: Command): void {
  const command = addDeviceOptions(program.command('fingerprint')).description(
    'find how a device adds and rounds, from its outputs alone',
  );
  command.action(async () => {
    await printJob('fingerprint', {}, command.optsWithGlobals(), (report) => ({
      json: fingerprintJson(report),
      text: printFingerprint(report),
    }));
  });
}
