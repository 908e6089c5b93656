import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { Annotation, LayoutAxis, Shape, YAxisName } from 'plotly.js';
import { t } from '../locales/i18n.ts';
import { baseAxis, type Palette } from './palette.ts';

/** Errors below ten to this power, and zero too, are drawn at this position. */
const FLOOR = -1;

/** Returns an error's position on the axis, which counts powers of ten. */
export const errorPosition = (ulps: number): number => Math.min(40, Math.max(FLOOR, Math.log10(ulps)));

/** Returns the colour scale that shows errors. */
export function errorScale(highest: number) {
  const cmax = Math.max(0, highest);
  return {
    colorscale: 'Viridis',
    cmin: FLOOR,
    cmax,
    colorbar: { thickness: 8, outlinewidth: 0, xpad: 4, ...errorTicks(cmax) },
  };
}

function errorTicks(top: number): Pick<LayoutAxis, 'tickvals' | 'ticktext'> {
  const step = Math.max(1, Math.ceil(top / 5));
  const tickvals = [
    ...(step === 1 ? [FLOOR] : []),
    ...Array.from({ length: Math.floor(top / step) + 1 }, (_, i) => i * step),
  ];
  return {
    tickvals,
    ticktext: tickvals.map((decade) => (decade === FLOOR ? '≤ 0.1' : printRounded(10 ** decade, 1))),
  };
}

/** Returns a logarithmic axis for ULP errors, with the band of correct rounding. */
export function errorAxis(palette: Palette, yref: YAxisName, highest: number) {
  const top = Math.max(0.2, highest);
  const margin = (top - FLOOR) / 25;
  const axis: Partial<LayoutAxis> = {
    ...baseAxis(palette),
    ...errorTicks(top + 2 * margin),
    range: [FLOOR - margin, top + 2 * margin],
    fixedrange: true,
  };
  const band: Partial<Shape> = {
    type: 'rect',
    xref: 'paper',
    yref,
    x0: 0,
    x1: 1,
    y0: FLOOR - margin,
    y1: errorPosition(0.5),
    fillcolor: palette.band,
    line: { width: 0 },
    layer: 'below',
  };
  return { axis, band, bandName: `<span style="color:${palette.good}">■ ${t('plot.band')}</span>` };
}

/** Puts a panel's name above its top left corner. */
export function panelTitle({ text: color }: Palette, text: string, y: number, x = 0): Partial<Annotation> {
  return {
    text,
    xref: 'paper',
    yref: 'paper',
    x,
    y,
    xanchor: 'left',
    yanchor: 'bottom',
    showarrow: false,
    font: { color, size: 12 },
  };
}
