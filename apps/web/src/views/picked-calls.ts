import type { Experiment } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { signFormula } from '@aclnn-playground/shared/jobs/job-call';
import type { AnySignature } from '@aclnn-playground/shared/jobs/signature';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { problemOf } from '../locales/phrase-error.ts';
import { callsOf, type PlacedCall } from '../state/calls.ts';

// This file imports the parser, so only the views that load later may use it.

export interface SignedCall extends PlacedCall {
  request: AnySignature;
}

export interface PickedCalls {
  calls: SignedCall[];
  /** This is the reason why a target has no call. */
  problem?: Phrase;
}

/** Lists the calls of the picked targets. It leaves out those for which `check` throws. */
export function pickCalls(experiment: Experiment, check?: (signature: AnySignature) => void): PickedCalls {
  const picked: PickedCalls = { calls: [] };
  for (const { place, request } of callsOf(experiment)) {
    try {
      const signature = request.operator === FORMULA ? signFormula(request) : request;
      check?.(signature);
      picked.calls.push({ place, request: signature });
    } catch (error) {
      picked.problem ??= problemOf(error);
    }
  }
  return picked;
}
