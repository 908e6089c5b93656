import pino from 'pino';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** JSON lines on standard error. Only `serve` turns it on. Never give it a URL, which would hold the token. */
export const log = pino(
  { level: 'silent', base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
  pino.destination({ dest: 2, sync: true }),
);
