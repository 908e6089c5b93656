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
import { countOf, type Elements, int64Array, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { isComplex } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import { broadcastBlock } from '@aclnn-playground/shared/tensor/broadcast';
import { sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { listNamedInputs, type NamedInput, printGiven } from './named-inputs.ts';
import type { Result } from './result.ts';

/** An input's column has the input's name after the space. */
export type Column = 'index' | `input ${string}` | 'output' | 'expected' | 'error';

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
  /** The values are in the order of the page's names. */
  inputs: string[];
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
function tensorOfColumn(table: Table): Dense | undefined {
  const { result, order } = table;
  if (order.by === 'expected') return expectedTensor(table);
  if (order.by === 'output') return result.shown.output;
  const input = listNamedInputs(result).find(({ name }) => order.by === `input ${name}`);
  return order.scale === 'ulp' ? input?.stored : input?.given;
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

/** NaN sorts above everything. An int64 keeps its own type, because a double cannot tell all its values apart. */
function valueSortKeys(tensor: Elements): Float64Array | BigInt64Array {
  if (tensor.dtype === 'int64') return int64Array(tensor.bytes);
  const count = countOf(tensor);
  const parts = partsAt(tensor, 0, count);
  return new Float64Array(count).map((_, index) => {
    const value = isComplex(tensor.dtype) ? largestPart(parts, index, 2) : parts[index];
    return Number.isNaN(value) ? Infinity : Math.min(value, Number.MAX_VALUE);
  });
}

/** Returns a key for each element of the result, or undefined for the order of the indexes. */
function sortKeys(table: Table): ArrayLike<number | bigint> | undefined {
  const { result, order } = table;
  if (order.by === 'error') return errorSortKeys(result, order.scale);
  const tensor = tensorOfColumn(table);
  const { shape } = result.shown.output;
  return tensor && valueSortKeys(broadcastBlock(tensor, shape, 0, sizeOf(shape)));
}

function sortElements(table: Table): Uint32Array {
  const { descending } = table.order;
  const elements = filterElements(table);
  const keys = sortKeys(table);
  if (!keys) return descending ? elements.reverse() : elements;
  const sign = descending ? -1 : 1;
  return elements.sort((a, b) => {
    if (keys[a] === keys[b]) return a - b;
    return keys[a] > keys[b] ? sign : -sign;
  });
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
): { total: number; first: number; names: string[]; rows: Row[] } {
  const { shown } = table.result;
  const { output, flags, kinds, summary } = shown;
  const { scale } = table.order;
  const inputs = listNamedInputs(table.result);
  const expected = expectedTensor(table);
  const elements = orderedElements(table);
  const total = elements?.length ?? summary.count;
  const start = Math.max(0, Math.min(first, total - count));
  const printInput = (input: NamedInput, index: number): string =>
    scale === 'ulp' ? printElement(input.stored, index) : printGiven(input, index);
  const row = (element: number): Row => ({
    element,
    inputs: inputs.map((input) => printInput(input, input.indexAt(element))),
    output: printElement(output, element),
    expected: expected === shown.truth ? printTruth(shown, element) : printElement(expected, element),
    error: errorAt(scale, shown, element),
    kind: RESULT_KINDS[kinds[element]],
    flags: flags[element],
  });
  return {
    total,
    first: start,
    names: inputs.map(({ name }) => name),
    rows: Array.from({ length: Math.min(count, total) }, (_, i) => row(elements?.[start + i] ?? start + i)),
  };
}

/** Returns -1 where the filter hides the element. */
export const positionOf = (table: Table, element: number): number =>
  orderedElements(table)?.indexOf(element) ?? element;
