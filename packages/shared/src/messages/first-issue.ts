import type * as z from 'zod';

/** The first thing that a schema objects to, with its place. */
export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length ? `${path.join('.')}: ${message}` : message;
}
