import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { inputOfEnd, sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { precisionOf } from '@aclnn-playground/shared/jobs/sweep-precision';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import type { Data } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { t } from '../../locales/i18n.ts';
import { drawBands, measureLabels } from '../../plots/bands.ts';
import { baseAxis, baseLayout, escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { panelTitle, TITLE_LINE, wrapTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { drawErrorAxis, type ErrorAxis, fitErrorAxis } from '../../plots/scale-axis.ts';
import { OrdinalAxis } from './ordinal-axis.ts';
import { listBandKeys, listBands, type PlacedRange } from './range-bands.ts';
import type { SweepTask } from './sweeps.ts';
import { errorsOn } from './swept-errors.ts';

export interface DrawnTask {
  task: SweepTask;
  report: SweepReport;
  /** The task has this index in its batch. */
  index: number;
  name: string;
  /** The short name leaves out what all the tasks share. */
  shortName: string;
}

export interface SweepStyle {
  scale: ErrorScale;
  palette: Palette;
  width: number;
}

const PLOT_HEIGHT = 290;
const LANE_HEIGHT = 10;
const MARGIN = { l: 58, r: 12, b: 42 };

export function axisOf(drawn: DrawnTask[]): OrdinalAxis {
  return new OrdinalAxis(
    drawn
      .map(({ task }) => sweepInputs(task.request))
      .flatMap(({ at, count }) => [at(0, 1), at(count - 1, 1)]),
  );
}

function placeRanges({ task, report }: DrawnTask, axis: OrdinalAxis): PlacedRange[] {
  const ranges = report.answer?.ranges ?? [];
  return ranges.map((range, index) => {
    const side = index < ranges.length / 2 ? -1 : 1;
    const place = (end: string): number => axis.positionOf(inputOfEnd(task.request.dtype, end), side);
    return { ...range, start: place(range.from), end: place(range.to) };
  });
}

/** `customdata` starts with the task and the input's index, for a click. */
function placeInputs({ task, index }: DrawnTask, axis: OrdinalAxis, indexes: (number | null)[]) {
  const inputs = sweepInputs(task.request);
  const elements = indexes.map((at) => (at === null ? undefined : inputs.at(at, 1)));
  return {
    type: 'scatter',
    x: elements.map((element, column) =>
      element ? axis.positionOf(element, column < indexes.length / 2 ? -1 : 1) : null,
    ),
    text: elements.map((element) => (element ? printElement(element, 0) : '')),
    customdata: indexes.map((at) => [index, at]),
  };
}

function errorTraces(drawn: DrawnTask, axis: OrdinalAxis, errors: ErrorAxis, color: string): object[] {
  const { scale, position } = errors;
  const { max, worstIndex } = errorsOn(scale, drawn.report).columns;
  const { mean } = drawn.report.columns;
  const placed = placeInputs(drawn, axis, worstIndex);
  // An error below the dtype's precision is luck, and would draw a narrow dtype as better than a wide one.
  const isRelative = scale === 'digits' || scale === 'relative';
  const floor = isRelative ? 10 ** -precisionOf(drawn.task.request).mostDigits : 0;
  const heights = (list: (number | null)[]) =>
    list.map((error) => (error === null ? null : position(Math.max(floor, error))));
  function describe(column: number): string {
    const worst = printError(scale, max[column]);
    if (scale !== 'ulp') return `${t(`scale.axis.${scale}`)}: ${worst}`;
    return `${t('figure.max')} ${worst}, ${t('figure.mean')} ${printError(scale, mean[column])}`;
  }
  const worstTrace = {
    ...placed,
    mode: 'lines+markers',
    y: heights(max),
    text: placed.text.map((x, column) => x && `x = ${x}<br>${describe(column)}`),
    name: escapeForPlotly(drawn.name),
    line: { color, width: 1.3 },
    marker: { color, size: 3 },
    hovertemplate: '%{text}<extra></extra>',
  };
  if (scale !== 'ulp') return [worstTrace];
  const line = { color, width: 1.2, dash: 'dot' };
  const meanTrace = { type: 'scatter', mode: 'lines', x: placed.x, y: heights(mean), line };
  return [{ ...meanTrace, hoverinfo: 'skip', showlegend: false }, worstTrace];
}

/** Each task has a lane above the plot. It shows the safe ranges, and on the ULP scale the mismatches. */
function laneTraces(
  drawn: DrawnTask,
  ranges: PlacedRange[],
  lane: number,
  axis: OrdinalAxis,
  style: SweepStyle,
) {
  const color = style.palette.targets[drawn.index];
  const safe = ranges.filter(({ kind }) => kind === 'safe');
  const mismatches = style.scale === 'ulp' ? drawn.report.columns.mismatchIndex : [];
  const inLane = { type: 'scatter', yaxis: 'y2', showlegend: false };
  return [
    {
      ...inLane,
      mode: 'lines+markers',
      x: safe.flatMap(({ start, end }) => [start, end, null]),
      y: safe.flatMap(() => [lane, lane, null]),
      text: safe.flatMap(({ from, to }) => [from, to, '']),
      line: { color, width: 4 },
      marker: { color, size: 4, symbol: 'square' },
      hovertemplate: `x = %{text}<br>${t('sweep.safeEnd')}<extra></extra>`,
    },
    {
      ...placeInputs(drawn, axis, mismatches),
      ...inLane,
      mode: 'markers',
      y: mismatches.map((at) => (at === null ? null : lane)),
      marker: { color, symbol: 'x', size: 6 },
      hovertemplate: `x = %{text}<br>${t('mark.nonFiniteMismatch')}<extra></extra>`,
    },
  ];
}

function listKeys(drawn: DrawnTask[], ranges: PlacedRange[], { scale, palette }: SweepStyle): string[] {
  const hasMismatches = drawn.some(({ report }) => report.summary.nonFiniteMismatch > 0);
  const keys = [
    `— ${t(scale === 'digits' ? 'sweep.worstNearbyDigits' : 'sweep.worstNearby')}`,
    scale === 'ulp' && `┄ ${t('sweep.mean')}`,
    scale === 'ulp' && hasMismatches && `✕ ${t('mark.nonFiniteMismatch')}`,
    ranges.some(({ kind }) => kind === 'safe') && `▬ ${t('sweep.safeRange')}`,
  ];
  return [...keys.filter((key) => key !== false), ...listBandKeys(ranges, palette)];
}

/** The legend is left to pictures, since on the page the table above the plot has the targets' colours. */
export function lineFigure(drawn: DrawnTask[], active: number, axis: OrdinalAxis, style: SweepStyle): Figure {
  const { scale, palette, width } = style;
  const errors = fitErrorAxis(
    scale,
    drawn.map(({ report }) => errorsOn(scale, report).columns.max.filter((error) => error !== null)),
    drawn.map(({ task }) => task.request.outDtype),
  );
  const errorAxis = drawErrorAxis(errors, palette, 'y');
  const ranges = drawn.map((one) => placeRanges(one, axis));
  const innerWidth = width - MARGIN.l - MARGIN.r;
  const title = wrapTitle(
    errorAxis.title,
    [...listKeys(drawn, ranges.flat(), style), ...errorAxis.keys],
    innerWidth,
  );

  const top = 8 + TITLE_LINE * title.length;
  const range = [-axis.length / 100 || -1, axis.length * 1.01 || 1] as const;
  const listed = drawn.flatMap(({ shortName, index }, lane) =>
    listBands(ranges[lane], shortName, index === active),
  );
  const area = { range, width: innerWidth, labelsAt: 'top', rows: width < 560 ? 6 : 4 } as const;
  // The labels have a strip of their own above the curves, so no curve can cross one.
  const shadedHeight = PLOT_HEIGHT + measureLabels(listed, area);
  const height = shadedHeight + LANE_HEIGHT * drawn.length;
  const bands = drawBands(listed, palette, { ...area, panels: [[0, (shadedHeight - 4) / height]] });
  return {
    data: drawn.flatMap((one, lane) => [
      ...errorTraces(one, axis, errors, palette.targets[one.index]),
      ...laneTraces(one, ranges[lane], lane, axis, style),
    ]) as Data[],
    layout: {
      ...baseLayout(palette),
      width,
      height: top + height + MARGIN.b,
      margin: { ...MARGIN, t: top },
      showlegend: false,
      xaxis: {
        ...baseAxis(palette),
        ...axis.ticks(width < 560 ? 4 : 8),
        range: [...range],
        title: { text: t('sweep.axis'), standoff: 6, font: { size: 12 } },
      },
      yaxis: { ...errorAxis.layout, domain: [0, (PLOT_HEIGHT - 4) / height] },
      yaxis2: {
        domain: [shadedHeight / height, 1],
        range: [drawn.length - 0.5, -0.5],
        visible: false,
        fixedrange: true,
      },
      shapes: [...errorAxis.shapes, ...bands.shapes],
      annotations: [{ ...panelTitle(palette, title.join('<br>'), 1), align: 'left' }, ...bands.annotations],
    },
  };
}
