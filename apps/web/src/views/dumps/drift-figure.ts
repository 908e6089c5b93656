import { printDistance } from '@aclnn-playground/shared/dumps/diff/cells';
import { shortenCallName } from '@aclnn-playground/shared/dumps/read/dump-call';
import type { Data } from 'plotly.js';
import { t } from '../../locales/i18n.ts';
import { baseAxis, baseLayout, escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { keyOf, panelTitle, TITLE_LINE, wrapTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { drawErrorAxis, fitErrorAxis } from '../../plots/scale-axis.ts';
import { type ListedCall, shortenPart } from './listed-calls.ts';

const HEIGHT = 124;
const MARGIN = { l: 54, r: 12, b: 24 };
/** More points than this are thinned. */
const MOST_POINTS = 400;
const PART_LABEL_WIDTH = 70;
/** A larger error says nothing more, and would squeeze the others. */
const LARGEST_SHOWN = 3;
/** The axis starts this many times below what rounding explains. */
const BELOW_ROUNDING = 16;

interface Point {
  call: ListedCall;
  /** The place counts through all the listed calls, from 1. */
  place: number;
}

/** Keeps the worst point of each stretch, so that no jump is lost. */
function thinPoints(points: readonly Point[], total: number): Point[] {
  const worst = new Map<number, Point>();
  for (const point of points) {
    const stretch = Math.floor(((point.place - 1) * MOST_POINTS) / total);
    if ((point.call.error ?? 0) > (worst.get(stretch)?.call.error ?? -1)) worst.set(stretch, point);
  }
  return [...worst.values()];
}

/** The calls of each step and rank count from 1 again, so the axis then names where each begins. */
function markParts(points: readonly Point[], width: number) {
  const starts = points.filter(({ call }, at) => call.part !== points[at - 1]?.call.part);
  if (starts.length < 2) return {};
  const shown = starts.filter((_, at) => at % Math.ceil((PART_LABEL_WIDTH * starts.length) / width) === 0);
  return {
    tickvals: shown.map(({ place }) => place),
    ticktext: shown.map(({ call }) => escapeForPlotly(shortenPart(call.part))),
  };
}

interface DriftStyle {
  title: string;
  wrongLabel: string;
  selected?: number;
  palette: Palette;
  width: number;
}

/** Draws the error along the calls. `customdata` has the row's index in its job. */
export function driftFigure(
  calls: readonly ListedCall[],
  { title, wrongLabel, selected, palette, width }: DriftStyle,
): Figure {
  const points = calls.map((call, at) => ({ call, place: at + 1 }));
  const pick = (test: (call: ListedCall) => boolean): Point[] =>
    thinPoints(
      points.filter(({ call }) => test(call)),
      calls.length,
    );
  const measured = pick(({ error }) => error !== undefined);
  const errors = measured.map(({ call }) => call.tolerance / BELOW_ROUNDING || 0.01);
  const axis = fitErrorAxis('absolute', [errors, [LARGEST_SHOWN]], ['float32']);
  const heightOf = ({ error = 0 }: ListedCall): number => axis.position(error);
  const trace = (shown: Point[], height = heightOf) => ({
    type: 'scatter',
    mode: 'markers',
    cliponaxis: false,
    x: shown.map(({ place }) => place),
    y: shown.map(({ call }) => height(call)),
    text: shown.map(
      ({ call }) =>
        `${call.number} ${escapeForPlotly(shortenCallName(call.name))}<br>${printDistance(call.error)}`,
    ),
    customdata: shown.map(({ call }) => [call.index]),
    hovertemplate: '%{text}<extra></extra>',
  });

  const [blue] = palette.targets;
  const red = palette.cells.notFinite;
  const mismatched = pick(({ hasMismatch }) => hasMismatch);
  const wrong = pick(({ isWrong }) => isWrong);
  const rounding = trace(measured, ({ tolerance }) => axis.position(tolerance));
  const data = [
    {
      ...rounding,
      mode: 'lines',
      line: { color: palette.good, width: 1, dash: 'dot', shape: 'hvh' },
      hoverinfo: 'skip',
      hovertemplate: undefined,
    },
    {
      ...trace(measured),
      mode: 'lines+markers',
      line: { color: blue, width: 1.5 },
      marker: { color: blue, size: calls.length > 100 ? 2 : 5 },
    },
    {
      ...trace(mismatched, () => axis.worst),
      marker: { color: red, symbol: 'x-thin-open', size: 7, line: { width: 1.5 } },
    },
    { ...trace(wrong), marker: { color: red, size: 9 } },
    {
      ...trace(points.filter(({ call }) => call.index === selected)),
      marker: { color: palette.mark, symbol: 'circle-open', size: 14, line: { width: 1.5 } },
    },
  ];
  const keys = [
    keyOf('┄', palette.good, t('dumps.plot.rounding')),
    ...(wrong.length > 0 ? [keyOf('●', red, wrongLabel)] : []),
    ...(mismatched.length > 0 ? [keyOf('✕', red, t('dumps.nonFinite'))] : []),
    keyOf('○', palette.mark, t('dumps.plot.selected')),
  ];
  const lines = wrapTitle(title, keys, width - MARGIN.l - MARGIN.r);
  const top = 12 + TITLE_LINE * lines.length;
  return {
    data: data as Data[],
    layout: {
      ...baseLayout(palette),
      width,
      height: HEIGHT + top,
      margin: { ...MARGIN, t: top },
      showlegend: false,
      xaxis: {
        ...baseAxis(palette),
        fixedrange: true,
        range: [0.5 - calls.length / 100, calls.length * 1.01 + 0.5],
        tickformat: ',d',
        ...(calls.length < 16 && { dtick: 1 }),
        ...markParts(points, width),
      },
      yaxis: drawErrorAxis(axis, palette, 'y').layout,
      annotations: [{ ...panelTitle(palette, lines.join('<br>'), 1), align: 'left', yshift: 4 }],
    },
  };
}
