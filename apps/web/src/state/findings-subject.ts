import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { type AnyChoice, FORMULA, nameCall } from '@aclnn-playground/shared/formula/formula';
import { listArguments } from '@aclnn-playground/shared/jobs/signature';
import { choiceOf, type PlacedCall } from './calls.ts';
import type { SetupEdit } from './editor.ts';
import { setFormula, setOperator } from './edits/computation.ts';

// A sweep or a timing is about an operator with its attributes, or about a formula. That is its subject.

type Request = PlacedCall['request'];

/** Names what is computed, whatever the dtypes and the form: `muls (other=3)`, or a formula. */
export function nameSubject(choice: AnyChoice): string {
  if (choice.operator === FORMULA) return nameCall(choice);
  const given = listArguments(choice);
  return given.length > 0 ? `${choice.operator} (${given.join(', ')})` : choice.operator;
}

/** Returns the call that gives some calls their subject. Only a formula can be a target's own. */
export const leadOf = (calls: readonly PlacedCall[]): Request =>
  (calls.find(({ request }) => request.operator !== FORMULA) ?? calls[0]).request;

export function isAbout(calls: readonly PlacedCall[], experiment: Experiment): boolean {
  if (calls.length === 0) return false;
  const subject = nameSubject(leadOf(calls));
  return experiment.targets.some((target) => nameSubject(choiceOf(experiment, target)) === subject);
}

export const setSubject = (request: Request): SetupEdit =>
  request.operator === FORMULA
    ? setFormula(request.formula)
    : setOperator(request.operator, request.attributes ?? {});
