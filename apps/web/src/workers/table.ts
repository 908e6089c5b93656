import type { Analysis } from '@aclnn-playground/shared/analysis/analyse';
import { differences } from '@aclnn-playground/shared/analysis/compare';
import { FLAG } from '@aclnn-playground/shared/analysis/flags';
import { largestPart } from '@aclnn-playground/shared/analysis/meter';
import { partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import type { Column, Filter, Order } from '../state/selection.ts';
import type { Run } from './run.ts';

export interface Row {
  element: number;
  input: string;
  output: string;
  /** Or the other target's output, when two are compared. */
  reference: string;
  ulp: number;
  flags: number;
}

const cache = new WeakMap<Analysis, { key: string; elements: Uint32Array }>();

function filtered(run: Run, { output, flags, summary }: Analysis, filter?: Filter): Uint32Array {
  if (filter && 'differsFrom' in filter)
    return differences(output, run.result(filter.differsFrom).analysis.output);
  const all = new Uint32Array(summary.count).map((_, element) => element);
  return filter ? all.filter((element) => flags[element] & FLAG[filter.mark]) : all;
}

/** NaN sorts above everything, and a NaN or Inf mismatch is the largest error. */
function sortKeys(analysis: Analysis, by: Exclude<Column, 'index'>): ArrayLike<number> {
  const { ulps, flags, summary } = analysis;
  if (by === 'ulp')
    return ulps.map((ulp, i) =>
      Number.isNaN(ulp) ? (flags[i] & FLAG.nonFiniteMismatch ? Infinity : -1) : ulp,
    );
  const parts = partsAt(analysis[by], 0, summary.count);
  const keys = isComplex(analysis[by].dtype)
    ? new Float64Array(summary.count).map((_, i) => largestPart(parts, i, 2))
    : parts;
  return keys.map((key) => (Number.isNaN(key) ? Infinity : Math.min(key, Number.MAX_VALUE)));
}

/** Undefined for all of them in their own order. */
function ordered(run: Run, target: number, order: Order): Uint32Array | undefined {
  const { by, descending, filter } = order;
  if (by === 'index' && !descending && !filter) return undefined;
  const { analysis } = run.result(target);
  const key = JSON.stringify([by, descending, filter]);
  if (cache.get(analysis)?.key !== key) {
    const elements = filtered(run, analysis, filter);
    if (by !== 'index') {
      const [keys, sign] = [sortKeys(analysis, by), descending ? -1 : 1];
      elements.sort((a, b) => sign * (keys[a] - keys[b]) || a - b);
    } else if (descending) elements.reverse();
    cache.set(analysis, { key, elements });
  }
  return cache.get(analysis)?.elements;
}

export function rows(
  run: Run,
  target: number,
  order: Order,
  first: number,
  count: number,
): { total: number; first: number; rows: Row[] } {
  const { input, output, reference, ulps, flags, summary } = run.result(target).analysis;
  const elements = ordered(run, target, order);
  const total = elements?.length ?? summary.count;
  const other =
    order.filter && 'differsFrom' in order.filter
      ? run.result(order.filter.differsFrom).analysis.output
      : reference;
  const start = Math.max(0, Math.min(first, total - count));
  const row = (element: number): Row => ({
    element,
    input: printElement(input, element),
    output: printElement(output, element),
    reference: printElement(other, element),
    ulp: ulps[element],
    flags: flags[element],
  });
  return {
    total,
    first: start,
    rows: Array.from({ length: Math.min(count, total) }, (_, i) => row(elements?.[start + i] ?? start + i)),
  };
}

/** -1 where the filter hides the element. */
export function positionOf(run: Run, target: number, order: Order, element: number): number {
  return ordered(run, target, order)?.indexOf(element) ?? element;
}

/** For each target, on how many elements it differs from this one. */
export function differing(run: Run, target: number): (number | undefined)[] {
  const { output } = run.result(target).analysis;
  return run.results.map((other, index) =>
    other && index !== target ? differences(output, other.analysis.output).length : undefined,
  );
}
