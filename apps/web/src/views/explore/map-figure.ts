import { isComplex, isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import type { LayoutAxis, Shape } from 'plotly.js';
import { shortenNames } from '../../components/target-name.ts';
import { t } from '../../locales/i18n.ts';
import { baseAxis, baseLayout, escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { fitText, keyOf, panelTitle, TITLE_LINE, wrapTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { fitErrorAxis } from '../../plots/scale-axis.ts';
import type { MapAxis, MapData } from '../../workers/map-data.ts';
import type { PlotData, PlotPoint } from '../../workers/plot-data.ts';
import type { Range } from '../../workers/scale.ts';
import { nameAxis } from './axis-name.ts';
import type { PlotSize, PlottedResults } from './figure.ts';
import { listCellKeys, type MapPanel, mapTraces } from './map-traces.ts';
import { ringAt } from './traces.ts';

const MARGIN = { l: 54, r: 0, b: 0 };
/** Each map has this many pixels to its right for its colour bar, and this many below for its x axis. */
const BAR_ROOM = 64;
const AXIS_ROOM = 42;
/** A narrower plot has room for one map in each row, and shows only the selected target. */
const TWO_COLUMNS = 500;
const THREE_COLUMNS = 680;
const HIGHEST_IN_ROWS = 200;

function countColumns(panels: number, width: number): number {
  if (width < TWO_COLUMNS) return 1;
  return width >= THREE_COLUMNS && panels !== 2 && panels !== 4 ? 3 : 2;
}

const rangeOf = ({ edges }: MapAxis): Range => [edges[0], edges[edges.length - 1]];

function layOutAxis(axis: MapAxis, palette: Palette, isLabelled: boolean): Partial<LayoutAxis> {
  const [from, to] = rangeOf(axis);
  return {
    ...baseAxis(palette),
    ...axis.ticks,
    // A matrix has its first row at the top.
    range: axis.name === '#row' ? [to, from] : [from, to],
    showgrid: false,
    showticklabels: isLabelled,
    ticks: '',
    ticklabelstandoff: 3,
    title: { text: isLabelled ? escapeForPlotly(nameAxis(axis.name)) : '', standoff: 2, font: { size: 12 } },
  };
}

/** The ring is drawn over one in the paper's colour, so that it shows on any cell. */
function markSelection(
  { across, up }: MapData,
  point: PlotPoint,
  palette: Palette,
  suffix: string,
): Partial<Shape>[] {
  const [x, y] = [across, up].map((axis) => {
    const position = point.inputs.find(({ name }) => name === axis.name)?.position ?? Number.NaN;
    const [from, to] = rangeOf(axis);
    return position >= from && position <= to ? position : undefined;
  });
  if (x === undefined || y === undefined) return [];
  return [
    { color: palette.paper, width: 5 },
    { color: palette.text, width: 2 },
  ].map((line) => ({
    ...ringAt(x, y, 7),
    xref: `x${suffix}` as Shape['xref'],
    yref: `y${suffix}` as Shape['yref'],
    line,
  }));
}

/** Draws the selected target's results, and beside them each target's errors in one scale of colours. */
export function drawMaps(
  { set, active, data, point }: PlottedResults<MapData & Pick<PlotData, 'scale'>>,
  title: string,
  palette: Palette,
  { width, height: usualHeight }: PlotSize,
): Figure {
  const { series, scale } = data;
  const own = series.find(({ target }) => target === active) ?? series[0];
  // An integer has no error in ULP.
  const measured = series.filter(({ dtype }) => scale !== 'ulp' || !isInteger(dtype));
  const panels: MapPanel[] = [
    { series: { ...own, ...own.largest }, shows: 'values' },
    ...(width < TWO_COLUMNS ? [own] : measured).map((one) => ({ series: one, shows: 'errors' as const })),
  ];
  const errors = fitErrorAxis(
    scale,
    series.map((one) => one.errors),
    series.map(({ dtype }) => dtype),
  );
  const { names } = shortenNames(set);
  const isNamed = set.results.length > 1;

  const columns = countColumns(panels.length, width);
  const rows = Math.ceil(panels.length / columns);
  const innerWidth = width - MARGIN.l - MARGIN.r;
  const mapWidth = innerWidth / columns - BAR_ROOM;
  const titleRoom = 6 + TITLE_LINE * (isNamed ? 2 : 1);
  const mapHeight = Math.min(
    1.2 * mapWidth,
    rows > 1 ? HIGHEST_IN_ROWS : usualHeight - titleRoom - AXIS_ROOM - 24,
  );
  const rowHeight = titleRoom + mapHeight + AXIS_ROOM;
  const innerHeight = rows * rowHeight;
  const keys = [...listCellKeys(panels, palette), keyOf('◯', palette.text, t('plot.selected'))];
  const heading = wrapTitle(escapeForPlotly(fitText(title, innerWidth)), keys, innerWidth);
  const top = 4 + TITLE_LINE * heading.length;

  const drawn = panels.map((panel, index) => {
    const column = index % columns;
    const suffix = index === 0 ? '' : String(index + 1);
    const left = column / columns;
    const right = left + mapWidth / innerWidth;
    const upper = 1 - (Math.floor(index / columns) * rowHeight + titleRoom) / innerHeight;
    const lower = upper - mapHeight / innerHeight;
    const { target, dtype } = panel.series;
    const values = t(isComplex(dtype) ? 'plot.modulus' : 'plot.result');
    const lines = [
      `<b>${panel.shows === 'values' ? values : t(`scale.axis.${scale}`)}</b>`,
      ...(isNamed
        ? [keyOf('●', palette.targets[target], escapeForPlotly(fitText(names[target], mapWidth + 30)))]
        : []),
    ];
    const hasBar = panel.shows === 'values' || column === columns - 1 || index === panels.length - 1;
    const colourBar = hasBar ? { x: right, y: upper, len: upper - lower } : undefined;
    // The maps zoom together.
    const follows = (axis: 'x' | 'y') => (index === 0 ? {} : { matches: axis });
    return {
      traces: mapTraces(data, panel, { palette, errors, suffix, colourBar }),
      axes: {
        [`xaxis${suffix}`]: {
          ...layOutAxis(data.across, palette, true),
          ...follows('x'),
          anchor: `y${suffix}`,
          domain: [left, right],
        },
        [`yaxis${suffix}`]: {
          ...layOutAxis(data.up, palette, column === 0),
          ...follows('y'),
          anchor: `x${suffix}`,
          domain: [lower, upper],
        },
      },
      title: { ...panelTitle(palette, lines.join('<br>'), upper, left), align: 'left' as const },
      shapes: markSelection(data, point, palette, suffix),
    };
  });

  return {
    data: drawn.flatMap(({ traces }) => traces),
    layout: {
      ...baseLayout(palette),
      ...Object.assign({}, ...drawn.map(({ axes }) => axes)),
      width,
      height: Math.round(top + innerHeight),
      margin: { ...MARGIN, t: top },
      showlegend: false,
      shapes: drawn.flatMap(({ shapes }) => shapes),
      annotations: [
        { ...panelTitle(palette, heading.join('<br>'), 1), align: 'left' },
        ...drawn.map((one) => one.title),
      ],
    },
  };
}
