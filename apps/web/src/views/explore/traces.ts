import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { ScatterData, Shape } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { t } from '../../locales/i18n.ts';
import { escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { colourByError, type ErrorAxis } from '../../plots/scale-axis.ts';
import type { CurveData, CurveSeries } from '../../workers/curve-data.ts';
import type { PlanePoint } from '../../workers/planes.ts';
import { positionOn, type Range, type Scale, ticksOf } from '../../workers/scale.ts';
import type { Points } from '../../workers/thinning.ts';
import { nameAxis } from './axis-name.ts';

export interface PlotStyle {
  palette: Palette;
  /** There is one name for each target. */
  names: string[];
  active: number;
  errors: ErrorAxis;
  truths: Truths;
}

/** These targets have their true answers drawn, each in the colour given. */
export type Truths = Map<number, string>;

type Trace = Partial<ScatterData>;

const SPARSE = 64;

/** `customdata` starts with the target and the element, for a click. */
function trace(
  { against }: CurveData,
  target: number,
  points: Points,
  position: (value: number) => number,
  hover: string,
): Trace {
  const { elements, at, x, y } = points;
  return {
    type: 'scatter',
    x: Array.from(at),
    y: Array.from(y, position),
    customdata: Array.from(elements, (element, i) => [target, element, x[i], y[i]]),
    hovertemplate: `#%{customdata[1]}  ${escapeForPlotly(nameAxis(against))} = %{customdata[2]:.7~g}<br>${hover}<extra></extra>`,
    showlegend: false,
  };
}

/** Targets that agree share one true answer. The active target's is grey, and any other has its target's tint. */
export function listTruths({ series }: CurveData, active: number, palette: Palette): Truths {
  const activeTruth = series.find(({ target }) => target === active)?.sameTruthAs;
  const others = series.filter(({ target, sameTruthAs }) => target === sameTruthAs && target !== activeTruth);
  const tints = others.map(({ target }): [number, string] => [target, `${palette.targets[target]}55`]);
  return new Map([[active, palette.reference], ...tints]);
}

function drawValues(data: CurveData, { target, isCurve }: CurveSeries, points: Points, hover: string): Trace {
  return {
    ...trace(data, target, points, (value) => positionOn(data.y, value), hover),
    mode: isCurve && data.count > SPARSE ? 'lines' : 'markers',
  };
}

export function truthTraces(data: CurveData, series: CurveSeries, { truths }: PlotStyle): Trace[] {
  const color = truths.get(series.target);
  if (!color) return [];
  return [
    {
      ...drawValues(data, series, series.expected, ''),
      hovertemplate: undefined,
      hoverinfo: 'skip',
      line: { color, width: 6 },
      marker: { color, size: data.count > SPARSE ? 7 : 13 },
    },
  ];
}

export function valueTraces(data: CurveData, series: CurveSeries, { palette, names }: PlotStyle): Trace[] {
  const { target, output } = series;
  const color = palette.targets[target];
  return [
    {
      ...drawValues(data, series, output, `${escapeForPlotly(names[target])}: %{customdata[3]:.7~g}`),
      line: { color, width: 1.5 },
      marker: { color, size: data.count > SPARSE ? 3 : 6 },
    },
  ];
}

/** A bool has only two values to mark. */
export function resultTicks(dtypes: readonly Dtype[], scale: Scale, range: Range, most: number) {
  const areBools = dtypes.every((dtype) => dtype === 'bool');
  return areBools ? { tickvals: [0, 1], ticktext: ['0', '1'] } : ticksOf(scale, range, most);
}

/** The ring's size is in pixels, so it stays round at any zoom. */
export const ringAt = (x: number, y: number, radius: number): Partial<Shape> => ({
  type: 'circle',
  xsizemode: 'pixel',
  ysizemode: 'pixel',
  xanchor: x,
  yanchor: y,
  x0: -radius,
  x1: radius,
  y0: -radius,
  y1: radius,
});

function planeTrace(target: number, points: PlanePoint[] = [], { scale }: ErrorAxis, look: Trace): Trace {
  return {
    type: 'scatter',
    mode: 'markers',
    x: points.map(({ re }) => re),
    y: points.map(({ im }) => im),
    customdata: points.map(({ element }) => [target, element]),
    text: points.map(({ error }) => printError(scale, error)),
    hovertemplate: `#%{customdata[1]}  (%{x:.5~g}, %{y:.5~g})<br>${t(`scale.axis.${scale}`)}: %{text}<extra></extra>`,
    showlegend: false,
    xaxis: 'x5',
    yaxis: 'y5',
    ...look,
  };
}

export function truthPlaneTraces({ target, planes }: CurveSeries, { truths, errors }: PlotStyle): Trace[] {
  const color = truths.get(target);
  return color ? [planeTrace(target, planes?.expected, errors, { marker: { color, size: 8 } })] : [];
}

/** `colourBar` says where the key of the errors' colours goes. */
export function planeTraces(
  { target, planes }: CurveSeries,
  { palette, active, errors }: PlotStyle,
  colourBar: { x: number; len: number },
): Trace[] {
  const own = planeTrace(target, planes?.output, errors, {
    marker: { color: palette.targets[target], size: 4 },
  });
  if (target !== active) return [own];
  const colours = colourByError(errors);
  const marker: Trace['marker'] = {
    size: 6,
    color: planes?.input.map(({ error }) => errors.position(Number.isNaN(error) ? 0 : error)),
    ...colours,
    colorbar: { ...colours.colorbar, ...colourBar, y: 1, yanchor: 'top' },
  };
  return [planeTrace(target, planes?.input, errors, { marker, xaxis: 'x4', yaxis: 'y4' }), own];
}

export function errorTraces(
  data: CurveData,
  { target, error, wrong, alike }: CurveSeries,
  { palette, names, errors }: PlotStyle,
): Trace[] {
  const color = palette.targets[target];
  const name = escapeForPlotly(names[target]);
  const isSparse = data.count <= SPARSE;
  const figure = errors.scale === 'digits' ? '%{y:.1f}' : '%{customdata[3]:.3~g}';
  const measured: Trace = {
    ...trace(
      data,
      target,
      error,
      errors.position,
      `${name}<br>${t(`scale.axis.${errors.scale}`)}: ${figure}`,
    ),
    yaxis: 'y2',
    mode: 'markers',
    marker: { color, size: isSparse ? 7 : 3.5, opacity: 0.8 },
  };
  const mark = (points: Points, position: number, symbol: 'x-thin-open' | 'circle-open'): Trace => ({
    ...trace(data, target, points, () => position, `${name}: %{text}`),
    text: Array.from(points.y, (result) => printRounded(result, 7)),
    yaxis: 'y2',
    mode: 'markers',
    marker: { color, symbol, size: isSparse ? 9 : 6, line: { width: 1.5 } },
  });
  const marks = [mark(wrong, errors.worst, 'x-thin-open'), mark(alike, errors.best, 'circle-open')];
  return [measured, ...marks.filter(({ x }) => x?.length)];
}

/** A trace without points still gets its line in the legend. */
export const legendEntry = (name: string, color: string): Trace => ({
  type: 'scatter',
  mode: 'lines',
  x: [null],
  y: [null],
  yaxis: 'y2',
  name: escapeForPlotly(name),
  line: { color },
});
