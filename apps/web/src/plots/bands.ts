import type { Annotation, Shape } from 'plotly.js';
import { escapeForPlotly, type Palette } from './palette.ts';

/** `notFinite` is also the kind of a saturated result. */
export type BandKind = keyof Palette['bands'];

/** A band shades a stretch of the x axis. Its ends are positions on that axis, and may be infinite. */
export interface Band {
  kind: BandKind;
  from: number;
  to: number;
  /** The label is plain text. Where space is short, earlier bands keep their labels. */
  label?: string;
}

type Interval = readonly [number, number];

export interface BandArea {
  /** This part of the x axis, which must be linear, is on show. */
  range: Interval;
  /** The width is in pixels, without the margins. */
  width: number;
  /** Each panel is the domain of a y axis. All are shaded, and the first one has the labels. */
  panels?: readonly Interval[];
  /** The labels start at this edge of their panel. */
  labelsAt?: 'top' | 'bottom';
  /** A label that fits in none of these rows is left out. */
  rows?: number;
}

const FONT_SIZE = 11.5;
const ROW_HEIGHT = 17;
const GAP = 5;
/** A band of a single input must still be visible. */
const NARROWEST_BAND = 3;
/** A picture redraws the figure about this wide, so the labels must also fit this width. */
const WIDEST_AREA = 900;

/** The estimate is generous, because the page and a picture use different fonts. */
export function estimateTextWidth(text: string): number {
  const wide = text.match(/[\u2e80-\uffef]/g)?.length ?? 0;
  return FONT_SIZE * (wide + 0.58 * (text.length - wide));
}

/** The ends of a placed band are in pixels. */
interface PlacedBand extends Band {
  left: number;
  right: number;
}

function placeBands(bands: readonly Band[], [low, high]: Interval, width: number): PlacedBand[] {
  const toPixels = (position: number): number =>
    width * Math.max(0, Math.min(1, (position - low) / (high - low)));
  return bands
    .filter(({ from, to }) => from <= high && to >= low && from <= to)
    .map((band) => {
      const size = Math.max(NARROWEST_BAND, toPixels(band.to) - toPixels(band.from));
      const middle = (toPixels(band.from) + toPixels(band.to)) / 2;
      const left = Math.max(0, Math.min(width - size, middle - size / 2));
      return { ...band, left, right: left + size };
    });
}

/** Joins bands of one kind that look the same, so that their colour does not add up. */
function withoutRepeats(bands: PlacedBand[]): PlacedBand[] {
  const keyOf = ({ kind, left, right }: PlacedBand): string =>
    `${kind} ${Math.round(left)} ${Math.round(right)}`;
  return [...new Map(bands.map((band) => [keyOf(band), band])).values()];
}

interface PlacedLabel {
  kind: BandKind;
  text: string;
  row: number;
  left: number;
  right: number;
  anchor: 'left' | 'right';
}

/** A label that is wider than its band runs towards the nearer edge, because the curves are mostly in the middle. */
function startOfLabel({ left, right }: PlacedBand, size: number, width: number): number {
  const isInLeftHalf = left + right < width;
  return GAP + (isInLeftHalf ? Math.max(0, Math.min(left, right - size - 2 * GAP)) : left);
}

function placeLabels(bands: PlacedBand[], width: number, rows: number): PlacedLabel[] {
  const placed: PlacedLabel[] = [];
  for (const band of bands) {
    const { kind, label: text } = band;
    if (!text || placed.some((other) => other.text === text)) continue;
    const size = estimateTextWidth(text);
    if (size + 2 * GAP > width) continue;
    const start = startOfLabel(band, size, width);
    const fits = start + size + GAP <= width;
    const left = fits ? start : width - GAP - size;
    const right = left + size;
    const isFree = (row: number): boolean =>
      placed.every((other) => other.row !== row || other.right + GAP <= left || right + GAP <= other.left);
    const row = Array.from({ length: rows }, (_, index) => index).find(isFree);
    if (row !== undefined) placed.push({ kind, text, row, left, right, anchor: fits ? 'left' : 'right' });
  }
  return placed;
}

/** Returns the height, in pixels, of the rows that the bands' labels take. */
export function measureLabels(
  bands: readonly Band[],
  { range, width: fullWidth, rows = 4 }: BandArea,
): number {
  const width = Math.min(fullWidth, WIDEST_AREA);
  const labels = placeLabels(placeBands(bands, range, width), width, rows);
  return Math.max(0, ...labels.map(({ row }) => GAP + (row + 1) * ROW_HEIGHT));
}

/** Returns the shapes and the labels of the bands. No label covers another, or leaves the plot. */
export function drawBands(
  bands: readonly Band[],
  palette: Palette,
  { range, width: fullWidth, panels = [[0, 1]], labelsAt = 'bottom', rows = 4 }: BandArea,
): { shapes: Partial<Shape>[]; annotations: Partial<Annotation>[] } {
  const [low, high] = range;
  const width = Math.min(fullWidth, WIDEST_AREA);
  if (!(low < high && width > 0)) return { shapes: [], annotations: [] };
  const placed = placeBands(bands, range, width);
  const toPosition = (pixels: number): number => low + (high - low) * (pixels / width);
  const isAtTop = labelsAt === 'top';
  return {
    shapes: withoutRepeats(placed).flatMap(({ kind, left, right }) =>
      panels.map(([y0, y1]) => ({
        type: 'rect',
        xref: 'x',
        yref: 'paper',
        x0: toPosition(left),
        x1: toPosition(right),
        y0,
        y1,
        fillcolor: palette.bands[kind].fill,
        line: { width: 0 },
        layer: 'below',
      })),
    ),
    annotations: placeLabels(placed, width, rows).map((label) => ({
      text: escapeForPlotly(label.text),
      xref: 'x',
      yref: 'paper',
      x: toPosition(label[label.anchor]),
      y: panels[0][isAtTop ? 1 : 0],
      xanchor: label.anchor,
      yanchor: labelsAt,
      yshift: (isAtTop ? -1 : 1) * (GAP + label.row * ROW_HEIGHT),
      borderpad: 0,
      showarrow: false,
      font: { size: FONT_SIZE, color: palette.bands[label.kind].text },
    })),
  };
}

/** Returns an entry of a plot's key, in Plotly's markup. */
export const bandKey = (kind: BandKind, palette: Palette, name: string): string =>
  `<span style="color:${palette.bands[kind].text}">▒ ${escapeForPlotly(name)}</span>`;
