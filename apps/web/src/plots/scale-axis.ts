import { digitsOf, MAX_DIGITS } from '@aclnn-playground/shared/analysis/digits';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { type Dtype, formatOf } from '@aclnn-playground/shared/numbers/dtypes';
import { FLOAT64 } from '@aclnn-playground/shared/numbers/ieee';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { LayoutAxis, Shape, YAxisName } from 'plotly.js';
import { t } from '../locales/i18n.ts';
import { baseAxis, type Palette } from './palette.ts';

type Ticks = Required<Pick<LayoutAxis, 'tickvals' | 'ticktext'>>;

/** An error axis places the errors of one scale. On the scale of digits, it takes relative errors. */
export interface ErrorAxis {
  scale: ErrorScale;
  position(error: number): number;
  /** These are the positions of the two ends. Only digits have their best end at the top. */
  best: number;
  worst: number;
  ticks: Ticks;
}

/** float32 holds a little over seven digits, so more than this is luck. */
const MOST_DIGITS_BELOW_FLOAT64 = 8;
/** An error below a tenth of a ULP says nothing about a kernel. */
const ULP_FLOOR = -1;
/** One huge error must not squeeze all the others into a line. */
const HIGHEST_DECADE = 40;
const MOST_TICKS = 5;

function fitDigits(most: number): Omit<ErrorAxis, 'scale'> {
  const tickvals = most === MAX_DIGITS ? [0, 4, 8, 12, most] : [0, 2, 4, 6, most];
  return {
    position: (error) => Math.min(most, digitsOf(error)),
    best: most,
    worst: 0,
    ticks: { tickvals, ticktext: tickvals.map((digits) => (digits === most ? `${most}+` : String(digits))) },
  };
}

/** The positions count powers of ten. Errors below the floor, and zero too, are drawn at the floor. */
function fitDecades(floor: number, highest: number): Omit<ErrorAxis, 'scale'> {
  const top = Math.max(floor + 1.2, highest);
  const step = Math.ceil((top - floor) / MOST_TICKS);
  const tickvals = [floor];
  for (let decade = Math.ceil((floor + step * 0.6) / step) * step; decade <= top; decade += step)
    tickvals.push(decade + 0);
  const print = (decade: number): string => `${decade === floor ? '≤ ' : ''}${printRounded(10 ** decade, 1)}`;
  return {
    position: (error) => Math.min(top, Math.max(floor, Math.log10(error))),
    best: floor,
    worst: top,
    ticks: { tickvals, ticktext: tickvals.map(print) },
  };
}

/** `errors` has a list for each series, and `dtypes` are those of the results. */
export function fitErrorAxis(
  scale: ErrorScale,
  errors: readonly Iterable<number>[],
  dtypes: readonly Dtype[],
): ErrorAxis {
  const hasFloat64 = dtypes.some((dtype) => formatOf(dtype) === FLOAT64);
  const mostDigits = hasFloat64 ? MAX_DIGITS : MOST_DIGITS_BELOW_FLOAT64;
  if (scale === 'digits') return { scale, ...fitDigits(mostDigits) };
  const decades = errors.flatMap((list) => Array.from(list, Math.log10)).filter(Number.isFinite);
  const highest = decades.reduce((a, b) => Math.max(a, b), -Infinity);
  if (scale === 'absolute') {
    const lowest = decades.reduce((a, b) => Math.min(a, b), Infinity);
    return { scale, ...fitDecades(decades.length > 0 ? Math.floor(lowest) : -mostDigits, highest) };
  }
  const floor = scale === 'ulp' ? ULP_FLOOR : -mostDigits;
  return { scale, ...fitDecades(floor, Math.min(HIGHEST_DECADE, highest)) };
}

/** Returns the axis for Plotly, its name, and on the ULP scale the band of correct rounding with its key. */
export function drawErrorAxis(
  { scale, best, worst, ticks, position }: ErrorAxis,
  palette: Palette,
  yref: YAxisName,
) {
  const low = Math.min(best, worst);
  const high = Math.max(best, worst);
  const margin = (high - low) / 16;
  const layout: Partial<LayoutAxis> = {
    ...baseAxis(palette),
    ...ticks,
    range: [low - margin, high + margin],
    fixedrange: true,
  };
  const band: Partial<Shape> = {
    type: 'rect',
    xref: 'paper',
    yref,
    x0: 0,
    x1: 1,
    y0: low - margin,
    y1: position(0.5),
    fillcolor: palette.band,
    line: { width: 0 },
    layer: 'below',
  };
  return {
    layout,
    title: t(`scale.axis.${scale}`),
    shapes: scale === 'ulp' ? [band] : [],
    keys: scale === 'ulp' ? [`<span style="color:${palette.good}">■ ${t('plot.band')}</span>`] : [],
  };
}

/** Returns a colour scale for the axis's positions. The worst errors are the brightest on every scale. */
export function colourByError({ best, worst, ticks }: ErrorAxis) {
  return {
    colorscale: 'Viridis',
    reversescale: best > worst,
    cmin: Math.min(best, worst),
    cmax: Math.max(best, worst),
    colorbar: { thickness: 8, outlinewidth: 0, xpad: 4, ...ticks },
  };
}
