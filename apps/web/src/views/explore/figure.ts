import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import type { Data, Layout } from 'plotly.js';
import { shortenNumber } from '../../components/shorten-number.ts';
import { resultName } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';
import { errorAxis, errorPosition, panelTitle } from '../../plots/error-axis.ts';
import { baseAxis, baseLayout, type Palette } from '../../plots/palette.ts';
import type { Figure } from '../../plots/plot.tsx';
import { type ResultSet, reportOf } from '../../state/results.ts';
import type { PlotSeries } from '../../workers/analyst.ts';
import type { PlotData, PlotPoint } from '../../workers/plot-data.ts';
import { positionOn, ticksOf } from '../../workers/scale.ts';
import { errorTraces, KINDS, legendEntry, type PlotStyle, planeTraces, valueTraces } from './traces.ts';

/** Gives the top of the error panel, the top of the strip for NaN and Inf, and the bottom of the values' panel. */
function panelEdges(complex: boolean, strip: boolean): [number, number, number] {
  if (complex) return strip ? [0.24, 0.41, 0.54] : [0.33, 0, 0.47];
  return strip ? [0.38, 0.56, 0.63] : [0.46, 0, 0.55];
}

function figureOf(data: PlotData, style: PlotStyle): Figure {
  const { palette, operator, names, width } = style;
  const { series, complex, labels, spread, range } = data;
  const highest = series.reduce(
    (most, { error }) => error.y.reduce((top, y) => Math.max(top, errorPosition(y)), most),
    -1,
  );
  const strip = series.some(({ nonFinite }) => nonFinite.y.length > 0);
  const [errorTop, stripTop, valueBottom] = panelEdges(complex, strip);
  const errors = errorAxis(palette, 'y2', highest);
  const positions = series.flatMap(({ output, reference }) =>
    [...output.y, ...reference.y].map((y) => positionOn(data.y, y)),
  );
  const valueRange: [number, number] = [Math.min(0, ...positions), Math.max(0, ...positions)];
  const axis = baseAxis(palette);

  const values: Partial<Layout> = complex
    ? {
        xaxis4: {
          ...axis,
          domain: [0, 0.4],
          anchor: 'y4',
          zeroline: true,
          zerolinecolor: palette.reference,
          fixedrange: true,
        },
        yaxis4: {
          ...axis,
          domain: [valueBottom, 1],
          anchor: 'x4',
          zeroline: true,
          zerolinecolor: palette.reference,
          fixedrange: true,
        },
        xaxis5: { ...axis, domain: [0.6, 1], anchor: 'y5', fixedrange: true },
        yaxis5: { ...axis, domain: [valueBottom, 1], anchor: 'x5', fixedrange: true },
      }
    : {
        yaxis: {
          ...axis,
          domain: [valueBottom, 1],
          fixedrange: true,
          ...ticksOf(
            data.y,
            positions.length > 0 && data.y.kind === 'log'
              ? [Math.min(...positions), Math.max(...positions)]
              : valueRange,
            5,
          ),
        },
      };
  const titles = complex
    ? [
        panelTitle(palette, `<b>${t('plot.inputPlane')}</b>`, 1),
        panelTitle(palette, `<b>${operator}(z)</b>`, 1, 0.6),
      ]
    : [panelTitle(palette, `<b>${operator}(x)</b>`, 1)];
  const byIndex = labels && {
    tickvals: labels.map((_, index) => index),
    ticktext: labels.map((label) => shortenNumber(label, label.endsWith('j') ? 20 : 14)),
  };
  const base = baseLayout(palette);
  const crowded = complex || series.length > 1 || width < 560;

  return {
    data: [
      // The active target comes first, since its reference lies under everything else.
      ...series
        .toSorted((a, b) => Number(b.target === style.active) - Number(a.target === style.active))
        .flatMap((one) => [
          ...(complex ? planeTraces(one, style, highest) : valueTraces(data, one, style)),
          ...errorTraces(data, one, style),
        ]),
      ...series.map(({ target }) => legendEntry(names[target], palette.targets[target])),
      legendEntry(t('plot.reference'), palette.reference),
    ] as Data[],
    layout: {
      ...base,
      ...values,
      width,
      height:
        500 + (strip ? 60 : 0) + (crowded ? 20 * Math.ceil((series.length + 1) / (width < 560 ? 1 : 2)) : 0),
      legend: { ...base.legend, ...(crowded && { x: 0, xanchor: 'left', y: 1.06 }) },
      xaxis: {
        ...axis,
        anchor: 'y2',
        range: [...range],
        showgrid: false,
        title: {
          text: t(spread === 'index' && !labels ? 'plot.index' : 'plot.input'),
          standoff: 6,
          font: { size: 12 },
        },
        ...(byIndex ?? ticksOf(data.x, range, width / 80)),
      },
      yaxis2: { ...errors.axis, domain: [0, errorTop] },
      ...(strip && {
        yaxis3: {
          ...axis,
          domain: [errorTop + 0.07, stripTop],
          range: [-0.6, 2.6],
          tickvals: [0, 1, 2],
          ticktext: KINDS,
          fixedrange: true,
        },
      }),
      shapes: [errors.band],
      annotations: [
        ...titles,
        panelTitle(palette, `<b>${t('plot.error')}</b>   ${errors.bandName}`, errorTop),
        ...(strip
          ? [panelTitle(palette, `<b>${t('plot.nonFinite')}</b>   ${t('plot.nonFiniteKey')}`, stripTop)]
          : []),
      ],
    },
  };
}

