import { findThroughput } from '@aclnn-playground/shared/jobs/peak';
import type { BenchPoint } from '@aclnn-playground/shared/jobs/schemas';
import { findCrossoverSize } from '@aclnn-playground/shared/jobs/statistics';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Data } from 'plotly.js';
import { taskName } from '../../components/task-list.tsx';
import { t } from '../../locales/i18n.ts';
import { baseAxis, baseLayout, escapeForPlotly, legendBelow, type Palette } from '../../plots/palette.ts';
import { panelTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import type { Task } from '../../state/batches.ts';

const MEASURES = {
  time: (_: BenchPoint, ms: number) => ms,
  elements: ({ count }: BenchPoint, ms: number) => (1e3 * count) / ms,
  bandwidth: ({ bytes }: BenchPoint, ms: number) => bytes / 1e6 / ms,
  teraflops: ({ flops = Number.NaN }: BenchPoint, ms: number) => flops / 1e9 / ms,
};
export type Measure = keyof typeof MEASURES;

const MEASURE_OF_UNIT = { TFLOPS: 'teraflops', 'GB/s': 'bandwidth' } as const;

const throughputOf = ({ request, report }: Task<'bench'>) => report && findThroughput(request, report);

/** Lists what the plot can show, with the usual choice first. A device's sums open on the rate that has a peak. */
export function listMeasures(tasks: readonly Task<'bench'>[]): Measure[] {
  const ofSums = tasks
    .filter(({ report }) => report?.points.at(0)?.shape)
    .flatMap((task) => throughputOf(task) ?? []);
  return [
    ...new Set<Measure>([
      ...ofSums.map(({ unit }) => MEASURE_OF_UNIT[unit]),
      'time',
      'elements',
      'bandwidth',
    ]),
  ];
}

/** Targets with the same peak share one line. */
function drawPeaks(tasks: readonly Task<'bench'>[], measure: Measure, palette: Palette): Data[] {
  const peaks = tasks.map((task) => {
    const throughput = throughputOf(task);
    return throughput && MEASURE_OF_UNIT[throughput.unit] === measure ? throughput.peak?.value : undefined;
  });
  const counts = tasks.flatMap(({ report }) => report?.points.map(({ count }) => count) ?? []);
  return peaks.flatMap((peak, index): Data[] => {
    if (peak === undefined || peaks.indexOf(peak) < index) return [];
    const sharing = tasks.filter((_, other) => peaks[other] === peak);
    const dtypes = [...new Set(sharing.map(({ request }) => request.dtype))].join(', ');
    const name = t('speed.peak', { dtypes, peak: printRounded(peak), unit: t(`speed.${measure}`) });
    const color = sharing.length > 1 ? palette.text : palette.targets[index];
    const x = [Math.min(...counts), Math.max(...counts)];
    return [
      {
        type: 'scatter',
        mode: 'lines',
        x,
        y: [peak, peak],
        name,
        hoverinfo: 'name',
        line: { color, width: 1, dash: 'dashdot' },
      },
    ];
  });
}

const DASHES = { device: 'solid', endToEnd: 'dash', cpu: 'dot' } as const;

export function speedFigure(
  tasks: Task<'bench'>[],
  active: number,
  measure: Measure,
  palette: Palette,
  width: number,
): Figure {
  const value = MEASURES[measure];
  const timed = tasks.flatMap((task, index) =>
    (['device', 'endToEnd', 'cpu'] as const).flatMap((time) => {
      const points = (task.report?.points ?? []).flatMap((point) =>
        point[time] ? [{ point, ...point[time] }] : [],
      );
      // A simulator claims no speed.
      if (measure === 'teraflops' && !throughputOf(task)) return [];
      if (points.length === 0 || (time === 'cpu' && index !== active)) return [];
      const color = time === 'cpu' ? palette.muted : palette.targets[index];
      const y = points.map(({ point, medianMs }) => value(point, medianMs));
      const quartiles = points.map(({ point, quantilesMs }) =>
        [5, 15].map((step) => value(point, quantilesMs[step])),
      );
      const name =
        time === 'cpu'
          ? t('speed.cpu')
          : escapeForPlotly(
              `${taskName(task, tasks)}: ${t(task.report?.origin.kind === 'simulated' ? 'speed.simulator' : `speed.${time}`)}`,
            );
      return {
        type: 'scatter',
        mode: 'lines+markers',
        x: points.map(({ point }) => point.count),
        y,
        error_y: {
          type: 'data',
          array: quartiles.map((ends, i) => Math.max(...ends) - y[i]),
          arrayminus: quartiles.map((ends, i) => y[i] - Math.min(...ends)),
          color,
          thickness: 1,
          width: 3,
        },
        name,
        line: { color, width: 1.6, dash: DASHES[time] },
        marker: { color, size: 5 },
        hovertemplate: `${name}<br>%{x:,}: %{y:.3~g}<extra></extra>`,
      } as Data;
    }),
  );
  const data = [...timed, ...drawPeaks(tasks, measure, palette)];
  const crossings = (['device', 'endToEnd'] as const).flatMap((time) => {
    const count = findCrossoverSize(tasks[active].report?.points ?? [], time);
    return count === undefined ? [] : [{ time, count }];
  });
  const axis = { ...baseAxis(palette), type: 'log', dtick: 1, fixedrange: true } as const;
  return {
    data,
    layout: {
      ...baseLayout(palette),
      ...legendBelow(palette, data.length, width, 420),
      xaxis: {
        ...axis,
        exponentformat: 'SI',
        title: { text: t('speed.count'), standoff: 6, font: { size: 12 } },
      },
      yaxis: { ...axis, dtick: measure === 'time' || data.length > timed.length ? 1 : 'D2' },
      shapes: crossings.map(({ count, time }) => ({
        type: 'line',
        yref: 'paper',
        x0: count,
        x1: count,
        y0: 0,
        y1: 1,
        line: { color: palette.mark, width: 1, dash: DASHES[time] },
      })),
      annotations: [
        panelTitle(palette, `<b>${t(`speed.${measure}`)}</b>`, 1),
        ...crossings.map(({ count, time }, i) => ({
          text: t(`speed.overtakes.${time}`),
          x: Math.log10(count),
          yref: 'paper' as const,
          y: 0.98 - 0.06 * i,
          showarrow: false,
          bgcolor: palette.paper,
          font: { color: palette.text },
        })),
      ],
    },
  };
}
