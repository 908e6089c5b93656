import { linesOf } from '@aclnn-playground/shared/catalog/accumulating/axes';
import { accumulatingOf } from '@aclnn-playground/shared/catalog/operators';
import { accumulates, asFormulaCall } from '@aclnn-playground/shared/formula/formula';
import { listTypedSteps } from '@aclnn-playground/shared/formula/step-call';
import { countOf } from '@aclnn-playground/shared/numbers/codec';
import { broadcastIndex } from '@aclnn-playground/shared/tensor/broadcast';
import { type Shape, sameShape, sizeOf } from '@aclnn-playground/shared/tensor/shape';
import type { Dense } from '@aclnn-playground/shared/tensor/tensor';
import { listNamedInputs, listVaryingInputs, type NamedInput } from './named-inputs.ts';
import { isPositionName, type PositionName } from './position-names.ts';
import type { Result } from './result.ts';

/** A plot axis gives each element of a result a value: that of an input, or a place in the result. */
export type PlotAxis = Pick<NamedInput, 'name' | 'given' | 'stored' | 'indexAt'>;

/** Returns the axis of the last scan that has the result's shape, and that runs over more than one element. */
export function findScanAxis({ call, shown }: Result): number | undefined {
  if (!accumulates(call)) return undefined;
  const scan = listTypedSteps(asFormulaCall(call)).findLast(
    (step) => step.call.operator === 'cumsum' && sameShape(step.output.shape, shown.output.shape),
  );
  const lines = scan && linesOf(accumulatingOf(scan.call.operator), scan.call);
  return lines && lines.length > 1 ? lines.axes[0] : undefined;
}

/** A column is a place on the last axis that is longer than 1. A row is a place on all the axes before that. */
function shapeOfPositions(result: Result, name: PositionName): Shape {
  const { shape } = result.shown.output;
  const last = shape.findLastIndex((length) => length > 1);
  const along = (name === '#position' ? findScanAxis(result) : undefined) ?? last;
  return shape.map((length, axis) => ((name === '#row' ? axis < last : axis === along) ? length : 1));
}

const positionAxes = new WeakMap<Result, Partial<Record<PositionName, PlotAxis>>>();

export function positionAxisOf(result: Result, name: PositionName): PlotAxis {
  const axes = positionAxes.get(result) ?? {};
  positionAxes.set(result, axes);
  if (axes[name]) return axes[name];
  const shape = shapeOfPositions(result, name);
  const places = new Int32Array(sizeOf(shape)).map((_, place) => place);
  const given: Dense = { dtype: 'int32', shape, bytes: new Uint8Array(places.buffer) };
  const indexAt = (element: number): number => broadcastIndex(shape, result.shown.output.shape, element);
  axes[name] = { name, given, stored: given, indexAt };
  return axes[name];
}

export const findPlotAxis = (result: Result, name: string): PlotAxis | undefined =>
  isPositionName(name)
    ? positionAxisOf(result, name)
    : listNamedInputs(result).find((input) => input.name === name);

/** Lists what the x axis can show, with the usual choice first. */
export function listPlotAxes(result: Result): PlotAxis[] {
  const inputs = listVaryingInputs(result);
  return accumulates(result.call) ? [positionAxisOf(result, '#position'), ...inputs] : inputs;
}

/** Says whether the results depend on this axis alone, so that a line may join them. */
export function isOnlyAxis(result: Result, { name, given }: PlotAxis): boolean {
  if (isPositionName(name)) return countOf(given) === result.shown.summary.count;
  return !accumulates(result.call) && listVaryingInputs(result).every((input) => input.name === name);
}
