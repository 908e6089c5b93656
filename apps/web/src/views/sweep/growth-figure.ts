import type { GrowthPoint } from '@aclnn-playground/shared/jobs/schemas';
import type { Data } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { nameTasks } from '../../components/task-list.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { baseAxis, baseLayout, escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { keyOf, panelTitle, TITLE_LINE, wrapTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { drawErrorAxis, fitErrorAxis } from '../../plots/scale-axis.ts';
import { legendEntry } from '../explore/traces.ts';
import type { GrowthTask } from './growths.ts';

const HEIGHT = 380;
const MARGIN = { l: 54, r: 12, b: 42 };

interface GrowthStyle {
  scale: 'digits' | 'relative';
  palette: Palette;
  width: number;
}

/** Draws each target's typical and worst error against the length of the sum. `customdata` has the task and the length. */
export function growthFigure(tasks: readonly GrowthTask[], { scale, palette, width }: GrowthStyle): Figure {
  const names = nameTasks(tasks);
  const all = tasks.flatMap(({ report }) => report?.lengths ?? []);
  const errors = fitErrorAxis(
    scale,
    [all.map(({ maxRelError }) => maxRelError ?? 0)],
    tasks.map(({ request }) => request.outDtype),
  );

  const data = tasks.flatMap(({ report }, task) => {
    if (!report) return [];
    const color = palette.targets[task];
    const trace = (points: GrowthPoint[], y: number[], text: string[]) => ({
      type: 'scatter',
      x: points.map(({ length }) => length),
      y,
      text,
      customdata: points.map(({ length }) => [task, length]),
      hovertemplate: `${escapeForPlotly(names[task])}<br>${t('growth.length')}: %{x:,}<br>%{text}<extra></extra>`,
      showlegend: false,
    });
    const lines = (['typicalRelError', 'maxRelError'] as const).map((figure) => {
      const isTypical = figure === 'typicalRelError';
      const points = report.lengths.filter((point) => point[figure] !== null);
      const label = t(isTypical ? 'growth.typical' : 'growth.worst');
      return {
        ...trace(
          points,
          points.map((point) => errors.position(point[figure] ?? 0)),
          points.map((point) => `${label}: ${printError(scale, point[figure])}`),
        ),
        mode: 'lines+markers',
        line: { color, width: isTypical ? 2 : 1.2, dash: isTypical ? 'solid' : 'dot' },
        marker: { color, size: isTypical ? 6 : 3 },
      };
    });
    const faulty = report.lengths.filter(({ faults, beyondBound }) => faults + beyondBound > 0);
    const marks = {
      ...trace(
        faulty,
        faulty.map(() => errors.worst),
        faulty.map(() => t('growth.wrong')),
      ),
      mode: 'markers',
      marker: { color, symbol: 'x-thin-open', size: 9, line: { width: 1.5 } },
    };
    return [...lines, marks, { ...legendEntry(names[task], color), yaxis: 'y' }];
  });

  const errorAxis = drawErrorAxis(errors, palette, 'y');
  const hasWrong = all.some(({ faults, beyondBound }) => faults + beyondBound > 0);
  const title = wrapTitle(
    errorAxis.title,
    [
      keyOf('━', palette.text, t('growth.typical')),
      keyOf('┄', palette.text, t('growth.worst')),
      ...(hasWrong ? [keyOf('✕', palette.text, t('growth.wrong'))] : []),
    ],
    width - MARGIN.l - MARGIN.r,
  );
  const lengths = [...new Set(all.map(({ length }) => length))].sort((a, b) => a - b);
  const every = Math.ceil((60 * lengths.length) / width);
  const tickvals = lengths.filter((_, index) => (lengths.length - 1 - index) % every === 0);
  return {
    data: data as Data[],
    layout: {
      ...baseLayout(palette),
      width,
      height: HEIGHT,
      margin: { ...MARGIN, t: 8 + TITLE_LINE * title.length },
      showlegend: false,
      xaxis: {
        ...baseAxis(palette),
        type: 'log',
        fixedrange: true,
        tickvals,
        ticktext: tickvals.map(printCount),
        title: { text: t('growth.length'), standoff: 6, font: { size: 12 } },
      },
      yaxis: errorAxis.layout,
      annotations: [{ ...panelTitle(palette, title.join('<br>'), 1), align: 'left' }],
    },
  };
}
