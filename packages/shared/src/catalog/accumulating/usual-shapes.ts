import type { Shape } from '../../tensor/shape.ts';
import type { AccumulatingRules } from './rules.ts';

/** Returns the shape of an input for `rows` sums of `length` terms each. A matrix product has `rows` columns too. */
export function usualShape({ kind }: AccumulatingRules, input: number, rows: number, length: number): Shape {
  if (input === 0) return [rows, length];
  return kind === 'matmul' ? [length, rows] : [length];
}
