import { firstInput, type TensorType } from '../catalog/call.ts';
import { type AnyCall, accumulates, asFormulaCall } from '../formula/formula.ts';
import type { Params } from '../messages/phrase.ts';
import { partsAt } from '../numbers/codec.ts';
import { type Dtype, isInteger } from '../numbers/dtypes.ts';
import { printElement, printRounded } from '../numbers/print.ts';
import { valueAt } from '../numbers/value.ts';
import { printCoordinates } from '../tensor/shape.ts';
import type { Dense } from '../tensor/tensor.ts';
import type { AssessedOutput, Assessment } from './assessment.ts';
import { MAX_DIGITS } from './digits.ts';
import { largestPart } from './meter.ts';
import { printTruth } from './print-truth.ts';

/** An operator's tensors are called x, y and z. A formula has names of its own. */
export const nameInputs = (call: AnyCall<TensorType>): readonly string[] =>
  asFormulaCall(call).formula.inputs;

export function sizeAt(tensor: Dense, index: number): number {
  const parts = partsAt(tensor, index);
  return largestPart(parts, 0, parts.length);
}

/** Returns how much rounding has changed a size. A value that became 0, Inf or NaN has changed the most. */
export function changeOfSize(given: number, stored: number): number {
  if (given === stored || Number.isNaN(given)) return 0;
  return stored > 0 && given < Infinity ? Math.abs(stored / given - 1) : Infinity;
}

/** Prints the given input and the stored one to six digits, or to as many more as tell them apart. */
function printInput(given: Dense, stored: Dense, index: number): string[] {
  const values = [given, stored].map((tensor) => valueAt(tensor, index));
  for (let digits = 6; digits <= MAX_DIGITS; digits++) {
    const texts = values.map((value) => printRounded(value, digits));
    if (texts[0] !== texts[1]) return texts;
  }
  // float16 prints 11.09375 as 11.09, which is too short for a reader who works out the true answer.
  const rounded = printRounded(values[1], 6);
  const shortest = printElement(stored, index);
  const text = rounded.length > shortest.length && !isInteger(stored.dtype) ? rounded : shortest;
  return [text, text];
}

/** This is the element of one input that a witness reads. */
export interface WitnessInput {
  name: string;
  dtype: Dtype;
  given: string;
  stored: string;
  givenSize: number;
  storedSize: number;
}

/** A witness is one element of an output, with what the sentences about its cause say of it. */
export interface Witness {
  element: number;
  flags: number;
  trueSize: number;
  /** The input that rounding has changed the most comes first. */
  inputs: WitnessInput[];
  params: Params;
}

export function findWitness({ call, given }: Assessment, assessed: AssessedOutput, element: number): Witness {
  const names = nameInputs(call);
  const inputs = assessed.sources(element).flatMap((source, index): WitnessInput[] => {
    const before = given.inputs[index];
    const after = call.inputs[index];
    if (source === null || !before || !after) return [];
    const [text, stored] = printInput(before, after, source);
    const sizes = { givenSize: sizeAt(before, source), storedSize: sizeAt(after, source) };
    return [{ name: names[index], dtype: after.dtype, given: text, stored, ...sizes }];
  });
  const at = accumulates(call)
    ? printCoordinates(assessed.output.shape, element)
    : inputs.map((input) => `${input.name} = ${input.given}`).join(', ');
  const changeOf = ({ givenSize, storedSize }: WitnessInput): number => changeOfSize(givenSize, storedSize);
  // Two infinite changes give NaN, which counts as a tie.
  inputs.sort((a, b) => changeOf(b) - changeOf(a) || 0);
  const params: Params = {
    operator: call.operator,
    at,
    name: inputs.at(0)?.name ?? names[0],
    inDtype: inputs.at(0)?.dtype ?? firstInput(call).dtype,
    stored: inputs.at(0)?.stored ?? '',
    outDtype: assessed.output.dtype,
    result: printElement(assessed.output, element),
    truth: printTruth(assessed, element, 6),
    ulp: printRounded(assessed.ulps[element]),
  };
  return {
    element,
    flags: assessed.flags[element],
    trueSize: sizeAt(assessed.truth, element),
    inputs,
    params,
  };
}
