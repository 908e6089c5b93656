import type { Annotation } from 'plotly.js';
import { estimateTextWidth } from './bands.ts';
import type { Palette } from './palette.ts';

const GAP = '   ';
/** A line of a title is this many pixels high. */
export const TITLE_LINE = 16;

/** Returns an entry of a plot's key. The name is in Plotly's markup. */
export const keyOf = (symbol: string, colour: string, name: string): string =>
  `<span style="color:${colour}">${symbol}</span> <span style="color:inherit">${name}</span>`;

/** Cuts plain text off where it would pass `width` pixels. */
export function fitText(text: string, width: number): string {
  if (estimateTextWidth(text) <= width) return text;
  const kept = [...text].slice(0, width / estimateTextWidth('x'));
  while (kept.length > 0 && estimateTextWidth(`${kept.join('')}…`) > width) kept.pop();
  return `${kept.join('')}…`;
}

/** Puts a panel's name and its keys on as many lines as `width` needs. */
export function wrapTitle(title: string, keys: readonly string[], width: number): string[] {
  const lines = [`<b>${title}</b>`];
  for (const key of keys) {
    const longer = `${lines.at(-1)}${GAP}${key}`;
    if (estimateTextWidth(longer.replace(/<[^>]*>|#\d+;/g, '')) <= width) lines[lines.length - 1] = longer;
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
