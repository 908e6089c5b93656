import type { Data, Layout, LayoutAxis, Shape } from 'plotly.js';
import { shortenNumber } from '../../components/shorten-number.ts';
import { resultName, shortenNames } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';
import { drawBands } from '../../plots/bands.ts';
import { baseAxis, baseLayout, escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { fitText, panelTitle, TITLE_LINE, wrapTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { drawErrorAxis, fitErrorAxis } from '../../plots/scale-axis.ts';
import { hasShortLabels, listShortTicks, UNMEASURED } from '../../plots/short-labels.ts';
import type { CurveData } from '../../workers/curve-data.ts';
import type { PlotData, PlotPoint } from '../../workers/plot-data.ts';
import { isPositionName } from '../../workers/position-names.ts';
import { positionOn, type Range, ticksOf } from '../../workers/scale.ts';
import { nameAxis } from './axis-name.ts';
import { listBands } from './fault-bands.ts';
import type { PlotSize, PlottedResults } from './figure.ts';
import { hasIntegers, listBandKeys, listErrorKeys, listTruthKeys } from './plot-keys.ts';
import {
  errorTraces,
  legendEntry,
  listTruths,
  type PlotStyle,
  planeTraces,
  resultTicks,
  ringAt,
  truthPlaneTraces,
  truthTraces,
  valueTraces,
} from './traces.ts';

const MARGIN = { l: 54, r: 8, b: 34 };
/** The planes of complex numbers need this much more height, and the labels of their own x axes this much. */
const PLANES_EXTRA = 110;
const PLANE_LABELS = 22;
/** The name of the x axis starts this many pixels below it. */
const TITLE_BELOW = 12;
const FEW_INDEXES = 10;
const NARROW = 500;

function layOutCurves({ series, y }: CurveData, palette: Palette, domain: Range): Partial<Layout> {
  const positions = series.flatMap(({ output, expected }) =>
    [...output.y, ...expected.y].map((value) => positionOn(y, value)),
  );
  const range: Range = positions.length > 0 ? [Math.min(...positions), Math.max(...positions)] : [0, 0];
  return {
    yaxis: {
      ...baseAxis(palette),
      ...(y.kind === 'linear' && hasShortLabels(range) && UNMEASURED),
      domain,
      fixedrange: true,
      ...resultTicks(
        series.map(({ dtype }) => dtype),
        y,
        range,
        4,
      ),
    },
  };
}

/** `gap` is the part of the width between the two planes, which holds the colour bar. */
function layOutPlanes(palette: Palette, domain: Range, gap: Range): Partial<Layout> {
  const axis = { ...baseAxis(palette), fixedrange: true };
  const crossed = { ...axis, zeroline: true, zerolinecolor: palette.reference };
  return {
    xaxis4: { ...crossed, domain: [0, gap[0]], anchor: 'y4' },
    yaxis4: { ...crossed, domain, anchor: 'x4' },
    xaxis5: { ...axis, domain: [gap[1], 1], anchor: 'y5' },
    yaxis5: { ...axis, domain, anchor: 'x5' },
  };
}

function layOutInputs(
  { against, spread, labels, range, x }: CurveData,
  palette: Palette,
  width: number,
): Partial<Layout> {
  const byIndex = labels && {
    tickvals: labels.map((_, index) => index),
    ticktext: labels.map((label) => shortenNumber(label, label.endsWith('j') ? 20 : 14)),
  };
  const text = spread === 'index' && !labels ? t('plot.index') : escapeForPlotly(nameAxis(against));
  const counts = (spread === 'index' && !labels) || (spread === 'linear' && isPositionName(against));
  const axis: Partial<LayoutAxis> = {
    ...baseAxis(palette),
    anchor: 'y2',
    range: [...range],
    showgrid: false,
  };
  const font = { size: 12 };
  if (spread === 'linear' && !counts && hasShortLabels(range)) {
    const tickvals = listShortTicks(range, width - MARGIN.l - MARGIN.r, MARGIN.r);
    const place = {
      xref: 'paper',
      yref: 'paper',
      x: 0.5,
      y: 0,
      yanchor: 'top',
      yshift: -TITLE_BELOW,
    } as const;
    return {
      xaxis: { ...axis, ...UNMEASURED, tickvals },
      annotations: [{ text, font, ...place, showarrow: false }],
    };
  }
  return {
    xaxis: {
      ...axis,
      title: { text, standoff: 2, font },
      // An index is a whole number.
      dtick: counts && range[1] - range[0] < FEW_INDEXES ? 1 : undefined,
      ...(byIndex ?? ticksOf(x, range, width / 80)),
    },
  };
}

/** Marks the selected element with shapes only, so that Plotly computes no trace again. */
function markSelection(
  { against, spread, x, range }: CurveData,
  { palette: { mark, paper }, errors }: PlotStyle,
  selected: PlotPoint,
  panels: Range[],
): Partial<Shape>[] {
  const value = selected.inputs.find(({ name }) => name === against)?.value ?? Number.NaN;
  const at = spread === 'index' ? selected.element : positionOn(x, value);
  if (!(at >= range[0] && at <= range[1])) return [];
  const lines = panels.map(
    ([y0, y1]): Partial<Shape> => ({
      type: 'line',
      xref: 'x',
      yref: 'paper',
      x0: at,
      x1: at,
      y0,
      y1,
      line: { color: mark, width: 1, dash: 'dot' },
    }),
  );
  const ring: Partial<Shape> = {
    ...ringAt(at, errors.position(selected.error), 5),
    xref: 'x',
    yref: 'y2',
    fillcolor: paper,
    line: { color: mark, width: 1.5 },
  };
  return Number.isNaN(selected.error) ? lines : [...lines, ring];
}

/** The legend is left to pictures, since on the page the table above the plot has the targets' colours. */
export function drawCurves(
  { set, active, data, point }: PlottedResults<CurveData & Pick<PlotData, 'scale'>>,
  title: string,
  palette: Palette,
  size: PlotSize,
): Figure {
  const { series, complex, scale } = data;
  const { width } = size;
  const names = set.results.map((_, index) => resultName(set, index));
  const errors = fitErrorAxis(
    scale,
    series.map(({ error }) => error.y),
    series.map(({ dtype }) => dtype),
  );
  const shortNames = shortenNames(set).names;
  const style = { palette, names, active, errors, truths: listTruths(data, active, palette) };
  const errorAxis = drawErrorAxis(errors, palette, 'y2');
  const bands = listBands(data, shortNames, active);

  const innerWidth = width - MARGIN.l - MARGIN.r;
  const gap: Range = width < NARROW ? [0.34, 0.66] : [0.4, 0.6];
  const valueWidth = complex ? innerWidth * (1 - gap[1]) : innerWidth;
  const valueTitle = wrapTitle(
    escapeForPlotly(fitText(title, valueWidth)),
    [...listTruthKeys(data, style.truths, shortNames, valueWidth), ...listBandKeys(data, bands, palette)],
    valueWidth,
  );
  const errorTitle = wrapTitle(
    errorAxis.title,
    [...errorAxis.keys, ...listErrorKeys(data, palette)],
    innerWidth,
  );
  const top = 4 + TITLE_LINE * valueTitle.length;
  const between = 12 + TITLE_LINE * errorTitle.length + (complex ? PLANE_LABELS : 0);
  const extraLines = valueTitle.length + errorTitle.length - 2;
  const height = size.height + TITLE_LINE * extraLines + (complex ? PLANES_EXTRA : 0);
  const panels = 1 - between / (height - top - MARGIN.b);
  const errorPanel: Range = [0, panels * (complex ? 0.42 : 0.54)];
  const valuePanel: Range = [1 - panels + errorPanel[1], 1];
  const area = { range: data.range, width: innerWidth, panels: [valuePanel, errorPanel] };
  // A curve is high where it overflows and low where it is lost to 0 or wraps, so each label takes the other edge.
  const shadings = (['bottom', 'top'] as const).map((labelsAt) => {
    const own = bands.filter(
      ({ kind }) => (kind === 'notFinite' && !hasIntegers(data)) === (labelsAt === 'bottom'),
    );
    return drawBands(own, palette, { ...area, labelsAt, rows: 3 });
  });

  const { xaxis, annotations: axisName = [] } = layOutInputs(data, palette, width);
  const colourBar = { x: gap[0], len: 1 - valuePanel[0] };
  return {
    data: [
      // The true answers lie under everything else, and the active target under the others.
      ...series.flatMap((one) => (complex ? truthPlaneTraces(one, style) : truthTraces(data, one, style))),
      ...series
        .toSorted((a, b) => Number(b.target === active) - Number(a.target === active))
        .flatMap((one) => [
          ...(complex ? planeTraces(one, style, colourBar) : valueTraces(data, one, style)),
          ...errorTraces(data, one, style),
        ]),
      ...series.map(({ target }) => legendEntry(names[target], palette.targets[target])),
    ] as Data[],
    layout: {
      ...baseLayout(palette),
      ...(complex ? layOutPlanes(palette, valuePanel, gap) : layOutCurves(data, palette, valuePanel)),
      xaxis,
      yaxis2: { ...errorAxis.layout, domain: errorPanel },
      width,
      height,
      margin: { ...MARGIN, t: top },
      showlegend: false,
      shapes: [
        ...errorAxis.shapes,
        ...shadings.flatMap(({ shapes }) => shapes),
        ...markSelection(data, style, point, complex ? [errorPanel] : area.panels),
      ],
      annotations: [
        ...(complex
          ? [
              panelTitle(
                palette,
                `<b>${t('plot.inputPlane', { name: escapeForPlotly(nameAxis(data.against)) })}</b>`,
                1,
              ),
            ]
          : []),
        { ...panelTitle(palette, valueTitle.join('<br>'), 1, complex ? gap[1] : 0), align: 'left' },
        { ...panelTitle(palette, errorTitle.join('<br>'), errorPanel[1]), align: 'left' },
        ...shadings.flatMap(({ annotations }) => annotations),
        ...axisName,
      ],
    },
  };
}
