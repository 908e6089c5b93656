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
  /** This is the dtype of the results. */
  dtype: Dtype;
  headline: string;
  judge(requirement: Requirement): Verdict;
  /** Names the place of a verdict's offender, such as "element 2, x = 13". */
  locate?(offender: number): string;
}

/** A ruling is a verdict in the words that the terminal and JUnit share. */
export interface Ruling {
  requirement: string;
  passes: boolean | null;
  /** The first sentence gives the rule, or says why there is no verdict. */
  sentences: string[];
}

export function rule(subject: Subject, requirement: Requirement): Ruling {
  const { passes, formula, measured, offender, unattainable } = subject.judge(requirement);
  const place = passes === false && offender !== undefined ? subject.locate?.(offender) : undefined;
  const sentences = [
    formula.text,
    measured?.text,
    place && `The first is ${place}.`,
    unattainable && phrase('verdict.unattainable', { dtype: subject.dtype }).text,
  ];
  return {
    requirement: printRequirement(requirement),
    passes,
    sentences: sentences.filter((sentence) => typeof sentence === 'string'),
  };
}

function printState(passes: boolean | null): string {
  if (passes === null) return 'NO VERDICT';
  return passes ? 'pass' : 'FAIL';
}

/** A requirement that is met takes one line. */
export function printRulings(rulings: readonly Ruling[]): string {
  const stateWidth = Math.max(...rulings.map(({ passes }) => printState(passes).length));
  const nameWidth = Math.max(...rulings.map(({ requirement }) => requirement.length));
  const lines = rulings.map(({ requirement, passes, sentences }) => {
    const start = `${printState(passes).padEnd(stateWidth)}  ${requirement.padEnd(nameWidth)}  `;
    return start + (passes ? sentences[0] : sentences.join(`\n${' '.repeat(start.length)}`));
  });
  return lines.join('\n');
}
