import { explain } from '@aclnn-playground/shared/analysis/explain';
import type { Explanation } from '@aclnn-playground/shared/analysis/explanation';
import { RESULT_KINDS, type ResultKind } from '@aclnn-playground/shared/analysis/faults';
import { singleSources } from '@aclnn-playground/shared/analysis/observation';
import { printTruth } from '@aclnn-playground/shared/analysis/print-truth';
import { type ErrorScale, figuresAt } from '@aclnn-playground/shared/analysis/scales';
import { firstInput } from '@aclnn-playground/shared/catalog/call';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printExact } from '@aclnn-playground/shared/numbers/print';
import { type Value, valueAt } from '@aclnn-playground/shared/numbers/value';
import { coordinatesOf } from '@aclnn-playground/shared/tensor/shape';
import { type Dense, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import { printGiven } from './print-given.ts';
import type { Result } from './result.ts';

export interface BitPattern {
  dtype: Dtype;
  text: string;
  bits: string[];
}

export interface Inspection extends Explanation {
  element: number;
  coordinates: number[];
  /** The cell is the input element's index in the storage, which is what an edit names. */
  cell: number;
  typed: string;
  stored: string;
  input: BitPattern;
  reference: BitPattern;
  output: BitPattern;
  truth: string;
  kind: ResultKind;
  errors: Record<ErrorScale, number>;
}

const patternAt = (tensor: Dense, index: number): BitPattern => ({
  dtype: tensor.dtype,
  text: printElement(tensor, index),
  bits: hexAt(tensor, index),
});

/** Describes one element of the shown output, with the element of the first input that it reads. */
export async function inspect(result: Result, element: number): Promise<Inspection> {
  const { call, given, analysis, shown } = result;
  function typedAt(input: number, index: number): Value {
    const tensor = call.inputs[input];
    const source = given[input];
    return tensor && source ? source.typed(tensor.dtype)(storageIndex(tensor, index)) : Number.NaN;
  }
  const input = firstInput(analysis.call);
  const index = singleSources(shown, element)[0] ?? 0;
  const cell = storageIndex(firstInput(call), index);
  const source = given[0]?.cells([cell], input.dtype)[0];
  return {
    ...(await explain(analysis, { output: 0, element }, typedAt)),
    element,
    coordinates: coordinatesOf(shown.output.shape, element),
    cell,
    typed: source?.edited ? source.text : printGiven(result, index),
    stored: printExact(valueAt(input, index)),
    input: patternAt(input, index),
    reference: patternAt(shown.reference, element),
    output: patternAt(shown.output, element),
    truth: printTruth(shown, element),
    kind: RESULT_KINDS[shown.kinds[element]],
    errors: figuresAt(shown, element),
  };
}
