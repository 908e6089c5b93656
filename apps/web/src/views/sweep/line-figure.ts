import { sweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { printElement } from '@aclnn-playground/shared/numbers/print';
import type { Data } from 'plotly.js';
import { taskName } from '../../components/task-list.tsx';
import { t } from '../../locales/i18n.ts';
import { errorAxis, errorPosition, panelTitle } from '../../plots/error-axis.ts';
import { baseAxis, baseLayout, escapeForPlotly, legendBelow, type Palette } from '../../plots/palette.ts';
import type { Figure } from '../../plots/plot.tsx';
import { OrdinalAxis } from './ordinal-axis.ts';
import type { SweepTask } from './sweeps.ts';

export interface DrawnTask {
  task: SweepTask;
  /** The task has this index in its batch. */
  index: number;
}

export function axisOf(drawn: DrawnTask[]): OrdinalAxis {
  return new OrdinalAxis(
    drawn
      .map(({ task }) => sweepInputs(task.request))
      .flatMap(({ at, count }) => [at(0, 1), at(count - 1, 1)]),
  );
}

/** `customdata` starts with the task and the input's index, for a click. */
function tracesOf({ task, index }: DrawnTask, axis: OrdinalAxis, color: string, top: number): Data[] {
  if (!task.report) return [];
  const inputs = sweepInputs(task.request);
  const { max, mean, worstIndex, mismatchIndex } = task.report.columns;
  const placed = (indexes: (number | null)[]) => {
    const elements = indexes.map((at) => (at === null ? undefined : inputs.at(at, 1)));
    return {
      x: elements.map((element, column) =>
        element ? axis.positionOf(element, column < indexes.length / 2 ? -1 : 1) : null,
      ),
      text: elements.map((element) => (element ? printElement(element, 0) : '')),
      customdata: indexes.map((at, column) => [index, at, max[column], mean[column]]),
    };
  };
  const worst = placed(worstIndex);
  const heights = (errors: (number | null)[]) =>
    errors.map((ulps) => (ulps === null ? null : errorPosition(ulps)));
  const name = escapeForPlotly(taskName(task));
  return [
    {
      type: 'scatter',
      mode: 'lines',
      x: worst.x,
      y: heights(mean),
      line: { color, width: 1.2, dash: 'dot' },
      hoverinfo: 'skip',
      showlegend: false,
    },
    {
      type: 'scatter',
      mode: 'lines+markers',
      ...worst,
      y: heights(max),
      name,
      line: { color, width: 1.3 },
      marker: { color, size: 3 },
      hovertemplate: `x = %{text}<br>${t('figure.max')} %{customdata[2]:.4~g}, ${t('figure.mean')} %{customdata[3]:.3~g}<extra></extra>`,
    },
    {
      type: 'scatter',
      mode: 'markers',
      ...placed(mismatchIndex),
      y: mismatchIndex.map((at) => (at === null ? null : top)),
      marker: { color, symbol: 'x', size: 6 },
      showlegend: false,
      hovertemplate: `x = %{text}<br>${t('mark.nonFiniteMismatch')}<extra></extra>`,
    },
  ] as Data[];
}

export function lineFigure(drawn: DrawnTask[], axis: OrdinalAxis, palette: Palette, width: number): Figure {
  const highest = Math.max(0.2, ...drawn.map(({ task }) => errorPosition(task.report?.summary.maxUlp ?? 0)));
  const mismatched = drawn.filter(({ task }) => task.report?.summary.nonFiniteMismatch);
  const lane = (highest + 1) / 16;
  const errors = errorAxis(palette, 'y', highest + lane * mismatched.length);
  const key = [
    `— ${t('sweep.max')}`,
    `┄ ${t('sweep.mean')}`,
    ...(mismatched.length > 0 ? [`✕ ${t('mark.nonFiniteMismatch')}`] : []),
    errors.bandName,
  ];
  const margin = axis.length / 100 || 1;
  return {
    data: drawn.flatMap((one) =>
      tracesOf(one, axis, palette.targets[one.index], highest + lane * (mismatched.indexOf(one) + 1)),
    ),
    layout: {
      ...baseLayout(palette),
      ...legendBelow(palette, drawn.length, width, 420),
      xaxis: {
        ...baseAxis(palette),
        ...axis.ticks(width < 560 ? 4 : 8),
        range: [-margin, axis.length + margin],
        title: { text: t('sweep.axis'), standoff: 6, font: { size: 12 } },
      },
      yaxis: errors.axis,
      shapes: [errors.band],
      annotations: [
        panelTitle(
          palette,
          `<b>${t('plot.error')}</b>   ${key.slice(0, width < 560 ? 2 : undefined).join('   ')}`,
          1,
        ),
      ],
    },
  };
}
