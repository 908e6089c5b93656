import { isUnary, unaryOf } from '@aclnn-playground/shared/catalog/operators';
import { polesNear } from '@aclnn-playground/shared/catalog/unary/singularities';
import type { SweepReport, SweepRequest } from '@aclnn-playground/shared/jobs/schemas';
import { nameKind } from '@aclnn-playground/shared/jobs/sweep-headline';
import { PLANE_SIDE, type SweepInputs } from '@aclnn-playground/shared/jobs/sweep-inputs';
import { RANGE_KINDS } from '@aclnn-playground/shared/jobs/sweep-kinds';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Data, LayoutAxis } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { t, translate } from '../../locales/i18n.ts';
import { baseAxis, baseLayout, type Palette } from '../../plots/palette.ts';
import { panelTitle } from '../../plots/panel-title.ts';
import type { Figure } from '../../plots/plot.tsx';
import { colourByError, fitErrorAxis } from '../../plots/scale-axis.ts';
import type { SweepStyle } from './line-figure.ts';
import { BAND_KINDS } from './range-bands.ts';
import { errorsOn } from './swept-errors.ts';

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

const pointOf = (index: number): number[] => [index % PLANE_SIDE, Math.floor(index / PLANE_SIDE)];

interface MarkedPoints {
  name: string;
  marker: object;
  points: number[][];
}

/** Lists the points that have no error on the map, by kind. Poles have a mark of their own. */
function listMarkedPoints({ answer, columns }: SweepReport, { scale, palette }: SweepStyle): MarkedPoints[] {
  if (scale === 'ulp') {
    const points = columns.mismatchIndex.filter((index) => index !== null).map(pointOf);
    return [
      { name: t('mark.nonFiniteMismatch'), marker: { color: palette.text, symbol: 'x', size: 4 }, points },
    ];
  }
  return RANGE_KINDS.filter((kind) => kind !== 'pole').map((kind, code) => ({
    name: translate(nameKind({ kind })),
    marker: { color: palette.bands[BAND_KINDS[kind] ?? 'outsideDomain'].text, symbol: code % 5, size: 3 },
    points: (answer?.unsafePoints ?? [])
      .filter((series) => series.kind === kind)
      .flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, i) => pointOf(first + i))),
  }));
}

export function planeFigure(
  { operator, outDtype }: SweepRequest,
  plane: ComplexPlane,
  report: SweepReport,
  style: SweepStyle,
): Figure {
  const { scale, palette, width } = style;
  const rows = <Cell>(cell: (index: number) => Cell): Cell[][] =>
    plane.im.map((_, row) => plane.re.map((__, column) => cell(row * PLANE_SIDE + column)));
  const { max } = errorsOn(scale, report).columns;
  const errors = fitErrorAxis(scale, [max.filter((error) => error !== null)], [outDtype]);
  const errorAt = (index: number): number | null =>
    max[index] === null ? null : errors.position(max[index]);
  const { cmin: zmin, cmax: zmax, ...colours } = colourByError(errors);
  const title = t(`scale.axis.${scale}`);

  const rules = isUnary(operator) ? unaryOf(operator) : undefined;
  const cuts = (rules?.cuts ?? []).flatMap(({ axis, from, to }) => {
    const along = plane[axis];
    const across = positionOf(plane[axis === 're' ? 'im' : 're'], 0);
    const ends = [clamped(along, from), clamped(along, to)];
    if (across === undefined || ends[0] === ends[1]) return [];
    return [...ends.map((end) => (axis === 're' ? [end, across] : [across, end])), [null, null]];
  });
  const centre = { re: plane.re[PLANE_SIDE >> 1], im: plane.im[PLANE_SIDE >> 1] };
  const poles = (rules ? polesNear(rules, centre) : [])
    .map(({ re, im }) => [positionOf(plane.re, re), positionOf(plane.im, im)])
    .filter((position) => !position.includes(undefined));
  const overlay = (points: (number | null | undefined)[][], name: string, look: object): Data[] =>
    points.length > 0
      ? [
          {
            type: 'scatter',
            x: points.map(([x]) => x),
            y: points.map(([, y]) => y),
            name,
            hoverinfo: 'skip',
            ...look,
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
          printError(scale, max[index]),
        ]),
        hovertemplate: `(%{customdata[2]:.5~g}, %{customdata[3]:.5~g})<br>${title}: %{customdata[4]}<extra></extra>`,
        ...colours,
        zmin,
        zmax,
        // Plotly's types lack the array that each cell can have as its customdata.
      } as unknown as Data,
      ...listMarkedPoints(report, style).flatMap(({ name, marker, points }) =>
        overlay(points, name, { mode: 'markers', marker }),
      ),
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
    ],
    layout: {
      ...baseLayout(palette),
      width,
      height: Math.min(width + 10, 600),
      showlegend: true,
      xaxis: axisOf(palette, plane.re, t('sweep.re')),
      yaxis: axisOf(palette, plane.im, t('sweep.im')),
      annotations: [panelTitle(palette, `<b>${title}</b>`, 1)],
    },
  };
}
