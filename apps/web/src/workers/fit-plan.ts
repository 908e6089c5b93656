import type { TensorType } from '@aclnn-playground/shared/catalog/call';
import { withoutAxes } from '@aclnn-playground/shared/catalog/check';
import { accumulatingOf, isAccumulating } from '@aclnn-playground/shared/catalog/operators';
import { usualExtents } from '@aclnn-playground/shared/experiment/defaults';
import { type Computation, entryFor } from '@aclnn-playground/shared/experiment/experiment';
import { fitShapes } from '@aclnn-playground/shared/formula/fit-shapes';
import { asFormulaCall, type Formula } from '@aclnn-playground/shared/formula/formula';
import { parseFormula } from '@aclnn-playground/shared/formula/parse';
import type { Shape } from '@aclnn-playground/shared/tensor/shape';

/** An operator's tensor stays as it is while the user tries its axes. Only a norm's axes name lengths too. */
function readPlan({ steps, formula = '' }: Pick<Computation, 'steps' | 'formula'>): Formula {
  if (!steps) return parseFormula(formula);
  const [{ operator, operands, attributes }] = steps;
  const isNorm = isAccumulating(operator) && accumulatingOf(operator).kind === 'norm';
  const { formula: ofStep } = asFormulaCall({
    operator,
    inputs: operands.map((operand): TensorType | null => operand && { dtype: 'float32', shape: [] }),
    attributes: isNorm ? attributes : withoutAxes(operator, attributes),
    outDtype: null,
    inplace: false,
  });
  return { ...ofStep, inputs: operands.map((operand) => operand?.input ?? '') };
}

/** Chooses a shape for each input that is not `known`. It returns undefined for a plan without sums. */
export function fitPlan(
  plan: Pick<Computation, 'steps' | 'formula'>,
  known: Readonly<Record<string, Shape>>,
): Record<string, Shape> | undefined {
  const formula = readPlan(plan);
  const operators = formula.steps.map(({ operator }) => operator);
  if (!operators.some(isAccumulating)) return undefined;
  const given = formula.inputs.map((name) => entryFor(known, name));
  const shapes = fitShapes(formula, given, usualExtents(operators));
  return Object.fromEntries(formula.inputs.map((name, index) => [name, shapes[index]]));
}
