import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { ScatterData } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { t } from '../../locales/i18n.ts';
import { escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { colourByError, type ErrorAxis } from '../../plots/scale-axis.ts';
import type { PlanePoint } from '../../workers/planes.ts';
import type { PlotData } from '../../workers/plot-data.ts';
import { positionOn } from '../../workers/scale.ts';
import type { Points } from '../../workers/thinning.ts';

export interface PlotStyle {
  palette: Palette;
  operator: string;
  /** There is one name for each target. */
  names: string[];
  active: number;
  errors: ErrorAxis;
}

type Series = PlotData['series'][number];
type Trace = Partial<ScatterData>;

const SPARSE = 64;

/** `customdata` starts with the target and the element, for a click. */
function trace(target: number, points: Points, position: (value: number) => number, hover: string): Trace {
  const { elements, at, x, y } = points;
  return {
    type: 'scatter',
    x: Array.from(at),
    y: Array.from(y, position),
    customdata: Array.from(elements, (element, i) => [target, element, x[i], y[i]]),
    hovertemplate: `#%{customdata[1]}  x = %{customdata[2]:.7~g}<br>${hover}<extra></extra>`,
    showlegend: false,
  };
}

export function valueTraces(
  { y, count }: PlotData,
  { target, output, expected }: Series,
  { palette, names, active }: PlotStyle,
): Trace[] {
  const position = (value: number): number => positionOn(y, value);
  const color = palette.targets[target];
  const mode = count <= SPARSE ? 'markers' : 'lines';
  const name = escapeForPlotly(names[target]);
  const own: Trace = {
    ...trace(target, output, position, `${name}: %{customdata[3]:.7~g}`),
    mode,
    line: { color, width: 1.5 },
    marker: { color, size: 6 },
  };
  if (target !== active) return [own];
  const grey = palette.reference;
  return [
    {
      ...trace(target, expected, position, ''),
      hovertemplate: undefined,
      hoverinfo: 'skip',
      mode,
      line: { color: grey, width: 6 },
      marker: { color: grey, size: 13 },
    },
    own,
  ];
}

/** `colourBar` says where the key of the errors' colours goes. */
export function planeTraces(
  { target, planes }: Series,
  { palette, active, errors }: PlotStyle,
  colourBar: { x: number; len: number },
): Trace[] {
  const plane = (points: PlanePoint[] = [], marker: Trace['marker'], axes: Trace): Trace => ({
    type: 'scatter',
    mode: 'markers',
    x: points.map(({ re }) => re),
    y: points.map(({ im }) => im),
    customdata: points.map(({ element }) => [target, element]),
    text: points.map(({ error }) => printError(errors.scale, error)),
    hovertemplate: `#%{customdata[1]}  (%{x:.5~g}, %{y:.5~g})<br>${t(`scale.axis.${errors.scale}`)}: %{text}<extra></extra>`,
    marker,
    showlegend: false,
    ...axes,
  });
  const results: Trace = { xaxis: 'x5', yaxis: 'y5' };
  const own = plane(planes?.output, { color: palette.targets[target], size: 4 }, results);
  if (target !== active) return [own];
  const colours = colourByError(errors);
  const byError: Trace['marker'] = {
    size: 6,
    color: planes?.input.map(({ error }) => errors.position(Number.isNaN(error) ? 0 : error)),
    ...colours,
    colorbar: { ...colours.colorbar, ...colourBar, y: 1, yanchor: 'top' },
  };
  return [
    plane(planes?.input, byError, { xaxis: 'x4', yaxis: 'y4' }),
    plane(planes?.expected, { color: palette.reference, size: 8 }, results),
    own,
  ];
}

export function errorTraces(
  { count }: PlotData,
  { target, error, wrong, alike }: Series,
  { palette, names, errors }: PlotStyle,
): Trace[] {
  const color = palette.targets[target];
  const name = escapeForPlotly(names[target]);
  const isSparse = count <= SPARSE;
  const figure = errors.scale === 'digits' ? '%{y:.1f}' : '%{customdata[3]:.3~g}';
  const measured: Trace = {
    ...trace(target, error, errors.position, `${name}<br>${t(`scale.axis.${errors.scale}`)}: ${figure}`),
    yaxis: 'y2',
    mode: 'markers',
    marker: { color, size: isSparse ? 7 : 3.5, opacity: 0.8 },
  };
  const mark = (points: Points, position: number, symbol: 'x-thin-open' | 'circle-open'): Trace => ({
    ...trace(target, points, () => position, `${name}: %{text}`),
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
