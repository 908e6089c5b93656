import type { Layout } from 'plotly.js';
import { readDataUrl } from '../browser/data-url.ts';
import { escapeForPlotly } from './palette.ts';
import { type Figure, loadPlotlyFor } from './plot.tsx';

export type PictureFormat = 'png' | 'svg';

export const PICTURE_WIDTH = 1000;
const LINE = 17;
const TITLE_LINE = 20;

/** Breaks plain text into escaped lines of about `length` characters. */
function wrapText(text: string, length: number): string[] {
  // A Chinese character is twice as wide, and needs no space to break at.
  const line = /\p{Script=Han}/u.test(text)
    ? `.{1,${Math.round(0.52 * length)}}`
    : `.{1,${length}}(?=\\s|$)|.{1,${length}}`;
  return (text.match(new RegExp(line, 'gu')) ?? []).map((part) => escapeForPlotly(part.trim()));
}

/** Draws the plot with a title, and writes the origin of every result under it. */
export async function drawPicture(
  { data, layout }: Figure,
  title: string,
  origins: string[],
  format: PictureFormat,
): Promise<Blob> {
  const Plotly = await loadPlotlyFor({ data });
  const lines = origins.flatMap((origin) => wrapText(origin, 150));
  const titleLines = wrapText(title, 100);
  const titleHeight = TITLE_LINE * titleLines.length;
  const { t: top = 0, b: bottom = 0 } = layout.margin ?? {};
  const entries = data.filter((trace) => 'name' in trace).length;
  const above = 24 + titleHeight + LINE * Math.ceil(entries / 2);
  const below = 20 + LINE * lines.length;
  const height = (layout.height ?? 0) + above + below;
  const framed: Partial<Layout> = {
    ...layout,
    width: PICTURE_WIDTH,
    height,
    showlegend: entries > 0,
    // A picture cannot load the page's font, so its text is measured in a font that every viewer has.
    font: { ...layout.font, family: 'Arial, sans-serif' },
    legend: {
      ...layout.legend,
      xref: 'paper',
      x: 0,
      xanchor: 'left',
      yref: 'container',
      y: 1 - (20 + titleHeight) / height,
      yanchor: 'top',
    },
    margin: { ...layout.margin, r: 30, t: top + above, b: bottom + below },
    title: {
      text: titleLines.map((line) => `<b>${line}</b>`).join('<br>'),
      x: 0.02,
      y: 1,
      yanchor: 'top',
      pad: { t: 16 },
      font: { size: 15, color: layout.legend?.font?.color },
    },
    annotations: [
      ...(layout.annotations ?? []),
      {
        text: lines.join('<br>'),
        xref: 'paper',
        yref: 'paper',
        x: 0,
        y: 0,
        xanchor: 'left',
        yanchor: 'top',
        xshift: -40,
        yshift: -bottom - 8,
        align: 'left',
        showarrow: false,
      },
    ],
  };
  const url = await Plotly.toImage(
    { data, layout: framed },
    { format, width: PICTURE_WIDTH, height, scale: format === 'png' ? 2 : 1 },
  );

  return format === 'svg'
    ? new Blob([decodeURIComponent(url.slice(url.indexOf(',') + 1))], { type: 'image/svg+xml' })
    : new Blob([readDataUrl(url)], { type: 'image/png' });
}
