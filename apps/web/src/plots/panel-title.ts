import type { Annotation } from 'plotly.js';
import { estimateTextWidth } from './bands.ts';
import type { Palette } from './palette.ts';

const GAP = '   ';
/** A line of a title is this many pixels high. */
export const TITLE_LINE = 16;

/** Puts a panel's name and its keys on as many lines as `width` needs. */
export function wrapTitle(title: string, keys: readonly string[], width: number): string[] {
  const lines = [`<b>${title}</b>`];
  for (const key of keys) {
    const longer = `${lines.at(-1)}${GAP}${key}`;
    if (estimateTextWidth(longer.replace(/<[^>]*>/g, '')) <= width) lines[lines.length - 1] = longer;
    else lines.push(key);
  }
  return lines;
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
