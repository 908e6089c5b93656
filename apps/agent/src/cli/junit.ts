import { describeAsked, printOrigin } from '@aclnn-playground/shared/catalog/origin';
import junit from 'junit-report-builder';
import { escapeControls, escapeLine } from '../escape-controls.ts';
import type { Judged } from './rulings.ts';

/**
 * XML cannot hold most control characters, so they are written as the terminal shows them. So is the end of a
 * CDATA section, of which the library escapes only the first.
 */
const escapeBody = (text: string): string => escapeControls(text).replaceAll(']]>', String.raw`]]\u003e`);

/** Many CI servers show only names, and a simulated pass must not read as a measured one. */
function nameOrigin({ origin: { kind }, wasOnlyAsked }: Judged['subject']): string {
  if (kind === 'npu') return wasOnlyAsked ? 'not run' : 'measured';
  return kind === 'stand-in' && wasOnlyAsked ? `${kind}, not run` : kind;
}

/** Writes a suite for each subject, with a test case for each requirement. */
export function writeJunit(judged: readonly Judged[], isRequired: boolean): string {
  const report = junit.newBuilder();
  for (const { subject, rulings } of judged) {
    const { kind, device } = subject.origin;
    const name = escapeLine(`${subject.name}, ${nameOrigin(subject)} (${device})`);
    const origin = escapeLine(
      printOrigin(subject.origin, subject.wasOnlyAsked && kind !== 'imported' ? describeAsked : undefined),
    );
    const headline = escapeLine(subject.headline);
    const suite = report.testSuite().name(name).property('origin', origin).property('headline', headline);
    for (const { requirement, passes, lines, isSkipped } of rulings) {
      const message = escapeLine(lines.join(' '));
      const text = escapeBody([message, headline, origin].join('\n'));
      const test = suite.testCase().className(name).name(requirement);
      if (passes) test.standardOutput(text);
      else if (isSkipped || (passes === null && !isRequired)) test.skipped().standardOutput(text);
      else test.failure(message, passes === null ? 'no verdict' : 'not met').stacktrace(text);
    }
  }
  return `${report.build()}\n`;
}

/** Writes the report of a command that ended before it had anything to judge. */
export function writeJunitError(name: string, requirements: readonly string[], message: string): string {
  const report = junit.newBuilder();
  const suite = report.testSuite().name(escapeLine(name));
  for (const requirement of requirements) {
    const test = suite.testCase().className(escapeLine(name)).name(requirement);
    test.error(escapeLine(message.split('\n')[0]), 'no result', escapeBody(message));
  }
  return `${report.build()}\n`;
}
