import { linesOf, matricesOf } from '../../catalog/accumulating/axes.ts';
import type { Call, TensorType } from '../../catalog/call.ts';
import { accumulatingOf, isAccumulating } from '../../catalog/operators.ts';
import { broadcastLayout } from '../../tensor/broadcast.ts';
import { Lines } from '../../tensor/lines.ts';
import type { Shape } from '../../tensor/shape.ts';
import { forEachElement } from '../../tensor/tensor.ts';
import { allocateFlags, FLAG, type Flags, PLACEHOLDER } from '../flags.ts';

/** One term with such a flag decides its whole sum. Any other flag says little about a sum of many terms. */
const THROUGH_SUMS =
  FLAG.overflow |
  FLAG.saturation |
  FLAG.integerWrapped |
  FLAG.outsideDomain |
  FLAG.pole |
  FLAG.beyondBound |
  FLAG.notPrediction |
  PLACEHOLDER;

function passElementwise(from: Flags, fromShape: Shape, into: Flags, shape: Shape): void {
  if (from.length === into.length) for (let i = 0; i < into.length; i++) into[i] |= from[i];
  else
    forEachElement(broadcastLayout(fromShape, shape), (index, at) => {
      into[index] |= from[at];
    });
}

function passThroughProduct(call: Call<TensorType>, position: number, from: Flags, into: Flags): void {
  const matrices = matricesOf(call);
  const { depth, columns } = matrices;
  const lines = new Lines(
    position === 0 ? [from.length / depth, depth] : [from.length / depth / columns, depth, columns],
    [1],
  );
  const ofLines = allocateFlags(lines.count);
  for (let at = 0; at < from.length; at++) if (from[at]) ofLines[lines.lineOf(at)] |= from[at];
  for (let first = 0; first < into.length; first += columns) {
    const { left, right } = matrices.factorsOf(first);
    for (let column = 0; column < columns; column++)
      into[first + column] |= ofLines[position === 0 ? left / depth : right / depth + column];
  }
}

function passThroughLines(call: Call<TensorType>, from: Flags, into: Flags): void {
  const rules = accumulatingOf(call.operator);
  const lines = linesOf(rules, call);
  const terms = allocateFlags(lines.length);
  for (let line = 0; line < lines.count; line++) {
    lines.read(from, line, terms);
    for (let i = 1; i < terms.length; i++) terms[i] |= terms[i - 1];
    const all = terms[terms.length - 1];
    if (rules.kind === 'reduction') into[line] |= all;
    else if (all)
      for (let i = 0; i < terms.length; i++)
        into[lines.elementAt(line, i)] |= rules.kind === 'scan' ? terms[i] : all;
  }
}

/** Adds the flags of a step's operand to the elements of the step that are made from it. */
export function passFlags(
  call: Call<TensorType>,
  position: number,
  from: Flags,
  into: Flags,
  shape: Shape,
): void {
  const fromShape = call.inputs[position]?.shape ?? [];
  const isWeight = position > 0 && call.operator !== 'matmul';
  if (!isAccumulating(call.operator) || isWeight) {
    passElementwise(from, fromShape, into, shape);
    return;
  }
  const deciding = from.map((flags) => flags & THROUGH_SUMS);
  if (!deciding.some(Boolean)) return;
  if (call.operator === 'matmul') passThroughProduct(call, position, deciding, into);
  else passThroughLines(call, deciding, into);
}
