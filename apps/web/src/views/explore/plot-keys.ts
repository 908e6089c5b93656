import { t } from '../../locales/i18n.ts';
import { type Band, bandKey } from '../../plots/bands.ts';
import type { Palette } from '../../plots/palette.ts';
import type { PlotData } from '../../workers/plot-data.ts';

const keyOf = (symbol: string, colour: string, name: string): string =>
  `<span style="color:${colour}">${symbol}</span> <span style="color:inherit">${name}</span>`;

export function listValueKeys({ scale }: PlotData, bands: readonly Band[], palette: Palette): string[] {
  const kinds = new Set(bands.map(({ kind }) => kind));
  return [
    keyOf('▬', palette.reference, t(scale === 'ulp' ? 'plot.reference' : 'plot.truth')),
    ...Array.from(kinds, (kind) => bandKey(kind, palette, t(`band.key.${kind}`))),
  ];
}

export function listErrorKeys({ scale, series }: PlotData, palette: Palette): string[] {
  const against = scale === 'ulp' ? 'reference' : 'truth';
  const marks = (['wrong', 'alike'] as const).filter((mark) => series.some((one) => one[mark].y.length > 0));
  return [
    ...marks.map((mark) => keyOf(mark === 'wrong' ? '✕' : '○', palette.text, t(`plot.${mark}.${against}`))),
    keyOf('┊', palette.mark, t('plot.selected')),
  ];
}
