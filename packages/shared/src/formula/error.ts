import { type FirstKey, InputError, type Params } from '../messages/phrase.ts';
import type { Span } from './formula.ts';

/** This error names a mistake in a formula, and its place. An empty span points between two characters. */
export class FormulaError extends InputError {
  readonly span: Span;

  constructor(key: FirstKey, { from, to }: Span, params: Params = {}) {
    super(key, params);
    this.span = { from, to };
  }
}

const WIDE = /[\p{Script=Han}\u3000-\u30ff\uff01-\uff60]/gu;
/** A line is cut this far from the mistake, so that a terminal does not wrap it. */
const CONTEXT = 38;

/** A terminal gives a Chinese character two columns. */
const countColumns = (text: string): number => [...text.replace(WIDE, '  ')].length;

/** Returns the line that the span starts in, with carets under the span. */
export function printPlace(text: string, { from, to }: Span): string {
  const flatten = (part = '') => part.replace(/\p{Cc}/gu, ' ');
  const head = flatten(
    text
      .slice(0, from)
      .split(/[\r\n]/)
      .at(-1),
  ).trimStart();
  const tail = flatten(text.slice(from).split(/[\r\n]/)[0]).trimEnd();
  const before = head.length > CONTEXT ? `…${head.slice(-CONTEXT)}` : head;
  const room = 2 * CONTEXT - before.length;
  const after = tail.length > room ? `${tail.slice(0, room)}…` : tail;
  const carets = '^'.repeat(Math.max(1, countColumns(after.slice(0, to - from))));
  return `  ${before}${after}\n  ${' '.repeat(countColumns(before))}${carets}`;
}
