import { findDifferences } from '../analysis/compare.ts';
import { isAccumulating } from '../catalog/operators.ts';
import { countOf, partsAt } from '../numbers/codec.ts';
import { type Dtype, formatOf, isInteger, rangeOf } from '../numbers/dtypes.ts';
import { powerOfTwo } from '../numbers/float-format.ts';
import { broadcastIndex } from '../tensor/broadcast.ts';
import type { Dense } from '../tensor/tensor.ts';
import { type CaseResult, fromHexTensor, type ReportedCase } from './schema.ts';

/** The first of a pair is the device that the user moves from. */
export type Pair<Value> = readonly [from: Value, to: Value];

/** A change covers the elements of one case that differ in one way. */
export interface OutputChange {
  call: ReportedCase;
  inputs: Dense[];
  outputs: Pair<Dense>;
  reference: Dense;
  /** The indexes rise. `worst` is one of them. */
  elements: number[];
  worst: number;
  /** The gravity of the worst element orders the changes. */
  gravity: number;
}

export interface OutputChanges {
  /** On at least one device, these results are Inf or NaN, or at an integer dtype's limit. */
  overflows: OutputChange[];
  results: OutputChange[];
  /** These count the elements that were compared, and those that a simulator does not predict. */
  compared: number;
  notPredicted: number;
}

const readAll = (tensor: Dense): Float64Array => partsAt(tensor, 0, countOf(tensor));

const isBeyondRange = (value: number, dtype: Dtype): boolean =>
  isInteger(dtype)
    ? rangeOf(dtype).some((limit) => limit !== 0n && Number(limit) === value)
    : !Number.isFinite(value);

/** Two zeros that differ only in their signs have the distance 0. */
export const findDistance = (a: number, b: number): number =>
  Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b), Number.MIN_VALUE);

/** Many chips turn such a number into 0. That would fill the top of every list, and seldom matters. */
const isTiny = (value: number, dtype: Dtype): boolean =>
  !isInteger(dtype) && Math.abs(value) <= powerOfTwo(formatOf(dtype).minExponent);

/** Any other two finite results are at least this far apart, so tiny ones rank below them. */
const LEAST_DISTANCE = 2 ** -32;

function rateResults([a, b]: Pair<number>, dtype: Dtype, hasTinyOperand: boolean): number {
  const isMinor = hasTinyOperand || (isTiny(a, dtype) && isTiny(b, dtype));
  return findDistance(a, b) * (isMinor ? LEAST_DISTANCE / 2 : 1);
}

/** Ordinary inputs matter most. With them, an Inf in place of a finite answer is worst, and then a real overflow. */
function rateOverflow(reference: number, operands: readonly number[], dtype: Dtype): number {
  if (!operands.every(Number.isFinite)) return 0;
  if (operands.some((operand) => isTiny(operand, dtype))) return 1;
  if (Number.isNaN(reference)) return 2;
  return Number.isFinite(reference) ? 4 : 3;
}

export function compareOutputs(call: ReportedCase, [from, to]: Pair<CaseResult>): OutputChanges {
  const inputs = call.inputs.map(fromHexTensor);
  const outputs = [fromHexTensor(from.output), fromHexTensor(to.output)] as const;
  const reference = fromHexTensor(from.reference);
  const [before, after, expected] = [...outputs, reference].map(readAll);
  const { dtype, shape } = outputs[0];
  const guessed = new Set([...(from.notPredicted ?? []), ...(to.notPredicted ?? [])]);
  const differing = [...findDifferences(...outputs)].filter((element) => !guessed.has(element));

  const overflows = (element: number): boolean =>
    isBeyondRange(before[element], dtype) || isBeyondRange(after[element], dtype);
  const listOperands = (element: number): number[] =>
    isAccumulating(call.operator)
      ? []
      : inputs.map((input) => partsAt(input, broadcastIndex(input.shape, shape, element))[0]);
  const hasTinyOperand = (element: number): boolean =>
    listOperands(element).some((operand) => operand !== 0 && isTiny(operand, inputs[0].dtype));

  function collect(elements: number[], rate: (element: number) => number): OutputChange[] {
    if (elements.length === 0) return [];
    // Of equally bad elements, the one with the larger answer shows the change best.
    const isWorse = (a: number, b: number): boolean =>
      (rate(a) - rate(b) || Math.abs(expected[a]) - Math.abs(expected[b])) > 0;
    const worst = elements.reduce((a, b) => (isWorse(b, a) ? b : a));
    return [{ call, inputs, outputs, reference, elements, worst, gravity: rate(worst) }];
  }

  return {
    overflows: collect(differing.filter(overflows), (element) =>
      rateOverflow(expected[element], listOperands(element), inputs[0].dtype),
    ),
    results: collect(
      differing.filter((element) => !overflows(element)),
      (element) => rateResults([before[element], after[element]], dtype, hasTinyOperand(element)),
    ),
    compared: before.length - guessed.size,
    notPredicted: guessed.size,
  };
}
