import * as z from 'zod';
import { excerpt, InputError, type Phrase, phrase, phraseOf } from '../messages/phrase.ts';
import { hintFor, isDeviceFault, statusName } from './status.ts';

export const phraseSchema = z.object({
  key: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  text: z.string(),
});

const failedStepSchema = z.object({
  /** The index counts the formula's steps from 0. */
  index: z.number(),
  text: z.string(),
  symbol: z.string(),
  span: z.object({ from: z.number(), to: z.number() }),
});
export type FailedStep = z.infer<typeof failedStepSchema>;

export const failureSchema = z.object({
  kind: z.enum(['refused', 'failed', 'crashed', 'timeout', 'busy', 'invalid', 'cancelled', 'offline']),
  reason: phraseSchema,
  /** The status is aclnn's or ACL's, or null if there is none. */
  status: z.number().nullable(),
  statusName: z.string().nullable(),
  /** The detail is CANN's whole error text, or the last output of a crashed process. */
  detail: z.string().optional(),
  hint: phraseSchema.optional(),
  signal: z.string().optional(),
  /** Only a formula's failure has a step, so no peer gets one unless it has asked for a formula. */
  step: failedStepSchema.optional(),
});
export type Failure = z.infer<typeof failureSchema>;

export function failure(kind: Failure['kind'], reason: Phrase, more: Partial<Failure> = {}): Failure {
  const { status = null } = more;
  const named =
    status === null ? { statusName: null } : { statusName: statusName(status), hint: hintFor(status) };
  return { kind, reason, ...named, ...more, status };
}

/** The phrase ends in a colon, since the reason follows it. */
export const describeFailedStep = ({ index, text, symbol }: FailedStep): Phrase =>
  phrase('formula.failedStep', { number: index + 1, text: excerpt(text), symbol });

export function printFailure({ reason, status, statusName, detail, hint, step }: Failure): string {
  const code = status === null ? '' : `Status ${status}${statusName ? ` (${statusName})` : ''}`;
  const cause = step ? `${describeFailedStep(step).text} ${reason.text}` : reason.text;
  return [cause, code, detail, hint?.text].filter(Boolean).join('\n');
}

export class DeviceError extends Error {
  constructor(readonly failure: Failure) {
    super(printFailure(failure));
    this.name = 'DeviceError';
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof DeviceError) return error.failure;
  return failure(error instanceof InputError ? 'invalid' : 'failed', phraseOf(error));
}

/** Such a failure would have met any call, so it says nothing about this call or about the device. */
export const hasOutsideCause = ({ kind }: Failure): boolean =>
  kind === 'cancelled' || kind === 'offline' || kind === 'busy';

/** Each fault restarts the device after a longer wait, so hundreds of them would take an hour. */
export const MAX_FAULTS_IN_A_ROW = 5;

export const isFault = ({ kind, status }: Failure): boolean =>
  kind === 'crashed' || kind === 'timeout' || isDeviceFault(status ?? 0);
