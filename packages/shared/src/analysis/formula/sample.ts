import { mapInputs } from '../../catalog/call.ts';
import { accumulates, FORMULA, type FormulaCall } from '../../formula/formula.ts';
import { findNeededLines } from '../../formula/reach.ts';
import { createStepCall } from '../../formula/step-call.ts';
import { allocate, countOf } from '../../numbers/codec.ts';
import type { Dtype } from '../../numbers/dtypes.ts';
import type { PaceOptions } from '../../pace.ts';
import { broadcastIndex } from '../../tensor/broadcast.ts';
import { type Dense, pickElements } from '../../tensor/tensor.ts';
import { analyse } from '../analyse.ts';
import type { Assessment } from '../assessment.ts';
import type { Analysis, OutputAnalysis } from '../observation.ts';
import { cutFormula, type Exact, evaluateElements, evaluateStep, readValues } from './exact-values.ts';
import { createPathFinder, type Path } from './follow-element.ts';

/** A sampled step is the analysis of the step alone, on the device's own operands. It has an entry for each element. */
export interface SampledStep extends Pick<OutputAnalysis, 'flags' | 'ulps' | 'reference'> {
  /** An element-wise step has its call on the sample here. Any other has its whole call. */
  analysis: Analysis;
  /** These are the sample's elements in the analysis. */
  elements: readonly number[];
}

/** A sample is a formula's run, cut down to some elements of its result. Each tensor has one value for each. */
export interface Sample {
  call: FormulaCall<Dense>;
  given: FormulaCall<Dense>;
  steps: Dense[];
  paths: Path[];
  /** The run has these tensors, of which the others are parts. */
  whole: Pick<Sample, 'call' | 'given' | 'steps'>;
  /** Computes the step `last` exactly, from the inputs and from the device's values of the `known` first steps. */
  evaluate(inputs: 'call' | 'given', known: number, last: number, precision: Dtype): Promise<Exact[]>;
  analyseStep(step: number): Promise<SampledStep>;
}

/** An empty tensor has no element to show, so it gives zeros. */
function gather(tensor: Dense, indexes: readonly number[]): Dense {
  const count = indexes.length;
  if (countOf(tensor) === 0) return { ...allocate(tensor.dtype, count), shape: [count] };
  return pickElements(tensor, count, (i) => indexes[i]);
}

export function takeSample(
  { call, given, origin, stepScan }: Assessment,
  outputs: readonly Dense[],
  elements: readonly number[],
  options: PaceOptions = {},
): Sample {
  if (call.operator !== FORMULA || given.operator !== FORMULA || !stepScan)
    throw new TypeError('Only a formula has steps.');
  const whole = { call, given, steps: [...outputs] };
  const paths = elements.map(createPathFinder(call, outputs, stepScan));
  const indexesOf = (step: number): number[] => paths.map((path) => path.steps[step]);
  const gatherInput = (tensor: Dense, input: number): Dense =>
    gather(
      tensor,
      paths.map((path) => path.inputs[input]),
    );
  const gathered = {
    call: mapInputs(call, gatherInput),
    given: mapInputs(given, gatherInput),
    steps: outputs.map((output, step) => gather(output, indexesOf(step))),
  };

  async function analyseStep(step: number): Promise<SampledStep> {
    const indexes = indexesOf(step);
    const sum = stepScan?.sums[step];
    if (sum) {
      const [{ flags, ulps, reference }] = sum.outputs;
      return {
        analysis: sum,
        elements: indexes,
        flags: Uint32Array.from(indexes, (index) => flags[index]),
        ulps: Float32Array.from(indexes, (index) => ulps[index]),
        reference: gather(reference, indexes),
      };
    }
    const stepCall = mapInputs(
      createStepCall(whole.call, whole.call.formula.steps[step], outputs),
      (operand): Dense =>
        gather(
          operand,
          indexes.map((index) => broadcastIndex(operand.shape, outputs[step].shape, index)),
        ),
    );
    const analysis = await analyse({ call: stepCall, origin, outputs: [gathered.steps[step]] });
    return { ...analysis.outputs[0], analysis, elements: [...indexes.keys()] };
  }

  const shared = { ...gathered, paths, whole, analyseStep };
  if (!accumulates(call)) {
    return {
      ...shared,
      evaluate: (inputs, known, last, precision) =>
        evaluateStep(gathered[inputs], gathered.steps.slice(0, known), last, precision),
    };
  }
  // A sum needs all its terms, so the whole tensors are kept, and only the lines that matter are computed.
  const wanted = new Uint8Array(countOf(outputs[outputs.length - 1]));
  for (const element of elements) wanted[element] = 1;
  const lines = findNeededLines(call, wanted);
  const paceOptions = { signal: options.signal, endTurn: options.endTurn };
  return {
    ...shared,
    async evaluate(inputs, known, last, precision) {
      if (countOf(outputs[last]) === 0) return readValues(gathered.steps[last]);
      const cut = cutFormula(whole[inputs], outputs.slice(0, known), last);
      return evaluateElements(cut, precision, indexesOf(last), lines, paceOptions);
    },
  };
}
