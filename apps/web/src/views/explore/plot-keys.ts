import { isInteger } from '@aclnn-playground/shared/numbers/dtypes';
import { t } from '../../locales/i18n.ts';
import { type Band, bandKey } from '../../plots/bands.ts';
import { escapeForPlotly, type Palette } from '../../plots/palette.ts';
import { fitText, keyOf } from '../../plots/panel-title.ts';
import type { CurveData } from '../../workers/curve-data.ts';
import type { PlotData } from '../../workers/plot-data.ts';
import type { Truths } from './traces.ts';

type ScaledCurves = CurveData & Pick<PlotData, 'scale'>;

/** Where the targets have different true answers, each key names its target. */
export function listTruthKeys(
  { scale }: ScaledCurves,
  truths: Truths,
  names: string[],
  width: number,
): string[] {
  const truth = t(scale === 'ulp' ? 'plot.reference' : 'plot.truth');
  return Array.from(truths, ([target, colour]) => {
    const name = truths.size > 1 ? t('plot.truthOf', { truth, name: names[target] }) : truth;
    return keyOf('▬', colour, escapeForPlotly(fitText(name, width - 20)));
  });
}

export const hasIntegers = ({ series }: CurveData): boolean => series.some(({ dtype }) => isInteger(dtype));

export function listBandKeys(data: CurveData, bands: readonly Band[], palette: Palette): string[] {
  const kinds = new Set(bands.map(({ kind }) => kind));
  return Array.from(kinds, (kind) =>
    bandKey(
      kind,
      palette,
      t(kind === 'notFinite' && hasIntegers(data) ? 'band.key.outOfRange' : `band.key.${kind}`),
    ),
  );
}

export function listErrorKeys(data: ScaledCurves, palette: Palette): string[] {
  const { scale, series } = data;
  const against = scale === 'ulp' ? 'reference' : 'truth';
  const wrong =
    against === 'truth' && hasIntegers(data) ? 'plot.wrong.integer' : (`plot.wrong.${against}` as const);
  const has = (mark: 'wrong' | 'alike'): boolean => series.some((one) => one[mark].y.length > 0);
  return [
    ...(has('wrong') ? [keyOf('✕', palette.text, t(wrong))] : []),
    ...(has('alike') ? [keyOf('○', palette.text, t(`plot.alike.${against}`))] : []),
    keyOf('┊', palette.mark, t('plot.selected')),
  ];
}
