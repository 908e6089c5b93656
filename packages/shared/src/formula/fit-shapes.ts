import { findNormalizedShape } from '../catalog/accumulating/axes.ts';
import { AUTO, parseAxes } from '../catalog/attributes.ts';
import type { TensorType } from '../catalog/call.ts';
import { accumulatingOf, isAccumulating, OPERATORS } from '../catalog/operators.ts';
import { InputError } from '../messages/phrase.ts';
import { type Shape, sizeOf } from '../tensor/shape.ts';
import { swapLastAxes } from '../tensor/transpose.ts';
import type { Formula, FormulaStep } from './formula.ts';
import { createStepCall, pickOperand } from './step-call.ts';

/** Inputs of these sizes give about `rows` sums, of `length` terms each. */
export interface Extents {
  rows: number;
  length: number;
}

/** Returns the shape that a norm has been told to normalise. */
export function findWrittenShape({ attributes, gammaShape }: FormulaStep): Shape | undefined {
  const { normalizedShape = AUTO } = attributes;
  return normalizedShape === AUTO ? gammaShape : findNormalizedShape({ inputs: [], attributes });
}

function listNamedAxes({ attributes: { dim, dims }, swaps = [] }: FormulaStep): number[] {
  return [...parseAxes(dim ?? dims ?? ''), ...swaps.flatMap((swap) => swap ?? [])];
}

/** The shape has every axis that a step names, and the length on the first axis that is summed. */
function chooseMainShape({ steps }: Formula, { rows, length }: Extents): Shape {
  const written = steps.map(findWrittenShape).find(Boolean);
  if (written) return [rows, ...written];
  const rank = Math.max(2, ...steps.flatMap(listNamedAxes).map((axis) => (axis < 0 ? -axis : axis + 1)));
  const first = steps.find(({ operator }) => isAccumulating(operator));
  const [axis = -1] = first && first.operator !== 'matmul' ? listNamedAxes(first) : [];
  const shape = Array<number>(Math.min(rank, 8)).fill(1);
  const summed = axis < 0 ? axis + shape.length : axis;
  shape[summed === shape.length - 1 ? summed - 1 : shape.length - 1] = rows;
  return shape.map((other, index) => (index === summed ? length : other));
}

/** `shapes` has those of the step's operands that are known, as the step sees them. */
function fitOperand(
  step: FormulaStep,
  position: number,
  shapes: (Shape | undefined)[],
  main: Shape,
  rows: number,
) {
  const [first, second] = shapes;
  if (step.operator === 'matmul') {
    const batch = main.slice(0, -2);
    if (position === 1) return [...batch, first?.at(-1) ?? 1, rows];
    return second ? [...batch, rows, second.at(-2) ?? second.at(0) ?? 1] : main;
  }
  if (!isAccumulating(step.operator)) return shapes.find((shape) => shape && sizeOf(shape) > 1) ?? main;
  if (accumulatingOf(step.operator).kind !== 'norm') return main;
  const normalized = findWrittenShape(step) ?? shapes.slice(1).find(Boolean);
  if (position > 0) return normalized ?? first?.slice(-1) ?? [];
  return normalized ? [rows, ...normalized] : main;
}

/** Chooses a shape for each input that has none in `known`, so that it fits the step that first uses it. */
export function fitShapes(
  formula: Formula,
  known: readonly (Shape | undefined)[],
  extents: Extents,
): Shape[] {
  const main = chooseMainShape(formula, extents);
  const typeOf = (shape: Shape): TensorType => ({ dtype: 'float32', shape });
  const inputs = formula.inputs.map((_, index) => (known[index] ? typeOf(known[index]) : null));
  const outputs: TensorType[] = [];
  for (const step of formula.steps) {
    const orient = (shape: Shape, position: number): Shape =>
      step.swaps?.[position] ? swapLastAxes(shape) : shape;
    for (const [position, operand] of step.operands.entries()) {
      if (!('input' in operand) || inputs[operand.input]) continue;
      const shapes = step.operands.map((other, index) => {
        const type = pickOperand(other, inputs, outputs);
        return type ? orient(type.shape, index) : undefined;
      });
      inputs[operand.input] = typeOf(
        orient(fitOperand(step, position, shapes, main, extents.rows), position),
      );
    }
    try {
      outputs.push(OPERATORS[step.operator].infer(createStepCall({ inputs }, step, outputs)).outputs[0]);
    } catch (error) {
      // The known shapes do not fit the step, and running it says why.
      if (!(error instanceof InputError)) throw error;
      outputs.push(typeOf(main));
    }
  }
  return inputs.map((input) => input?.shape ?? main);
}
