import { printRequirement, type Requirement } from '@aclnn-playground/shared/analysis/requirements';
import type { Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';

/** A subject is one thing that a gate judges, such as an output or a sweep. */
export interface Subject {
  /** The name tells it from the command's other subjects, and stays the same from build to build. */
  name: string;
  origin: Origin;
  /** The device of the origin gave no result for this subject. */
  wasOnlyAsked?: boolean;
  /** The user has let the gate leave this row of a dump out. */
  isSkipped?: boolean;
  /** This is the dtype of the results. */
  dtype: Dtype;
  headline: string;
  /** Without --require, the JUnit report judges these in place of the command's usual ones. */
  usual?: readonly Requirement[];
  /** The sentence says that only a sample was judged, so that a pass cannot be read as one of every result. */
  sample?: string;
  judge(requirement: Requirement): Verdict;
  /** Names the place of a verdict's offender, such as "element 2, x = 13". */
  locate?(offender: number): string;
}

/** A ruling is a verdict in the words that the terminal and JUnit share. */
export interface Ruling {
  requirement: string;
  passes: boolean | null;
  lines: string[];
  /** This row of a dump neither passes nor fails. */
  isSkipped?: boolean;
}

/** A subject has one ruling for each requirement. */
export interface Judged {
  subject: Pick<Subject, 'name' | 'origin' | 'wasOnlyAsked' | 'headline'>;
  rulings: Ruling[];
}

/** A failure leads with what was found, since its rule alone would read as a fact. */
export function rule(subject: Subject, requirement: Requirement): Ruling {
  const { passes, formula, measured, offender, unattainable } = subject.judge(requirement);
  const name = printRequirement(requirement);
  if (passes || !measured)
    return { requirement: name, passes, lines: [formula.text, ...(subject.sample ? [subject.sample] : [])] };
  const place = offender === undefined ? undefined : subject.locate?.(offender);
  const lines = [
    place ? `${measured.text} The first is ${place}.` : measured.text,
    ...(unattainable ? [phrase('verdict.unattainable', { dtype: subject.dtype }).text] : []),
    `Rule: ${formula.text}`,
  ];
  return { requirement: name, passes, lines };
}

function printState(passes: boolean | null): string {
  if (passes === null) return 'NO VERDICT';
  return passes ? 'pass' : 'FAIL';
}

export function printRulings(rulings: readonly Ruling[]): string {
  const stateWidth = Math.max(...rulings.map(({ passes }) => printState(passes).length));
  const nameWidth = Math.max(...rulings.map(({ requirement }) => requirement.length));
  const paragraphs = rulings.map(({ requirement, passes, lines }) => {
    const start = `${printState(passes).padEnd(stateWidth)}  ${requirement.padEnd(nameWidth)}  `;
    return start + lines.join(`\n${' '.repeat(start.length)}`);
  });
  return paragraphs.join('\n');
}
