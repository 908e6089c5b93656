import { isUndocumented } from '@aclnn-playground/shared/catalog/check';
import type { Check } from '@aclnn-playground/shared/catalog/devices';
import { type Failure, printFailure } from '@aclnn-playground/shared/catalog/failure';
import type { DeviceProduct } from '@aclnn-playground/shared/catalog/products';
import type { ProbeRow } from '@aclnn-playground/shared/jobs/schemas';
import { phrase } from '@aclnn-playground/shared/messages/any-phrase';
import type { MessageKey } from '@aclnn-playground/shared/messages/phrase';
import type { HostInspection } from './inspect-host.ts';
import type { ProbeOutcome } from './probe-device.ts';

/**
 * A call `ran`, was `refused` where the catalog expects no result, is of an operator that is `missing` from this
 * CANN, or `failed` although it should work.
 */
type CallCounts = Record<'ran' | 'refused' | 'missing' | 'failed', number>;

export interface Verdict {
  state: Check['state'] | 'interrupted';
  text: string;
  calls: CallCounts;
  /** The status is 0 for a pass. Otherwise it is CANN's status for the cause, or null if there is none. */
  status: number | null;
}

function classifyCall(
  { operator, inplace, predicted, failure }: ProbeRow,
  product: DeviceProduct,
): keyof CallCounts {
  if (!failure) return 'ran';
  if (failure.reason.key === 'cann.symbol') return 'missing';
  // Nothing promises that an undocumented operator works.
  if (isUndocumented(operator, product, inplace)) return 'refused';
  // Without a prediction, a refusal may be right. Any other failure is not.
  if (predicted === 'unknown') return failure.kind === 'refused' ? 'refused' : 'failed';
  return predicted === 'accepted' ? 'failed' : 'refused';
}

/** Returns the first failure with the commonest status. */
function findUsualFailure(failures: Failure[]): Failure | undefined {
  const countLike = ({ status }: Failure): number =>
    failures.filter((other) => other.status === status).length;
  return failures.toSorted((a, b) => countLike(b) - countLike(a))[0];
}

const countCalls = (count: number): string => `${count} ${count === 1 ? 'call' : 'calls'}`;

function nameChecks(checks: Check[]): string {
  return [...new Set(checks.map(({ name }) => phrase(`check.${name}` as MessageKey).text))].join('; ');
}

export function judgeHost(
  { checks, usable }: HostInspection,
  { probe, failure }: ProbeOutcome,
  interrupted: boolean,
): Verdict {
  const rows = probe?.rows ?? [];
  const classify = (row: ProbeRow) => classifyCall(row, usable[0].product);
  const calls = { ran: 0, refused: 0, missing: 0, failed: 0 };
  for (const row of rows) calls[classify(row)]++;
  const failures = rows.flatMap((row) => (row.failure && classify(row) === 'failed' ? [row.failure] : []));
  const cause = failure ?? findUsualFailure(failures);
  const failedChecks = checks.filter(({ state }) => state === 'failed');
  const fail = (text: string): Verdict => ({ state: 'failed', text, calls, status: cause?.status ?? null });

  const progress = `after ${rows.length} of ${probe?.total} calls`;
  if (interrupted) {
    const when = probe ? `${progress}, of which ${calls.failed} failed` : 'before any call';
    return { state: 'interrupted', text: `It was interrupted ${when}.`, calls, status: null };
  }
  if (calls.ran === 0) {
    const why = cause ? printFailure(cause) : failedChecks[0]?.finding.text;
    return fail(`No NPU is usable. ${why ?? 'No operator ran.'}`);
  }

  const [{ id, kind }] = usable;
  const device = kind === 'stand-in' ? `${id} (the test stand-in for CANN, not an NPU)` : id;
  if (failure) return fail(`The calls on ${device} ended ${progress}. ${printFailure(failure)}`);
  if (cause) {
    const share = `${calls.failed} of the ${countCalls(calls.failed + calls.ran)} that should work`;
    return fail(`${share} failed on ${device}. The commonest cause: ${printFailure(cause)}`);
  }
  const ran = `${countCalls(calls.ran)} ran on ${device}, and none that should work failed.`;
  if (failedChecks.length > 0) return fail(`These checks failed: ${nameChecks(failedChecks)}. ${ran}`);

  const warned = checks.filter(({ state }) => state === 'warning');
  const unexpected = rows.filter((row) => row.departs && classify(row) !== 'missing').length;
  const warnings = [
    calls.missing > 0 && `This CANN lacks the operators for ${countCalls(calls.missing)}.`,
    unexpected > 0 && `Another answer was predicted for ${countCalls(unexpected)}.`,
    warned.length > 0 && `These checks have warnings: ${nameChecks(warned)}.`,
  ].filter(Boolean);
  const state = warnings.length > 0 ? 'warning' : 'ok';
  return { state, text: [ran, ...warnings].join(' '), calls, status: 0 };
}
