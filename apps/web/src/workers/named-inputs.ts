import { isGenerator } from '@aclnn-playground/shared/experiment/experiment';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import { printElement, printRounded } from '@aclnn-playground/shared/numbers/print';
import { valueAt } from '@aclnn-playground/shared/numbers/value';
import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { type Dense, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import type { InputTensor } from './input-tensor.ts';
import type { Result } from './result.ts';

/** A named input is one input of a result, in each form that the views need. */
export interface NamedInput {
  name: string;
  /** The values are those of the user, before they were rounded to the dtype. */
  given: Dense;
  stored: Dense;
  source: InputTensor;
  /** Returns the index of the input's element that an element of the result reads. */
  indexAt(element: number): number;
  /** Returns the place in the storage of one of the input's elements. An edit names that place. */
  cellAt(index: number): number;
}

/** An input that a call takes twice is listed once. `indexAt` suits only those that `listNamedInputs` gives. */
export function listAllInputs({ call, given, inputNames, analysis, shown }: Result): NamedInput[] {
  return inputNames.flatMap((name, position): NamedInput[] => {
    const view = call.inputs[position];
    const source = given[position];
    const stored = analysis.call.inputs[position];
    const asGiven = analysis.given.inputs[position];
    if (!name || !view || !source || !stored || !asGiven || inputNames.indexOf(name) < position) return [];
    return [
      {
        name,
        given: asGiven,
        stored,
        source,
        indexAt: (element) => broadcastIndex(stored.shape, shown.output.shape, element),
        cellAt: (index) => storageIndex(view, index),
      },
    ];
  });
}

/** Lists the inputs in which each element of the result has an element of its own. */
export const listNamedInputs = (result: Result): NamedInput[] =>
  listAllInputs(result).filter(({ name }) => result.report.alignedNames.includes(name));

/** Lists the inputs that have more than one value. A result of one element has none, so it gives them all. */
export function listVaryingInputs(result: Result): NamedInput[] {
  const inputs = listNamedInputs(result);
  const varying = inputs.filter(({ stored }) => countOf(stored) > 1);
  return varying.length > 0 ? varying : inputs;
}

/** A generator's 0.9781199999999999 reads as 0.97812 at this many digits. */
const GENERATED_DIGITS = 14;

/** Prints an input's element as it was given. A narrower dtype cannot feel a generator's last digits. */
export function printGiven({ given, stored, source }: NamedInput, index: number): string {
  return isGenerator(source.spec.source) && given.dtype !== stored.dtype
    ? printRounded(valueAt(given, index), GENERATED_DIGITS)
    : printElement(given, index);
}
