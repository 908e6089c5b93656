import { OPERATORS } from '@aclnn-playground/shared/catalog/operators';
import { polesNear } from '@aclnn-playground/shared/catalog/unary/singularities';
import type { SweepReport, SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { PLANE_SIDE, type SweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Data, LayoutAxis } from 'plotly.js';
import { t } from '../../locales/i18n.ts';
import { errorPosition, errorScale, panelTitle } from '../../plots/error-axis.ts';
import { baseAxis, baseLayout, type Palette } from '../../plots/palette.ts';
import type { Figure } from '../../plots/plot.tsx';

// The map's axes count its rows and columns, so that one figure serves a linear and a logarithmic plane.

export type ComplexPlane = NonNullable<SweepInputs['plane']>;

/** Returns undefined for a value outside the map. */
function positionOf(values: number[], value: number): number | undefined {
  const next = values.findIndex((one) => one >= value);
  if (next <= 0) return values[0] === value ? 0 : undefined;
  return next - (values[next] - value) / (values[next] - values[next - 1]);
}

const clamped = (values: number[], value: number): number =>
  positionOf(values, value) ?? (value < values[0] ? 0 : values.length - 1);

export const valueAtPosition = (values: number[], position: number): number =>
  values[Math.max(0, Math.min(values.length - 1, Math.round(position)))];

function axisOf(palette: Palette, values: number[], text: string): Partial<LayoutAxis> {
  const tickvals = [0, 1, 2, 3, 4].map((quarter) => (quarter * (PLANE_SIDE - 1)) / 4);
  const digits = Math.min(
    15,
    3 + Math.max(0, Math.ceil(Math.log10(Math.abs(values[0]) / (values[PLANE_SIDE - 1] - values[0])))),
  );
  return {
    ...baseAxis(palette),
    showgrid: false,
    range: [-0.5, PLANE_SIDE - 0.5],
    tickvals,
    ticktext: tickvals.map((position) => printRounded(values[position], digits)),
    title: { text, standoff: 6, font: { size: 12 } },
    constrain: 'domain',
  };
}

export function planeFigure(
  { operator }: SweepRequest,
  plane: ComplexPlane,
  { columns, summary }: SweepReport,
  palette: Palette,
  width: number,
): Figure {
  const rows = <Cell>(cell: (index: number) => Cell): Cell[][] =>
    plane.im.map((_, row) => plane.re.map((__, column) => cell(row * PLANE_SIDE + column)));
  const errorAt = (index: number): number | null =>
    columns.max[index] === null ? null : errorPosition(columns.max[index]);
  const { colorscale, cmin: zmin, cmax: zmax, colorbar } = errorScale(errorPosition(summary.maxUlp));

  const cuts = (OPERATORS[operator].cuts ?? []).flatMap(({ axis, from, to }) => {
    const along = plane[axis];
    const across = positionOf(plane[axis === 're' ? 'im' : 're'], 0);
    const ends = [clamped(along, from), clamped(along, to)];
    if (across === undefined || ends[0] === ends[1]) return [];
    return [...ends.map((end) => (axis === 're' ? [end, across] : [across, end])), [null, null]];
  });
  const poles = polesNear(OPERATORS[operator], {
    re: plane.re[PLANE_SIDE >> 1],
    im: plane.im[PLANE_SIDE >> 1],
  })
    .map(({ re, im }) => [positionOf(plane.re, re), positionOf(plane.im, im)])
    .filter((position) => !position.includes(undefined));
  const mismatches = columns.mismatchIndex.flatMap((index) =>
    index === null ? [] : [[index % PLANE_SIDE, Math.floor(index / PLANE_SIDE)]],
  );
  const overlay = (points: (number | null | undefined)[][], name: string, style: object): Data[] =>
    points.length > 0
      ? [
          {
            type: 'scatter',
            x: points.map(([x]) => x),
            y: points.map(([, y]) => y),
            name,
            hoverinfo: 'skip',
            ...style,
          } as Data,
        ]
      : [];

  return {
    data: [
      {
        type: 'heatmap',
        z: rows(errorAt),
        customdata: rows((index) => [
          0,
          index,
          plane.re[index % PLANE_SIDE],
          plane.im[Math.floor(index / PLANE_SIDE)],
          columns.max[index],
        ]),
        hovertemplate:
          '(%{customdata[2]:.5~g}, %{customdata[3]:.5~g})<br>%{customdata[4]:.3~g} ULP<extra></extra>',
        colorscale,
        zmin,
        zmax,
        colorbar,
        // Plotly's types lack the array that each cell can have as its customdata.
      } as unknown as Data,
      // The cuts are drawn over a white line, because many people cannot tell red from green.
      ...overlay(cuts, '', { mode: 'lines', line: { color: '#fff', width: 5 }, showlegend: false }),
      ...overlay(cuts, t('sweep.cut'), {
        mode: 'lines',
        line: { color: palette.mark, width: 2.5, dash: 'dash' },
      }),
      ...overlay(poles, t('sweep.pole'), {
        mode: 'markers',
        marker: { color: '#fff', size: 9, line: { color: palette.mark, width: 2 } },
      }),
      ...overlay(mismatches, t('mark.nonFiniteMismatch'), {
        mode: 'markers',
        marker: { color: palette.text, symbol: 'x', size: 4 },
      }),
    ],
    layout: {
      ...baseLayout(palette),
      width,
      height: Math.min(width + 10, 600),
      showlegend: true,
      xaxis: axisOf(palette, plane.re, t('sweep.re')),
      yaxis: axisOf(palette, plane.im, t('sweep.im')),
      annotations: [panelTitle(palette, `<b>${t('plot.error')}</b>`, 1)],
    },
  };
}
