import { coordinatesOf, rowMajorStrides, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import { callRecipe } from '../calls.ts';
import type { SetupEdit } from '../editor.ts';
import { type Filter, selectedTarget } from '../setup.ts';

export const selectTarget =
  (target: number): SetupEdit =>
  (setup) => ({ ...setup, target });

export const selectElement =
  (element: number | undefined, target?: number): SetupEdit =>
  (setup) => ({ ...setup, element, target: target ?? setup.target });

/** Returns the element of the result that reads `index` of an input. It stays put on the axes that the input lacks. */
function moveToIndex(shape: Shape, element: number, inputShape: Shape, index: number): number {
  const added = shape.length - inputShape.length;
  const wanted = coordinatesOf(inputShape, index);
  const present = coordinatesOf(shape, element < sizeOf(shape) ? element : 0);
  const coordinates = present.map((coordinate, axis) =>
    inputShape[axis - added] === shape[axis] ? wanted[axis - added] : coordinate,
  );
  return rowMajorStrides(shape).reduce((sum, stride, axis) => sum + stride * coordinates[axis], 0);
}

/** `cell` is an index in the input's storage. A cell outside the view has no element, so the selection stays. */
export const selectCell =
  (input: string, cell: number): SetupEdit =>
  async (setup, { readInput, analyst }) => {
    const { key, view } = await readInput(setup.experiment.inputs[input]);
    const index = await analyst.elementAt(key, cell);
    if (index < 0) return setup;
    if (Object.keys(setup.experiment.inputs).length === 1) return { ...setup, element: index };
    const recipe = callRecipe(setup.experiment, selectedTarget(setup));
    // Inputs that do not broadcast have no result, and the answer says so.
    const result = await analyst.inferResult(recipe).catch(() => undefined);
    if (!result) return setup;
    return { ...setup, element: moveToIndex(result.shape, setup.element ?? 0, view.shape, index) };
  };

export const setFilter =
  (filter: Filter | undefined): SetupEdit =>
  (setup) => ({ ...setup, filter });

export const filterTarget =
  (target: number, filter: Filter): SetupEdit =>
  (setup) => ({ ...setup, target, filter });
