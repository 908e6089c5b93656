import type { ScatterData } from 'plotly.js';
import { t } from '../../locales/i18n.ts';
import { errorPosition, errorScale } from '../../plots/error-axis.ts';
import { escapeForPlotly, type Palette } from '../../plots/palette.ts';
import type { PlotData } from '../../workers/plot-data.ts';
import { positionOn } from '../../workers/scale.ts';
import { nonFiniteRow, type PlanePoint, type Points } from '../../workers/thinning.ts';

export interface PlotStyle {
  palette: Palette;
  operator: string;
  /** There is one name for each target. */
  names: string[];
  active: number;
  width: number;
}

type Series = PlotData['series'][number];
type Trace = Partial<ScatterData>;

const SPARSE = 64;
/** The strip for results that are not finite has these rows. */
export const KINDS = ['−Inf', '+Inf', 'NaN'];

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
  { target, output, reference }: Series,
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
      ...trace(target, reference, position, ''),
      hovertemplate: undefined,
      hoverinfo: 'skip',
      mode,
      line: { color: grey, width: 6 },
      marker: { color: grey, size: 13 },
    },
    own,
  ];
}

export function planeTraces(
  { target, planes }: Series,
  { palette, active }: PlotStyle,
  highest: number,
): Trace[] {
  const plane = (points: PlanePoint[] = [], marker: Trace['marker'], axes: Trace): Trace => ({
    type: 'scatter',
    mode: 'markers',
    x: points.map(({ re }) => re),
    y: points.map(({ im }) => im),
    customdata: points.map(({ element, ulp }) => [target, element, ulp]),
    hovertemplate: '#%{customdata[1]}  (%{x:.5~g}, %{y:.5~g})<br>%{customdata[2]:.3~g} ULP<extra></extra>',
    marker,
    showlegend: false,
    ...axes,
  });
  const results: Trace = { xaxis: 'x5', yaxis: 'y5' };
  const own = plane(planes?.output, { color: palette.targets[target], size: 4 }, results);
  if (target !== active) return [own];
  const scale = errorScale(highest);
  const byError: Trace['marker'] = {
    size: 6,
    color: planes?.input.map(({ ulp }) => errorPosition(Number.isNaN(ulp) ? 0 : ulp)),
    ...scale,
    colorbar: { ...scale.colorbar, x: 0.4, y: 1, yanchor: 'top', len: 0.55 },
  };
  return [
    plane(planes?.input, byError, { xaxis: 'x4', yaxis: 'y4' }),
    plane(planes?.reference, { color: palette.reference, size: 8 }, results),
    own,
  ];
}

export function errorTraces(
  { count }: PlotData,
  { target, error, nonFinite }: Series,
  { palette, names }: PlotStyle,
): Trace[] {
  const color = palette.targets[target];
  const name = escapeForPlotly(names[target]);
  const errors: Trace = {
    ...trace(target, error, errorPosition, `${name}: %{customdata[3]:.4~g} ULP`),
    yaxis: 'y2',
    mode: 'markers',
    marker: { color, size: count <= SPARSE ? 7 : 3.5, opacity: 0.8 },
  };
  if (nonFinite.y.length === 0) return [errors];
  const nonFinitePoints: Trace = {
    ...trace(target, nonFinite, nonFiniteRow, `${name}: %{text}`),
    text: nonFinite.mismatch.map((mismatch) => t(mismatch ? 'plot.disagrees' : 'plot.agrees')),
    yaxis: 'y3',
    mode: 'markers',
    marker: {
      color,
      size: 8,
      symbol: nonFinite.mismatch.map((mismatch) => (mismatch ? 'x' : 'circle-open')),
    },
  };
  return [errors, nonFinitePoints];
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
