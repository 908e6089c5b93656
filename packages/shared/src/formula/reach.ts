import { linesOf, matricesOf } from '../catalog/accumulating/axes.ts';
import type { Call, TensorType } from '../catalog/call.ts';
import { accumulatingOf, isAccumulating } from '../catalog/operators.ts';
import { broadcastLayout } from '../tensor/broadcast.ts';
import { type Shape, sizeOf } from '../tensor/shape.ts';
import { forEachElement } from '../tensor/tensor.ts';
import { transposeValues } from '../tensor/transpose.ts';
import { type AnyCall, accumulates, asFormulaCall } from './formula.ts';
import { listTypedSteps } from './step-call.ts';

// This file follows a result back through the steps, to the elements that it is made from.

/** A mask has a 1 for each element or line that is meant. */
export type Mask = Uint8Array;

/**
 * Each step that accumulates has a mask of the lines that must be computed. A line of a matrix product is a row
 * of its result. A step without a mask is computed whole.
 */
export type NeededLines = readonly (Mask | undefined)[];

/** Returns the function that finds the line of an element of the call's first output, and the number of lines. */
function findResultLines(call: Call<TensorType>): { count: number; lineOf(element: number): number } {
  const rules = accumulatingOf(call.operator);
  if (rules.kind === 'matmul') {
    const { batch, rows, columns } = matricesOf(call);
    return { count: sizeOf(batch) * rows, lineOf: (element) => Math.floor(element / columns) };
  }
  const lines = linesOf(rules, call);
  const { count } = lines;
  return { count, lineOf: (element) => (rules.kind === 'reduction' ? element : lines.lineOf(element)) };
}

function markLines(call: Call<TensorType>, elements: Mask): Mask {
  const { count, lineOf } = findResultLines(call);
  const lines = new Uint8Array(count);
  for (let at = elements.indexOf(1); at >= 0; at = elements.indexOf(1, at + 1)) lines[lineOf(at)] = 1;
  return lines;
}

/** A weight and the right matrix of a product count as needed whole. */
function markTerms(call: Call<TensorType>, input: number, needed: Mask): Mask {
  const terms = new Uint8Array(sizeOf(call.inputs[input]?.shape ?? []));
  if (input > 0) return terms.fill(1);
  const rules = accumulatingOf(call.operator);
  const neededLines = [...needed.keys()].filter((line) => needed[line]);
  if (rules.kind === 'matmul') {
    const matrices = matricesOf(call);
    for (const row of neededLines) {
      const { left } = matrices.factorsOf(row * matrices.columns);
      terms.fill(1, left, left + matrices.depth);
    }
    return terms;
  }
  const lines = linesOf(rules, call);
  const ones = new Uint8Array(lines.length).fill(1);
  for (const line of neededLines) lines.write(terms, line, ones);
  return terms;
}

function markBroadcast(shape: Shape, to: Shape, needed: Mask): Mask {
  if (sizeOf(shape) === sizeOf(to)) return needed;
  const marks = new Uint8Array(sizeOf(shape));
  forEachElement(broadcastLayout(shape, to), (index, at) => {
    marks[at] |= needed[index];
  });
  return marks;
}

/** Finds what must be computed for the `wanted` elements of the result. */
export function findNeededLines(call: AnyCall<TensorType>, wanted: Mask): NeededLines {
  const formulaCall = asFormulaCall(call);
  const { steps } = formulaCall.formula;
  const typed = listTypedSteps(formulaCall);
  const needed = new Map([[steps.length - 1, wanted]]);
  const lines: (Mask | undefined)[] = [];
  for (const [index, { operator, operands, swaps }] of [...steps.entries()].reverse()) {
    const { call: stepCall, output } = typed[index];
    const elements = needed.get(index) ?? new Uint8Array(sizeOf(output.shape));
    needed.delete(index);
    const ownLines = isAccumulating(operator) ? markLines(stepCall, elements) : undefined;
    lines[index] = ownLines;
    for (const [position, operand] of operands.entries()) {
      if (!('step' in operand)) continue;
      const shape = stepCall.inputs[position]?.shape ?? [];
      const seen = ownLines
        ? markTerms(stepCall, position, ownLines)
        : markBroadcast(shape, output.shape, elements);
      const marks = swaps?.[position] ? transposeValues(seen, shape) : seen;
      needed.set(operand.step, needed.get(operand.step)?.map((mark, at) => mark | marks[at]) ?? marks);
    }
  }
  return lines;
}

/** Says whether each element of the operator's result has an element of its own in each input. */
export function keepsElements(operator: string): boolean {
  return !isAccumulating(operator) || !['reduction', 'matmul'].includes(accumulatingOf(operator).kind);
}

/** Lists the inputs that reach the result without passing a reduction or a matrix product. */
export function listAlignedInputs(call: AnyCall<TensorType>): Set<number> {
  const { steps } = asFormulaCall(call).formula;
  const inputs = new Set<number>();
  const live = new Set([steps.length - 1]);
  for (const index of live) {
    if (!keepsElements(steps[index].operator)) continue;
    for (const operand of steps[index].operands) {
      if ('input' in operand) inputs.add(operand.input);
      if ('step' in operand) live.add(operand.step);
    }
  }
  return inputs;
}

/** Counts the products that the call's matrix multiplications make for the needed rows. */
export function countProducts(call: AnyCall<TensorType>, lines: NeededLines = []): number {
  if (!accumulates(call)) return 0;
  return listTypedSteps(asFormulaCall(call)).reduce((sum, step, index) => {
    if (step.call.operator !== 'matmul') return sum;
    const { batch, rows, depth, columns } = matricesOf(step.call);
    const needed = lines[index]?.reduce((count, mark) => count + mark, 0) ?? sizeOf(batch) * rows;
    return sum + needed * depth * columns;
  }, 0);
}
