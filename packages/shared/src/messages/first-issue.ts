import type * as z from 'zod';

/** Returns the first problem that a schema found, with its path. */
export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length ? `${path.join('.')}: ${message}` : message;
}
