import { linesOf, matricesOf } from '@aclnn-playground/shared/catalog/accumulating/axes';
import type { Call, TensorType } from '@aclnn-playground/shared/catalog/call';
import { accumulatingOf } from '@aclnn-playground/shared/catalog/operators';
import { type AnyCall, FORMULA } from '@aclnn-playground/shared/formula/formula';
import { inferResults } from '@aclnn-playground/shared/formula/infer';
import { listAlignedInputs } from '@aclnn-playground/shared/formula/reach';
import { coordinatesOf, rowMajorStrides, type Shape, sizeOf } from '@aclnn-playground/shared/tensor/shape';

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

/** An element of the left matrix picks the result's row, and one of the right its column. */
function moveInProduct(call: Call<TensorType>, input: number, index: number, element: number): number {
  const { rows, depth, columns } = matricesOf(call);
  const row = Math.floor(element / columns);
  if (input === 1) return row * columns + (index % columns);
  return (row - (row % rows) + (Math.floor(index / depth) % rows)) * columns + (element % columns);
}

/**
 * Returns an element of the result that reads `index` of the call's input, near the `present` one. It returns
 * undefined for an input that a formula adds up.
 */
export function findReader(
  call: AnyCall<TensorType>,
  input: number,
  index: number,
  present: number,
): number | undefined {
  const [{ shape }] = inferResults(call);
  const inputShape = call.inputs[input]?.shape;
  if (!inputShape) return undefined;
  if (listAlignedInputs(call).has(input)) return moveToIndex(shape, present, inputShape, index);
  if (call.operator === FORMULA) return undefined;
  const rules = accumulatingOf(call.operator);
  if (rules.kind !== 'matmul') return linesOf(rules, call).lineOf(index);
  return moveInProduct(call, input, index, present < sizeOf(shape) ? present : 0);
}
