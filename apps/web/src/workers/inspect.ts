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
import { listOutputs } from '@aclnn-playground/shared/catalog/operator';
import { isElementwise, OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type AnyCall, FORMULA } from '@aclnn-playground/shared/formula/formula';
import { createStepCall } from '@aclnn-playground/shared/formula/step-call';
import { hexAt } from '@aclnn-playground/shared/numbers/bits';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printElement, printExact, printValue } from '@aclnn-playground/shared/numbers/print';
import { type Value, valueAt } from '@aclnn-playground/shared/numbers/value';
import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { coordinatesOf } from '@aclnn-playground/shared/tensor/shape';
import { type Dense, storageIndex } from '@aclnn-playground/shared/tensor/tensor';
import { listAllInputs, listNamedInputs, type NamedInput, printGiven } from './named-inputs.ts';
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

/** A norm also returns statistics, with one value for the element's line. */
export interface InspectedStatistic {
  name: string;
  output: string;
  reference: string;
}

export interface Inspection extends Explanation {
  element: number;
  coordinates: number[];
  inputs: InspectedInput[];
  /** The names are in the order of the call's inputs, which the lines of `sum` count. */
  inputNames: string[];
  statistics: InspectedStatistic[];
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

function inspectInput(input: NamedInput, index: number): InspectedInput {
  const { name, stored, source } = input;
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

function listStatistics({ call, analysis, shown }: Result, element: number): InspectedStatistic[] {
  if (call.operator === FORMULA) return [];
  const parameters = listOutputs(OPERATORS[call.operator]);
  return analysis.outputs.slice(1).map(({ output, reference }, index) => {
    const { name, torchName = name } = parameters[index + 1];
    const line = broadcastIndex(output.shape, shown.output.shape, element);
    return { name: torchName, output: printElement(output, line), reference: printElement(reference, line) };
  });
}

/** A trace has picked one element of each input, also of those that a sum reads whole. */
function inspectInputs(result: Result, element: number, trace?: Trace): InspectedInput[] {
  if (!trace) return listNamedInputs(result).map((input) => inspectInput(input, input.indexAt(element)));
  return listAllInputs(result).flatMap((input, position) =>
    countOf(input.stored) > 0 ? inspectInput(input, trace.inputs[position].index) : [],
  );
}

/** Describes one element of the shown output, with the element of each input that it reads. */
export async function inspect(result: Result, element: number): Promise<Inspection> {
  const { call, given, analysis, shown } = result;
  function typedAt(input: number, index: number): Value {
    const tensor = call.inputs[input];
    const source = given[input];
    return tensor && source ? source.typed(tensor.dtype)(storageIndex(tensor, index)) : Number.NaN;
  }
  const trace = await traceElement(analysis, element);
  return {
    ...(await explain(analysis, { output: 0, element }, typedAt)),
    element,
    coordinates: coordinatesOf(shown.output.shape, element),
    inputs: inspectInputs(result, element, trace),
    inputNames: result.inputNames,
    statistics: listStatistics(result, element),
    scalars: listScalars(call, analysis.origin),
    stepScalars: listStepScalars(analysis),
    reference: patternAt(shown.reference, element),
    output: patternAt(shown.output, element),
    truth: printTruth(shown, element),
    kind: RESULT_KINDS[shown.kinds[element]],
    errors: figuresAt(shown, element),
    trace,
  };
}
