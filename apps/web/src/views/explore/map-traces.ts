import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Data } from 'plotly.js';
import { printError } from '../../components/print-error.ts';
import { t } from '../../locales/i18n.ts';
import { escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { keyOf } from '../../plots/panel-title.ts';
import { colourByError, type ErrorAxis } from '../../plots/scale-axis.ts';
import type { CellKind, MapData, MapSeries } from '../../workers/map-data.ts';
import { positionOn } from '../../workers/scale.ts';
import { nameAxis } from './axis-name.ts';
import { resultTicks } from './traces.ts';

export interface MapPanel {
  series: MapSeries;
  shows: 'values' | 'errors';
}

interface MapStyle {
  palette: Palette;
  errors: ErrorAxis;
  /** The names of the panel's axes end in this. */
  suffix: string;
  /** The key of the colours goes here, if the panel has one. */
  colourBar?: { x: number; y: number; len: number };
}

type Cover = keyof Palette['cells'];
const COVERS: readonly Cover[] = ['notFinite', 'lostToZero', 'outsideDomain', 'unjudged'];

const COVER_OF_KIND: Record<CellKind, Cover | undefined> = {
  ordinary: undefined,
  inf: 'notFinite',
  nan: 'notFinite',
  saturated: 'notFinite',
  wrapped: 'notFinite',
  missed: 'notFinite',
  mismatch: 'notFinite',
  lostToZero: 'lostToZero',
  alike: 'outsideDomain',
  notPrediction: 'unjudged',
  undecided: 'unjudged',
  unsampled: 'unjudged',
  beyondBound: 'notFinite',
};

/** A cell of another kind is covered in that kind's colour. Only an error in ULP says something despite a fault. */
function coverAt(
  { series: { kinds, errors }, shows }: MapPanel,
  cell: number,
  { scale }: ErrorAxis,
): Cover | undefined {
  // The device's value is known outside the sample too.
  if (kinds[cell] === 'unsampled' && shows === 'values') return undefined;
  const cover = COVER_OF_KIND[kinds[cell]];
  const hasOwnError = scale === 'ulp' && cover !== 'unjudged' && !Number.isNaN(errors[cell]);
  return shows === 'errors' && hasOwnError ? undefined : cover;
}

function nameKind(kind: CellKind): string {
  if (kind === 'ordinary') return '';
  if (kind === 'mismatch') return t('plot.wrong.reference');
  if (kind === 'alike') return t('band.key.outsideDomain');
  if (kind === 'notPrediction' || kind === 'undecided' || kind === 'unsampled' || kind === 'beyondBound')
    return t(`mark.${kind}`);
  return t(kind === 'inf' || kind === 'nan' ? `plot.kind.${kind}` : `compare.${kind}`);
}

/** Each colour's key names only the kinds that it covers in these panels. */
export function listCellKeys(panels: readonly MapPanel[], palette: Palette): string[] {
  const kinds = [...new Set(panels.flatMap(({ series }) => [...new Set(series.kinds)]))];
  return COVERS.flatMap((cover) => {
    const names = kinds.filter((kind) => COVER_OF_KIND[kind] === cover).map(nameKind);
    return names.length > 0 ? [keyOf('■', palette.cells[cover], names.join(t('headline.comma')))] : [];
  });
}

function colourByValue({ values, kinds, colours, dtype }: MapSeries, palette: Palette) {
  const positions = values
    .filter(
      (_, cell) =>
        kinds[cell] === 'ordinary' || (kinds[cell] === 'unsampled' && Number.isFinite(values[cell])),
    )
    .map((value) => positionOn(colours, value));
  const cmin = positions.reduce((a, b) => Math.min(a, b), positions[0] ?? 0);
  const highest = positions.reduce((a, b) => Math.max(a, b), cmin);
  const cmax = highest > cmin ? highest : cmin + (Math.abs(cmin) || 1);
  return {
    colorscale: palette.values.map((colour, stop) => [stop / (palette.values.length - 1), colour]),
    cmin,
    cmax,
    colorbar: {
      thickness: 8,
      outlinewidth: 0,
      xpad: 4,
      exponentformat: 'e',
      ...resultTicks([dtype], colours, [cmin, cmax], 9),
    },
  };
}

/** Returns the map, and above it the cells that are no ordinary numbers. `customdata` starts as a curve's does. */
export function mapTraces({ across, up }: MapData, panel: MapPanel, style: MapStyle): Data[] {
  const { palette, errors: axis, suffix, colourBar } = style;
  const { target, dtype, elements, values, errors, kinds, colours } = panel.series;
  const rows = <Cell>(cellAt: (cell: number, column: number, row: number) => Cell): Cell[][] =>
    up.labels.map((_, row) =>
      across.labels.map((__, column) => cellAt(row * across.labels.length + column, column, row)),
    );
  const showsValues = panel.shows === 'values';
  const { cmin, cmax, colorbar, ...colouring } = showsValues
    ? colourByValue(panel.series, palette)
    : colourByError(axis);
  function positionAt(cell: number): number {
    const position = showsValues ? positionOn(colours, values[cell]) : axis.position(errors[cell]);
    // A covered cell needs a number too, or it could not be clicked.
    return Number.isFinite(position) ? position : cmin;
  }
  const kindNames = new Map([...new Set(kinds)].map((kind) => [kind, nameKind(kind)]));
  const placed = { type: 'heatmap', x: across.edges, y: up.edges, xaxis: `x${suffix}`, yaxis: `y${suffix}` };
  const [x, y] = [across, up].map(({ name }) => escapeForPlotly(nameAxis(name)));
  const map = {
    ...placed,
    ...colouring,
    z: rows(positionAt),
    zmin: cmin,
    zmax: cmax,
    showscale: colourBar !== undefined,
    colorbar: { ...colorbar, ...colourBar, yanchor: 'top', ypad: 0 },
    customdata: rows((cell, column, row) => [
      target,
      elements[cell],
      across.labels[column],
      up.labels[row],
      printRounded(values[cell], isInteger(dtype) ? 16 : 7),
      printError(axis.scale, errors[cell]),
      kindNames.get(kinds[cell]),
    ]),
    hovertemplate: `#%{customdata[1]}  ${x} = %{customdata[2]}, ${y} = %{customdata[3]}<br>${t('plot.result')}: %{customdata[4]}  %{customdata[6]}<br>${t(`scale.axis.${axis.scale}`)}: %{customdata[5]}<extra></extra>`,
  };
  const covers = rows((cell) => {
    const cover = coverAt(panel, cell, axis);
    return cover ? COVERS.indexOf(cover) : null;
  });
  const covering = {
    ...placed,
    z: covers,
    zmin: 0,
    zmax: COVERS.length - 1,
    colorscale: COVERS.map((cover, stop) => [stop / (COVERS.length - 1), palette.cells[cover]]),
    showscale: false,
    hoverinfo: 'skip',
  };
  const isAnyCovered = covers.some((row) => row.some((cover) => cover !== null));
  // Plotly's types lack the array that each cell can have as its customdata.
  return (isAnyCovered ? [map, covering] : [map]) as unknown as Data[];
}
