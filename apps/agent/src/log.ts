import pino from 'pino';
import { escapeControls } from './escape-controls.ts';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/**
 * The log writes JSON lines to standard error. Only `serve` turns it on. Never log a URL, because it can
 * contain the token.
 */
export const log = pino(
  {
    level: 'silent',
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    hooks: { streamWrite: escapeControls },
  },
  pino.destination({ dest: 2, sync: true }),
);
