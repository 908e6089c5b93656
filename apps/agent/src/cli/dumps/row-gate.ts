import type { Requirement } from '@aclnn-playground/shared/analysis/requirements';
import { VerdictTally } from '@aclnn-playground/shared/dumps/json';
import { escapeLine } from '../../escape-controls.ts';
import { type Gate, type GateOptions, openGate, refuseUnmet, writeJunitReport } from '../gate.ts';
import { type Judged, printRulings, type Ruling, rule, type Subject } from '../rulings.ts';

/** Without --require, a JUnit report of a dump says what the headline says. */
const EXPLAINED: readonly Requirement[] = [{ standard: 'explained' }];

const LISTED_ROWS = 3;
const WORDS = { passed: 'pass', failed: 'fail', withoutVerdict: 'without a verdict', leftOut: 'left out' };
type Kind = keyof typeof WORDS;

/** Gives one ruling for all the rows of a dump, with the first few that do not pass. */
class RowRuling extends VerdictTally {
  private readonly lines: Record<Kind, string[]> = {
    passed: [],
    failed: [],
    withoutVerdict: [],
    leftOut: [],
  };

  addRow(subject: Subject): Ruling {
    const verdict = subject.judge(this.requirement);
    const kind = this.add(verdict, subject.isSkipped);
    const ruling = rule({ ...subject, judge: () => verdict }, this.requirement);
    if (this.lines[kind].length < LISTED_ROWS)
      this.lines[kind].push(escapeLine(`${subject.name}: ${ruling.lines[0]}`));
    return { ...ruling, isSkipped: kind === 'leftOut' };
  }

  /** `noun` is what a row is called. */
  finish(noun: string): Ruling {
    const { counts, lines, passes } = this;
    const kinds = (Object.keys(WORDS) as Kind[]).filter((kind) => counts[kind] > 0);
    const total = kinds.reduce((sum, kind) => sum + counts[kind], 0);
    const summary = `Of ${total} ${noun}${total === 1 ? '' : 's'}, ${kinds.map((kind) => `${WORDS[kind]}: ${counts[kind]}`).join('; ') || 'none is judged'}.`;
    const shown =
      counts.leftOut === total ? lines.leftOut.slice(0, 1) : [...lines.failed, ...lines.withoutVerdict];
    return { requirement: this.report().standard, passes, lines: [summary, ...shown.slice(0, LISTED_ROWS)] };
  }
}

interface RowGate extends Gate {
  noun: string;
  /** The sentence says what to do about a requirement without a verdict. */
  advise?(): string | undefined;
}

/** It is `withGate` for the many rows of a dump. `work` gets no `judge` if nobody asks for a verdict. */
export async function withRowGate(
  options: GateOptions,
  { noun, advise, ...gate }: RowGate,
  work: (judge?: (subject: Subject) => void) => Promise<void>,
): Promise<void> {
  const { require: required, junit, json } = options;
  if (!required && !junit) return work();
  const tallies = (required ?? EXPLAINED).map((requirement) => new RowRuling(requirement));
  const judged: Judged[] = [];
  function judge(subject: Subject): void {
    const rulings = tallies.map((tally) => tally.addRow(subject));
    const { name, origin, wasOnlyAsked, headline } = subject;
    if (junit) judged.push({ subject: { name, origin, wasOnlyAsked, headline }, rulings });
  }
  await openGate(options, { ...gate, usual: EXPLAINED }, () => work(judge));
  const rulings = tallies.map((tally) => tally.finish(noun));
  if (!json) console.log(`\n${printRulings(rulings)}`);
  await writeJunitReport(options, judged);
  if (required) refuseUnmet(rulings, advise?.());
}
