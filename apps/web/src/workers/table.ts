import { listTensorColumns, type TensorColumn } from '@aclnn-playground/shared/analysis/columns';
import { findDifferences } from '@aclnn-playground/shared/analysis/compare';
import { FLAG, type Mark } from '@aclnn-playground/shared/analysis/flags';
import { largestPart } from '@aclnn-playground/shared/analysis/meter';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import type { Result } from './result.ts';

export type Column = 'index' | 'input' | 'output' | 'reference' | 'ulp';

export interface Sorting {
  by: Column;
  descending: boolean;
}

export interface Order extends Sorting {
  /** `differsFrom` is the key of another result. */
  filter?: { mark: Mark } | { differsFrom: string };
}

export interface Row {
  element: number;
  input: string;
  output: string;
  /** When two targets are compared, this is the other target's output. */
  reference: string;
  ulp: number;
  flags: number;
}

/** `other` is the result that the order's filter names. */
export interface Table {
  result: Result;
  order: Order;
  other?: Result;
}

const lastOrders = new WeakMap<Result, { key: string; elements: Uint32Array }>();

const columnNamed = ({ analysis }: Result, name: Column): TensorColumn | undefined =>
  listTensorColumns(analysis, 0).find((column) => column.name === name);

function filterElements({ result: { shown }, order: { filter }, other }: Table): Uint32Array {
  if (other) return findDifferences(shown.output, other.shown.output);
  const all = new Uint32Array(shown.summary.count).map((_, element) => element);
  return filter && 'mark' in filter ? all.filter((element) => shown.flags[element] & FLAG[filter.mark]) : all;
}

/** A NaN or Inf mismatch is the largest error, and a NaN or Inf that is right is the smallest. */
function errorSortKeys({ shown: { ulps, flags } }: Result): ArrayLike<number> {
  return ulps.map((ulp, i) => {
    if (!Number.isNaN(ulp)) return ulp;
    return flags[i] & FLAG.nonFiniteMismatch ? Infinity : -1;
  });
}

/** NaN sorts above everything. */
function valueSortKeys({ tensor, indexAt }: TensorColumn, count: number): ArrayLike<number> {
  const parts = partsAt(tensor, 0, countOf(tensor));
  return new Float64Array(count).map((_, element) => {
    const value = isComplex(tensor.dtype) ? largestPart(parts, indexAt(element), 2) : parts[indexAt(element)];
    return Number.isNaN(value) ? Infinity : Math.min(value, Number.MAX_VALUE);
  });
}

function sortElements(table: Table): Uint32Array {
  const { result, order } = table;
  const elements = filterElements(table);
  if (order.by === 'index') return order.descending ? elements.reverse() : elements;
  const column = columnNamed(result, order.by);
  const keys = column ? valueSortKeys(column, result.shown.summary.count) : errorSortKeys(result);
  const sign = order.descending ? -1 : 1;
  return elements.sort((a, b) => sign * (keys[a] - keys[b]) || a - b);
}

/** Returns undefined for all the elements in their own order, which needs no list. */
function orderedElements(table: Table): Uint32Array | undefined {
  const { by, descending, filter } = table.order;
  if (by === 'index' && !descending && !filter) return undefined;
  const key = JSON.stringify([by, descending, filter]);
  if (lastOrders.get(table.result)?.key !== key)
    lastOrders.set(table.result, { key, elements: sortElements(table) });
  return lastOrders.get(table.result)?.elements;
}

export function rows(
  table: Table,
  first: number,
  count: number,
): { total: number; first: number; rows: Row[] } {
  const { output, reference, ulps, flags, summary } = table.result.shown;
  const input = columnNamed(table.result, 'input');
  const elements = orderedElements(table);
  const total = elements?.length ?? summary.count;
  const start = Math.max(0, Math.min(first, total - count));
  const row = (element: number): Row => ({
    element,
    input: input ? printElement(input.tensor, input.indexAt(element)) : '',
    output: printElement(output, element),
    reference: printElement(table.other?.shown.output ?? reference, element),
    ulp: ulps[element],
    flags: flags[element],
  });
  return {
    total,
    first: start,
    rows: Array.from({ length: Math.min(count, total) }, (_, i) => row(elements?.[start + i] ?? start + i)),
  };
}

/** Returns -1 where the filter hides the element. */
export const positionOf = (table: Table, element: number): number =>
  orderedElements(table)?.indexOf(element) ?? element;
