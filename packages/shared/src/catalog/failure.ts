import * as z from 'zod';
import { InputError, type Phrase, phraseOf } from '../messages/phrase.ts';
import { hintFor, statusName } from './status.ts';

export const phraseSchema = z.object({
  key: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  text: z.string(),
});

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
});
export type Failure = z.infer<typeof failureSchema>;

export function failure(kind: Failure['kind'], reason: Phrase, more: Partial<Failure> = {}): Failure {
  const { status = null } = more;
  const named =
    status === null ? { statusName: null } : { statusName: statusName(status), hint: hintFor(status) };
  return { kind, reason, ...named, ...more, status };
}

export function printFailure({ reason, status, statusName, detail, hint }: Failure): string {
  const code = status === null ? '' : `Status ${status}${statusName ? ` (${statusName})` : ''}`;
  return [reason.text, code, detail, hint?.text].filter(Boolean).join('\n');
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
