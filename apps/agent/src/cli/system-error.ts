import { getSystemErrorMap } from 'node:util';
import { messageOf } from '@aclnn-playground/shared/messages/phrase';

/** Node's own message also names the system call and its path, which can be that of a temporary file. */
export function describeSystemError(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known ? `${known[1]} (${known[0]}).` : messageOf(error);
}
