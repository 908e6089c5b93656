import { fetchMpfr } from '@aclnn-playground/shared/reference/mpfr';

const AFTER_MS = 3000;

/**
 * Fetches MPFR once the first results are out, since the agent that serves the page may go away. A failure is
 * reported where MPFR is needed.
 */
export function fetchMpfrAhead(): void {
  setTimeout(() => Promise.allSettled([fetchMpfr()]), AFTER_MS);
}
