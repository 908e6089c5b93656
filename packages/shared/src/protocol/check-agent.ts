import { OPERATORS } from '../catalog/operators.ts';
import { FORMULA } from '../formula/formula.ts';
import type { JobName, RequestOf } from '../jobs/schemas.ts';
import { InputError } from '../messages/phrase.ts';
import { ARGUMENTS_FEATURE, FORMULA_FEATURE, type Peer } from './features.ts';

// An older agent drops the keys that it does not know, and would answer another question than the one asked.

/** A name outside the catalog is left for the agent to judge. */
export function checkAgentKnows(operator: string, agent: Peer): void {
  if (Object.hasOwn(OPERATORS, operator) && !agent.knows('operator', operator))
    throw new InputError('call.unknownOperator', { operator });
}

/** Throws if the agent is too old for a long job. */
export function checkAgentReads(request: RequestOf<JobName>, agent: Peer): void {
  if (!('operator' in request)) {
    for (const operator of request.operators ?? []) checkAgentKnows(operator, agent);
    return;
  }
  if (request.operator === FORMULA) {
    if (!agent.has(FORMULA_FEATURE)) throw new InputError('job.noFormulas');
    return;
  }
  checkAgentKnows(request.operator, agent);
  const hasArguments = request.inputDtypes !== undefined || Object.keys(request.attributes ?? {}).length > 0;
  if (hasArguments && !agent.has(ARGUMENTS_FEATURE)) throw new InputError('job.noArguments');
}
