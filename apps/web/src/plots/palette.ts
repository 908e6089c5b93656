import type { Layout, LayoutAxis } from 'plotly.js';
import { SANS, useScheme } from '../theme.ts';

/** Plotly cannot use CSS variables, and neither can an exported picture. The targets' colours follow Okabe and Ito. */
export const PALETTES = {
  light: {
    targets: ['#2456d6', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#141a26'],
    paper: '#ffffff',
    text: '#141a26',
    muted: '#5b6579',
    grid: '#eceef2',
    reference: '#c3c9d4',
    band: 'rgba(22, 179, 100, 0.11)',
    good: '#0b7a43',
    mark: '#d9480f',
    // The fills are translucent, so that the edge of one target's band shows inside another's.
    bands: {
      notFinite: { fill: 'rgba(217, 45, 32, 0.08)', text: '#b42318' },
      lostToZero: { fill: 'rgba(245, 184, 0, 0.13)', text: '#7a4a00' },
      outsideDomain: { fill: 'rgba(91, 101, 121, 0.1)', text: '#5b6579' },
    },
    // A heat map's results are blue, so that no value can be taken for a fault.
    values: ['#eaf1ff', '#6f9bf2', '#0d2566'],
    cells: { notFinite: '#d92d20', lostToZero: '#f79009', outsideDomain: '#98a2b3', unjudged: '#e9b3d6' },
  },
  dark: {
    targets: ['#7fa4ff', '#f0b429', '#2fd0a0', '#e69ac6', '#9fdcff', '#e7eaf0'],
    paper: '#1b1f29',
    text: '#e7eaf0',
    muted: '#a0a9bb',
    grid: '#282e3b',
    reference: '#525c70',
    band: 'rgba(22, 179, 100, 0.14)',
    good: '#63d69a',
    mark: '#ff8a4c',
    bands: {
      notFinite: { fill: 'rgba(255, 99, 88, 0.13)', text: '#ff9c92' },
      lostToZero: { fill: 'rgba(245, 190, 60, 0.11)', text: '#f5cf74' },
      outsideDomain: { fill: 'rgba(160, 169, 187, 0.11)', text: '#a0a9bb' },
    },
    values: ['#16264f', '#3f6fe0', '#dbe7ff'],
    cells: { notFinite: '#f0554a', lostToZero: '#f79009', outsideDomain: '#6b7486', unjudged: '#d99ac2' },
  },
};
export type Palette = (typeof PALETTES)['light'];

export const usePalette = (): Palette => PALETTES[useScheme()];

/** Plotly reads labels as HTML and hover texts as templates, and a file's name is neither. */
export const escapeForPlotly = (text: string): string =>
  text.replace(/[&<>%$]/g, (character) => `&#${character.charCodeAt(0)};`);

export function baseLayout({ paper, text, muted }: Palette): Partial<Layout> {
  return {
    paper_bgcolor: paper,
    plot_bgcolor: paper,
    font: { family: SANS, size: 11.5, color: muted },
    margin: { l: 58, r: 12, t: 28, b: 42 },
    legend: {
      orientation: 'h',
      x: 1,
      xanchor: 'right',
      y: 1,
      yanchor: 'bottom',
      font: { color: text },
      itemsizing: 'constant',
      itemclick: false,
      itemdoubleclick: false,
    },
    hovermode: 'closest',
    hoverlabel: { bgcolor: paper, font: { family: SANS, color: text }, namelength: -1 },
  };
}

/** Puts the legend under a plot of `height`. A wide plot has two entries on each line. */
export function legendBelow(
  palette: Palette,
  entries: number,
  width: number,
  height: number,
): Partial<Layout> {
  const { legend, margin } = baseLayout(palette);
  const lines = 20 * Math.ceil(entries / (width < 900 ? 1 : 2));
  return {
    width,
    height: height + lines,
    showlegend: true,
    margin: { ...margin, b: 50 + lines },
    legend: {
      ...legend,
      itemsizing: 'trace',
      xref: 'container',
      yref: 'container',
      x: 0,
      xanchor: 'left',
      y: 0,
    },
  };
}

export const baseAxis = ({ grid }: Palette): Partial<LayoutAxis> => ({
  gridcolor: grid,
  zeroline: false,
  exponentformat: 'e',
  automargin: true,
});
