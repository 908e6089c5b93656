import { OPERATORS } from '../catalog/operators.ts';
import { FORMULA } from '../formula/formula.ts';
import type { JobName, RequestOf } from '../jobs/schemas.ts';
import { InputError } from '../messages/phrase.ts';
import type { Dtype } from '../numbers/dtypes.ts';
import {
  ARGUMENTS_FEATURE,
  DETERMINISTIC_FEATURE,
  FORMULA_FEATURE,
  NEWER_JOBS,
  type Peer,
} from './features.ts';

// An older agent drops the keys that it does not know, and would answer another question than the one asked.

/** A name outside the catalog is left for the agent to judge. */
export function checkAgentKnows(operator: string, agent: Peer): void {
  if (Object.hasOwn(OPERATORS, operator) && !agent.knows('operator', operator))
    throw new InputError('call.unknownOperator', { operator });
}

/** An older agent would refuse the message as malformed, which names no cause. */
export function checkAgentHolds(dtypes: readonly (Dtype | null | undefined)[], agent: Peer): void {
  const dtype = dtypes.find((one) => one && !agent.knows('dtype', one));
  if (dtype) throw new InputError('call.unknownDtype', { dtype });
}

export function checkAgentSets({ deterministic }: { deterministic?: boolean }, agent: Peer): void {
  if (deterministic && !agent.has(DETERMINISTIC_FEATURE)) throw new InputError('job.noDeterminism');
}

/** Throws if the agent is too old for a long job. */
export function checkAgentReads(type: JobName, request: RequestOf<JobName>, agent: Peer): void {
  if (NEWER_JOBS.includes(type) && !agent.has(type)) throw new InputError('job.tooOld');
  if ('operators' in request)
    for (const operator of request.operators ?? []) checkAgentKnows(operator, agent);
  if (!('operator' in request) || !request.operator) return;
  checkAgentSets(request, agent);
  checkAgentHolds([request.dtype, request.outDtype], agent);
  if (request.operator === FORMULA) {
    if (!agent.has(FORMULA_FEATURE)) throw new InputError('job.noFormulas');
    return;
  }
  checkAgentKnows(request.operator, agent);
  const hasArguments = request.inputDtypes !== undefined || Object.keys(request.attributes ?? {}).length > 0;
  if (hasArguments && !agent.has(ARGUMENTS_FEATURE)) throw new InputError('job.noArguments');
}