/** Marks the selected element with shapes only, so that Plotly computes no trace again. */
function withSelection(
  { data, layout }: Figure,
  plot: PlotData,
  { mark, paper }: Palette,
  selected: PlotPoint,
): Figure {
  const at = plot.spread === 'index' ? selected.element : positionOn(plot.x, selected.x);
  if (!(at >= plot.range[0] && at <= plot.range[1])) return { data, layout: { ...layout } };
  const top = plot.complex ? (layout.yaxis3 ?? layout.yaxis2)?.domain?.[1] : 1;
  const line = {
    type: 'line',
    xref: 'x',
    yref: 'paper',
    x0: at,
    x1: at,
    y0: 0,
    y1: top,
    line: { color: mark, width: 1, dash: 'dot' },
  } as const;
  const ring = {
    type: 'circle',
    xref: 'x',
    yref: 'y2',
    xsizemode: 'pixel',
    ysizemode: 'pixel',
    xanchor: at,
    yanchor: errorPosition(selected.ulp),
    x0: -5,
    x1: 5,
    y0: -5,
    y1: 5,
    fillcolor: paper,
    line: { color: mark, width: 1.5 },
  } as const;
  return {
    data,
    layout: {
      ...layout,
      shapes: [...(layout.shapes ?? []), line, ...(Number.isNaN(selected.ulp) ? [] : [ring])],
    },
  };
}

export const plottedSeries = ({ results }: ResultSet): PlotSeries[] =>
  results.flatMap((result, target) => (reportOf(result) ? [{ target, key: result.key }] : []));

/** The selected target leads the plot if it has a result. Otherwise the first target that has one does. */
export const plottedTarget = ({ results }: ResultSet, selected: number): number =>
  reportOf(results[selected]) ? selected : results.findIndex(reportOf);

export interface PlottedResults {
  set: ResultSet;
  active: number;
  data: PlotData;
  point: PlotPoint;
}

export function drawResults(
  { set, active, data, point }: PlottedResults,
  palette: Palette,
  width: number,
): Figure {
  const names = set.results.map((_, index) => resultName(set, index));
  const figure = figureOf(data, { palette, operator: operatorOf(set.experiment), names, active, width });
  return withSelection(figure, data, palette, point);
}
