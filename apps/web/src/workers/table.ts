import { listTensorColumns, type TensorColumn } from '@aclnn-playground/shared/analysis/columns';
import { findDifferences } from '@aclnn-playground/shared/analysis/compare';
import {
  FAULT_GROUPS,
  type FaultGroup,
  isFault,
  KIND,
  RESULT_KINDS,
  type ResultKind,
} from '@aclnn-playground/shared/analysis/faults';
import { FLAG, type Mark } from '@aclnn-playground/shared/analysis/flags';
import { largestPart } from '@aclnn-playground/shared/analysis/meter';
import { printTruth } from '@aclnn-playground/shared/analysis/print-truth';
import { type ErrorScale, errorAt, errorsOn } from '@aclnn-playground/shared/analysis/scales';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { printGiven } from './print-given.ts';
import type { Result } from './result.ts';

export type Column = 'index' | 'input' | 'output' | 'expected' | 'error';

export interface Sorting {
  by: Column;
  descending: boolean;
}

export interface Order extends Sorting {
  scale: ErrorScale;
  /** `differsFrom` is the key of another result. */
  filter?: { mark: Mark } | { fault: FaultGroup } | { differsFrom: string };
}

export interface Row {
  element: number;
  input: string;
  output: string;
  /** This is the true answer, the reference on the ULP scale, or the output of a target that is compared. */
  expected: string;
  /** Digits are given as their relative error. */
  error: number;
  kind: ResultKind;
  flags: number;
}

/** `other` is the result that the order's filter names. */
export interface Table {
  result: Result;
  order: Order;
  other?: Result;
}

const lastOrders = new WeakMap<Result, { key: string; elements: Uint32Array }>();

function expectedTensor({ result: { shown }, order, other }: Table): Dense {
  return other?.shown.output ?? (order.scale === 'ulp' ? shown.reference : shown.truth);
}

/** The true answer is that of the input as it was given, and the reference that of the input as it was stored. */
function columnNamed(table: Table, name: Column): TensorColumn | undefined {
  if (name === 'expected') return { name, tensor: expectedTensor(table), indexAt: (element) => element };
  const { analysis } = table.result;
  const call = table.order.scale === 'ulp' ? analysis.call : analysis.given;
  return listTensorColumns({ ...analysis, call }, 0).find((column) => column.name === name);
}

function filterElements({ result: { shown }, order: { filter }, other }: Table): Uint32Array {
  if (other) return findDifferences(shown.output, other.shown.output);
  const all = new Uint32Array(shown.summary.count).map((_, element) => element);
  if (!filter || 'differsFrom' in filter) return all;
  if ('mark' in filter) return all.filter((element) => shown.flags[element] & FLAG[filter.mark]);
  const kinds = FAULT_GROUPS[filter.fault].map((fault) => KIND[fault]);
  return all.filter((element) => kinds.includes(shown.kinds[element]));
}

/** A wrong NaN or Inf is the largest error, and one that is right is the smallest. */
function errorSortKeys({ shown }: Result, scale: ErrorScale): ArrayLike<number> {
  return errorsOn(scale, shown).map((error, i) => {
    if (!Number.isNaN(error)) return error;
    const isWrong = scale === 'ulp' ? shown.flags[i] & FLAG.nonFiniteMismatch : isFault(shown.kinds[i]);
    return isWrong ? Infinity : -1;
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
  const column = columnNamed(table, order.by);
  const keys = column
    ? valueSortKeys(column, result.shown.summary.count)
    : errorSortKeys(result, order.scale);
  const sign = order.descending ? -1 : 1;
  return elements.sort((a, b) => sign * (keys[a] - keys[b]) || a - b);
}

/** Returns undefined for all the elements in their own order, which needs no list. */
function orderedElements(table: Table): Uint32Array | undefined {
  const { by, descending, filter, scale } = table.order;
  if (by === 'index' && !descending && !filter) return undefined;
  const key = JSON.stringify([by, descending, filter, scale]);
  if (lastOrders.get(table.result)?.key !== key)
    lastOrders.set(table.result, { key, elements: sortElements(table) });
  return lastOrders.get(table.result)?.elements;
}

export function rows(
  table: Table,
  first: number,
  count: number,
): { total: number; first: number; rows: Row[] } {
  const { shown } = table.result;
  const { output, flags, kinds, summary } = shown;
  const { scale } = table.order;
  const input = columnNamed(table, 'input');
  const expected = expectedTensor(table);
  const elements = orderedElements(table);
  const total = elements?.length ?? summary.count;
  const start = Math.max(0, Math.min(first, total - count));
  const printInput = ({ tensor, indexAt }: TensorColumn, element: number): string =>
    scale === 'ulp' ? printElement(tensor, indexAt(element)) : printGiven(table.result, indexAt(element));
  const row = (element: number): Row => ({
    element,
    input: input ? printInput(input, element) : '',
    output: printElement(output, element),
    expected: expected === shown.truth ? printTruth(shown, element) : printElement(expected, element),
    error: errorAt(scale, shown, element),
    kind: RESULT_KINDS[kinds[element]],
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
