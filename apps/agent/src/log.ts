import pino from 'pino';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/**
 * The log writes JSON lines to standard error. Only `serve` turns it on. Never log a URL, because it can
 * contain the token.
 */
export const log = pino(
  { level: 'silent', base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
  pino.destination({ dest: 2, sync: true }),
);
