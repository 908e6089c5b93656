import { printRequirement, type Requirement } from '@aclnn-playground/shared/analysis/requirements';
import { isBesideThePoint, type Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { escapeLine } from '../escape-controls.ts';

/** A subject is one thing that a gate judges, such as an output or a sweep. */
export interface Subject {
  /** The name tells it from the command's other subjects, and stays the same from build to build. */
  name: string;
  origin: Origin;
  /** The device of the origin gave no result for this subject. */
  wasOnlyAsked?: boolean;
  /** The user has let the gate leave this subject out. */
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
  /** Among many rows, this one neither passes nor fails. */
  isSkipped?: boolean;
}

/** A failure leads with what was found, since its rule alone would read as a fact. */
export function rule(subject: Subject, requirement: Requirement, isRow = false): Ruling {
  const verdict = subject.judge(requirement);
  const { passes, formula, measured, offender, unattainable } = verdict;
  const name = printRequirement(requirement);
  if (isRow && (subject.isSkipped || isBesideThePoint(verdict)))
    return { requirement: name, passes: null, lines: [(measured ?? formula).text], isSkipped: true };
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

/** A subject has one ruling for each requirement. */
export interface Judged {
  subject: Subject;
  rulings: Ruling[];
}

const LISTED_ROWS = 3;

/**
 * Gives one ruling for all the rows of a dump, with the first that do not pass. A requirement that covers no row
 * has no verdict. `noun` is what the rows are called.
 */
export function ruleOnRows(judged: readonly Judged[], index: number, noun: string): Ruling {
  const all = judged.map(({ subject, rulings }) => ({ name: subject.name, ...rulings[index] }));
  const covered = all.filter(({ isSkipped }) => !isSkipped);
  const failed = covered.filter(({ passes }) => passes === false);
  const open = covered.filter(({ passes }) => passes === null);
  const counts = [
    [covered.length - failed.length - open.length, 'pass'],
    [failed.length, 'fail'],
    [open.length, 'without a verdict'],
    [all.length - covered.length, 'left out'],
  ].flatMap(([count, word]) => (count ? `${word}: ${count}` : []));
  const first = covered.length > 0 ? [...failed, ...open].slice(0, LISTED_ROWS) : all.slice(0, 1);
  const isOpen = failed.length === 0 && (open.length > 0 || covered.length === 0);
  return {
    requirement: all[0].requirement,
    passes: isOpen ? null : failed.length === 0,
    lines: [
      `Of ${all.length} ${noun}, ${counts.join('; ')}.`,
      ...first.map(({ name, lines }) => escapeLine(`${name}: ${lines[0]}`)),
    ],
  };
}
