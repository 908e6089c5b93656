import type { Formula } from './formula.ts';

/** Throws a `FormulaError`, which is an `InputError` with the span of the mistake. */
export function parseFormula(_text: string): Formula {
  throw new Error('NOT BUILT');
}
