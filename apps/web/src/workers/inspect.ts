import type { Assessment } from '@aclnn-playground/shared/analysis/assessment';
import { explain } from '@aclnn-playground/shared/analysis/explain';
import type { Explanation } from '@aclnn-playground/shared/analysis/explanation';
import { RESULT_KINDS, type ResultKind } from '@aclnn-playground/shared/analysis/faults';
import type { Trace } from '@aclnn-playground/shared/analysis/formula/findings';
import { traceElement } from '@aclnn-playground/shared/analysis/formula/trace';
import { printTruth } from '@aclnn-playground/shared/analysis/print-truth';
import { type ErrorScale, figuresAt } from '@aclnn-playground/shared/analysis/scales';
import type { TensorType } from '@aclnn-playground/shared/catalog/call';
import { listHostCasts } from '@aclnn-playground/shared/catalog/elementwise/casts';
import { isElementwise } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type AnyCall, FORMULA } from '@aclnn-playground/shared/formula/formula';
import { createStepCall } from '@aclnn-playground/shared/formula/step-call';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printExact, printValue } from '@aclnn-playground/shared/numbers/print';
import { type Value, valueAt } from '@aclnn-playground/shared/numbers/value';
import { coordinatesOf } from '@aclnn-playground/shared/tensor/shape';
import { type Dense, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import { listNamedInputs, type NamedInput, printGiven } from './named-inputs.ts';
import type { Result } from './result.ts';

export interface BitPattern {
  dtype: Dtype;
  text: string;
  bits: string[];
}

/** This is the element of one input that the inspected element reads. */
export interface InspectedInput extends BitPattern {
  name: string;
  /** The cell is the element's index in the storage, which is what an edit names. */
  cell: number;
  typed: string;
  /** This text has every digit of the stored value. */
  stored: string;
}

export interface InspectedScalar {
  name: string;
  given: string;
  /** The kernel gets this value, in `dtype`. */
  used: string;
  dtype: Dtype;
}

export interface Inspection extends Explanation {
  element: number;
  coordinates: number[];
  inputs: InspectedInput[];
  scalars: InspectedScalar[];
  reference: BitPattern;
  output: BitPattern;
  truth: string;
  kind: ResultKind;
  errors: Record<ErrorScale, number>;
  /** Only a formula that ran on a device has a trace, and a list of scalars for each step. */
  trace?: Trace;
  stepScalars: InspectedScalar[][];
}

const patternAt = (tensor: Dense, index: number): BitPattern => ({
  dtype: tensor.dtype,
  text: printElement(tensor, index),
  bits: hexAt(tensor, index),
});

function inspectInput(input: NamedInput, element: number): InspectedInput {
  const { name, stored, source } = input;
  const index = input.indexAt(element);
  const cell = input.cellAt(index);
  const [{ edited, text }] = source.cells([cell], stored.dtype);
  return {
    ...patternAt(stored, index),
    name,
    cell,
    typed: edited ? text : printGiven(input, index),
    stored: printExact(valueAt(stored, index)),
  };
}

/** An alpha of 1 multiplies nothing, so it is left out. */
function listScalars(call: AnyCall<TensorType>, { product }: Origin): InspectedScalar[] {
  if (!isElementwise(call.operator)) return [];
  return listHostCasts(call.operator, call, product)
    .scalars.filter(({ name, given }) => name !== 'alpha' || Number(given) !== 1)
    .map(({ name, given, used, dtype }) => ({
      name,
      given: printValue(given),
      used: printValue(used),
      dtype,
    }));
}

function listStepScalars({ call, origin, formula }: Assessment): InspectedScalar[][] {
  if (call.operator !== FORMULA || !formula) return [];
  return call.formula.steps.map((step) => listScalars(createStepCall(call, step, formula.outputs), origin));
}

/** Describes one element of the shown output, with the element of each input that it reads. */
export async function inspect(result: Result, element: number): Promise<Inspection> {
  const { call, given, analysis, shown } = result;
  function typedAt(input: number, index: number): Value {
    const tensor = call.inputs[input];
    const source = given[input];
    return tensor && source ? source.typed(tensor.dtype)(storageIndex(tensor, index)) : Number.NaN;
  }
  return {
    ...(await explain(analysis, { output: 0, element }, typedAt)),
    element,
    coordinates: coordinatesOf(shown.output.shape, element),
    inputs: listNamedInputs(result).map((input) => inspectInput(input, element)),
    scalars: listScalars(call, analysis.origin),
    stepScalars: listStepScalars(analysis),
    reference: patternAt(shown.reference, element),
    output: patternAt(shown.output, element),
    truth: printTruth(shown, element),
    kind: RESULT_KINDS[shown.kinds[element]],
    errors: figuresAt(shown, element),
    trace: await traceElement(analysis, element),
  };
}
