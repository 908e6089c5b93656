import { type ErrorScale, errorAt } from '@aclnn-playground/shared/analysis/scales';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type CurveData, curveData } from './curve-data.ts';
import { type MapData, mapData } from './map-data.ts';
import { listNamedInputs, listVaryingInputs } from './named-inputs.ts';
import type { Result } from './result.ts';
import { gridOf, positionOfPlace } from './result-grid.ts';
import type { Range } from './scale.ts';

export type Spread = 'auto' | 'linear' | 'log' | 'index';

export interface PlotRequest {
  scale: ErrorScale;
  spread: Spread;
  /** The x axis shows the input of this name. Without one, a grid is a heat map, and a curve takes the largest input. */
  against?: string;
  /** This target's inputs and shape decide the axes. */
  lead: number;
  /** The width is in pixels. */
  width: number;
  /** The user has zoomed into this part of the x axis, and of a heat map's y axis. */
  range?: Range;
  rangeUp?: Range;
}

export interface ResultOfTarget {
  target: number;
  result: Result;
}

export type PlotData = (CurveData | MapData) & {
  scale: ErrorScale;
  /** These are the names of the leading target's inputs. */
  names: string[];
  /** The x axis can show any of these inputs. */
  varying: string[];
  hasGrid: boolean;
};

/** A plot point says where one element is drawn. */
export interface PlotPoint {
  element: number;
  /** The element reads these values. On a side of a grid, `position` is the value's place on a heat map. */
  inputs: { name: string; value: number; position?: number }[];
  /** Digits are given as their relative error. */
  error: number;
}

export function pointOf(result: Result, element: number, scale: ErrorScale): PlotPoint {
  const sides = Object.values(gridOf(result) ?? {});
  const inputs = listNamedInputs(result).map(({ name, given, indexAt }) => {
    const index = indexAt(element);
    const side = sides.find(({ input }) => input.name === name);
    const position = side && positionOfPlace(side, side.order.indexOf(index));
    return { name, value: partsAt(given, index)[0], position };
  });
  return { element, inputs, error: errorAt(scale, result.shown, element) };
}

export async function plotData(series: ResultOfTarget[], request: PlotRequest): Promise<PlotData> {
  const { result: lead } = series.find(({ target }) => target === request.lead) ?? series[0];
  const varying = listVaryingInputs(lead);
  const chosen = varying.find(({ name }) => name === request.against);
  const [largest] = varying.toSorted((a, b) => countOf(b.stored) - countOf(a.stored));
  const grid = gridOf(lead);
  // The axis that the user chose and zoomed can be one that this target or formula does not have.
  const fitsRequest = chosen !== undefined || (grid !== undefined && request.against === undefined);
  const wanted: PlotRequest = fitsRequest
    ? request
    : { ...request, spread: request.against ? 'auto' : request.spread, range: undefined, rangeUp: undefined };
  return {
    ...(grid && !chosen
      ? mapData(series, lead, grid, wanted)
      : await curveData(series, lead, chosen ?? largest, wanted)),
    scale: request.scale,
    names: listNamedInputs(lead).map(({ name }) => name),
    varying: varying.map(({ name }) => name),
    hasGrid: grid !== undefined,
  };
}
