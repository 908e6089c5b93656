import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import { type Call, mapInputs, presentInputs } from '../../catalog/call.ts';
import { withoutAxes } from '../../catalog/check.ts';
import { accumulatingOf } from '../../catalog/operators.ts';
import { countOf, partsAt } from '../../numbers/codec.ts';
import { isComplex } from '../../numbers/dtypes.ts';
import { findLargest } from '../../tensor/line-passes.ts';
import { coordinatesOf, type Shape } from '../../tensor/shape.ts';
import { type Dense, pickElements } from '../../tensor/tensor.ts';
import type { OutputElement } from '../explanation.ts';
import type { SumCall } from './sum-call.ts';

/** A term line is the elements of one input that meet in the sum of a result. */
export interface TermLine {
  input: number;
  /** The slice names them in the input, such as `[3, :]`. */
  slice: string;
  count: number;
  elementAt(term: number): number;
}

function printSlice(shape: Shape, element: number, printAxis: (axis: number) => string | undefined): string {
  const coordinates = coordinatesOf(shape, element);
  return shape.length === 0 ? '' : `[${coordinates.map((at, axis) => printAxis(axis) ?? at).join(', ')}]`;
}

/** Returns the line of one output's element, and its place in that line. A reduction and a statistic have none. */
function locateResult({ call, rules }: Pick<SumCall, 'call' | 'rules'>, { output, element }: OutputElement) {
  const lines = linesOf(rules, call);
  if (rules.kind === 'reduction' || output > 0) return { lines, line: element, term: undefined };
  return { lines, line: lines.lineOf(element), term: lines.termOf(element) };
}

/** A matrix product has a row and a column. Any other operator has one line. */
export function listTermLines(sum: Pick<SumCall, 'call' | 'rules'>, at: OutputElement): TermLine[] {
  const { call, rules } = sum;
  if (rules.kind === 'matmul') {
    const matrices = matricesOf(call);
    const { left, right } = matrices.factorsOf(at.element);
    return presentInputs(call).map(({ shape }, input) => {
      const elementAt = (term: number): number =>
        input === 0 ? left + term : right + term * matrices.columns;
      const summed = Math.max(0, shape.length - 1 - input);
      const slice =
        matrices.depth > 0
          ? printSlice(shape, elementAt(0), (axis) => (axis === summed ? ':' : undefined))
          : '';
      return { input, slice, count: matrices.depth, elementAt };
    });
  }
  const { lines, line, term = 0 } = locateResult(sum, at);
  const count = rules.kind === 'scan' ? term + 1 : lines.length;
  const elementAt = (index: number): number => lines.elementAt(line, index);
  const range = rules.kind === 'scan' ? `:${count}` : ':';
  const slice =
    count > 0
      ? printSlice(lines.shape, elementAt(0), (axis) => (lines.axes.includes(axis) ? range : undefined))
      : '';
  return [{ input: 0, slice, count, elementAt }];
}

export const readLine = (tensor: Dense, { count, elementAt }: TermLine): Dense =>
  pickElements(tensor, count, elementAt);

/** Returns a call on the element's own terms alone, and the element of its output that has the same result. */
export function isolateElement(
  sum: Pick<SumCall, 'call' | 'rules'>,
  at: OutputElement,
): { call: Call<Dense>; element: number } {
  const { call, rules } = sum;
  const termLines = listTermLines(sum, at);
  const isolated = mapInputs(
    call,
    (tensor, input): Dense =>
      termLines[input] ? readLine(tensor, termLines[input]) : { ...tensor, shape: [countOf(tensor)] },
  );
  const element = rules.kind === 'matmul' ? 0 : (locateResult(sum, at).term ?? 0);
  return { call: { ...isolated, attributes: withoutAxes(call.operator, call.attributes) }, element };
}

/** The values of a complex line are its moduli. */
export function readSizesOrValues(line: Dense): Float64Array {
  const parts = partsAt(line, 0, countOf(line));
  if (!isComplex(line.dtype)) return parts;
  return Float64Array.from({ length: countOf(line) }, (_, i) => Math.hypot(parts[2 * i], parts[2 * i + 1]));
}

/** Returns what the operator adds up, from the values of its term lines. */
export function computeTerms(operator: string, [x, y]: readonly Float64Array[]): Float64Array {
  if (operator === 'matmul') return x.map((value, k) => value * y[k]);
  if (operator === 'rms_norm') return x.map((value) => value * value);
  if (accumulatingOf(operator).kind !== 'softmax') return x;
  const largest = findLargest(x);
  return x.map((value) => (value === largest && value > -Infinity ? 1 : Math.exp(value - largest)));
}

/** Lists the places of the terms with the largest sizes, from the largest on. A NaN counts as infinite. */
export function findLargestTerms(terms: Float64Array, count: number): number[] {
  const sizeAt = (term: number): number => (Number.isNaN(terms[term]) ? Infinity : Math.abs(terms[term]));
  const largest: number[] = [];
  for (let term = 0; term < terms.length; term++) {
    const size = sizeAt(term);
    if (largest.length === count && size <= sizeAt(largest[count - 1])) continue;
    const place = largest.findIndex((other) => size > sizeAt(other));
    largest.splice(place < 0 ? largest.length : place, 0, term);
    largest.length = Math.min(largest.length, count);
  }
  return largest;
}
