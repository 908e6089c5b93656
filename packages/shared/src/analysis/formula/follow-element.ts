import { presentInputs } from '../../catalog/call.ts';
import type { FormulaCall } from '../../formula/formula.ts';
import { keepsElements } from '../../formula/reach.ts';
import { pickOperand } from '../../formula/step-call.ts';
import { countOf } from '../../numbers/codec.ts';
import { formatOf } from '../../numbers/dtypes.ts';
import { broadcastIndex } from '../../tensor/broadcast.ts';
import type { Dense } from '../../tensor/tensor.ts';
import { indexBeforeTranspose } from '../../tensor/transpose.ts';
import {
  computeTerms,
  findLargestTerms,
  listTermLines,
  readLine,
  readSizesOrValues,
} from '../accumulating/terms.ts';
import type { Analysis, StepScan } from '../observation.ts';
import { sizeAt } from '../witness.ts';

/** A path names one element of each input and each step, to stand for all those that one result is made from. */
export interface Path {
  inputs: number[];
  steps: number[];
}

/** A sum of no terms is followed into an empty tensor. */
function isBroken(tensor: Dense, index: number): boolean {
  return countOf(tensor) > 0 && !(sizeAt(tensor, index) < formatOf(tensor.dtype).max);
}

/** Returns the element of each operand that stands for those that a step's element reads. */
function followSum({ outputs: [{ sums, output }] }: Analysis, element: number): number[] {
  if (!sums) return [];
  const { call } = sums.sumCall;
  const own = call.inputs.map((input) =>
    keepsElements(call.operator) && input ? broadcastIndex(input.shape, output.shape, element) : 0,
  );
  if (keepsElements(call.operator) && !isBroken(output, element)) return own;
  const termLines = listTermLines(sums.sumCall, { output: 0, element });
  const values = termLines.map((line) => readSizesOrValues(readLine(presentInputs(call)[line.input], line)));
  const [largest] = findLargestTerms(computeTerms(call.operator, values), 1);
  return own.map((index, input) =>
    largest === undefined ? index : (termLines[input]?.elementAt(largest) ?? index),
  );
}

/**
 * Follows results back through the steps. A sum is followed to its largest term. A step that is read twice is
 * followed on the way that holds an overflow, if there is one.
 */
export function createPathFinder(
  call: FormulaCall<Dense>,
  outputs: readonly Dense[],
  { sums }: StepScan,
): (element: number) => Path {
  const { steps } = call.formula;
  const followed = steps.map(() => new Map<number, number[]>());
  function followOperands(step: number, element: number): number[] {
    const { operands, swaps } = steps[step];
    const shapes = operands.map((operand) => pickOperand(operand, call.inputs, outputs)?.shape ?? []);
    const sum = sums[step];
    if (!sum) return shapes.map((shape) => broadcastIndex(shape, outputs[step].shape, element));
    return followSum(sum, element).map((index, position) =>
      swaps?.[position] ? indexBeforeTranspose(shapes[position], index) : index,
    );
  }
  return (element) => {
    const path: Path = { inputs: [], steps: [] };
    path.steps[steps.length - 1] = element;
    for (let step = steps.length - 1; step >= 0; step--) {
      const at = path.steps[step];
      const indexes = followed[step].get(at) ?? followOperands(step, at);
      followed[step].set(at, indexes);
      for (const [position, operand] of steps[step].operands.entries()) {
        if (!('input' in operand || 'step' in operand)) continue;
        const [list, index] = 'input' in operand ? [path.inputs, operand.input] : [path.steps, operand.step];
        if (list[index] === undefined || isBroken(outputs[step], at)) list[index] = indexes[position];
      }
    }
    return path;
  };
}
