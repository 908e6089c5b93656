import { type ErrorScale, errorAt } from '@aclnn-playground/shared/analysis/scales';
import { accumulates } from '@aclnn-playground/shared/formula/formula';
import { countOf, partsAt } from '@aclnn-playground/shared/numbers/codec';
import { type CurveData, curveData } from './curve-data.ts';
import { type MapData, mapData } from './map-data.ts';
import { listAllInputs, listNamedInputs } from './named-inputs.ts';
import { findScanAxis, listPlotAxes, positionAxisOf } from './plot-axes.ts';
import { GRID, POSITION_NAMES } from './position-names.ts';
import type { Result } from './result.ts';
import { gridOf, positionOfPlace } from './result-grid.ts';
import type { Range } from './scale.ts';

export type Spread = 'auto' | 'linear' | 'log' | 'index';

export interface PlotRequest {
  scale: ErrorScale;
  spread: Spread;
  /** The x axis shows what has this name, and `GRID` asks for a heat map. Without one, the result decides. */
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
  /** The x axis can show any of these. */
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
  const positions = accumulates(result.call)
    ? POSITION_NAMES.map((name) => positionAxisOf(result, name))
    : [];
  const inputs = [...listNamedInputs(result), ...positions].map(({ name, given, indexAt }) => {
    const index = indexAt(element);
    const side = sides.find(({ input }) => input.name === name);
    const position = side && positionOfPlace(side, side.order.indexOf(index));
    return { name, value: partsAt(given, index)[0], position };
  });
  return { element, inputs, error: errorAt(scale, result.shown, element) };
}

export async function plotData(series: ResultOfTarget[], request: PlotRequest): Promise<PlotData> {
  const { result: lead } = series.find(({ target }) => target === request.lead) ?? series[0];
  const varying = listPlotAxes(lead);
  const grid = gridOf(lead);
  const [largest] = varying.toSorted((a, b) => countOf(b.stored) - countOf(a.stored));
  const usual = accumulates(lead.call) ? varying[0] : largest;
  const chosen = varying.find(({ name }) => name === request.against);
  // A scan's error grows along its axis, which a curve shows better than colours do.
  const isMap =
    grid !== undefined && !chosen && (request.against === GRID || findScanAxis(lead) === undefined);
  // The axis that the user chose and zoomed can be one that this target or formula does not have.
  const fitsRequest = chosen !== undefined || (isMap && (request.against ?? GRID) === GRID);
  const wanted: PlotRequest = fitsRequest
    ? request
    : { ...request, spread: request.against ? 'auto' : request.spread, range: undefined, rangeUp: undefined };
  return {
    ...(isMap ? mapData(series, lead, grid, wanted) : await curveData(series, lead, chosen ?? usual, wanted)),
    scale: request.scale,
    names: listAllInputs(lead).map(({ name }) => name),
    varying: varying.map(({ name }) => name),
    hasGrid: grid !== undefined,
  };
}
