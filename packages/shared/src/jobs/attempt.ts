import type { Failure } from '../catalog/failure.ts';
import type { Origin } from '../catalog/origin.ts';
import { fractionDone, type JobName, type ReportOf, type RequestOf } from './schemas.ts';

/** An attempt is a long job with what has become of it. */
export interface Attempt<Name extends JobName = JobName> {
  request: RequestOf<Name>;
  /** The device that was asked is kept, because a job without findings has no origin of its own. */
  asked?: Origin;
  /** The report holds what has been found, also if the job was stopped or has failed. */
  report?: ReportOf<Name>;
  /** The report is from an earlier start. It stays until the latest one has come as far. */
  isEarlier?: boolean;
  failure?: Failure;
  /** The latest start has neither finished the job nor failed. */
  pending?: 'waiting' | 'running' | 'stopped';
}

export type JobOutcome = 'finished' | 'refused' | 'failed' | 'lost' | 'stopped' | 'running' | 'untried';

/** A refusal is an answer, which another try would repeat. The others leave the question open. */
export const OUTCOME_OF_FAILURE = {
  refused: 'refused',
  invalid: 'refused',
  failed: 'failed',
  crashed: 'failed',
  timeout: 'failed',
  busy: 'failed',
  offline: 'lost',
  cancelled: 'stopped',
} as const satisfies Record<Failure['kind'], JobOutcome>;

export function outcomeOf({ report, failure, pending }: Omit<Attempt, 'request'>): JobOutcome {
  if (pending === 'running') return 'running';
  if (failure) return OUTCOME_OF_FAILURE[failure.kind];
  if (report && fractionDone(report) >= 1) return 'finished';
  return report || pending === 'stopped' ? 'stopped' : 'untried';
}
