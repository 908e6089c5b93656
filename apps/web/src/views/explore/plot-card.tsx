import { useElementSize } from '@mantine/hooks';
import { useMemo, useRef } from 'react';
import { Choice, LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot, type Zoom } from '../../plots/plot.tsx';
import { selectElement } from '../../state/edits/selection.ts';
import { type PlotChoice, plotChoiceFor } from '../../state/plot-view.ts';
import { type ResultSet, reportOf } from '../../state/results.ts';
import { uneditedInputsKey } from '../../state/setup.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import type { PlotData } from '../../workers/plot-data.ts';
import { drawResults, plottedSeries, plottedTarget } from './figure.ts';
import { useSelectedElement, useSelectedIndex } from './use-results.ts';

const SPREADS = ['linear', 'log', 'index'] as const;

export function PlotCard({ set, busy }: { set: ResultSet; busy: boolean }) {
  const { analyst, edit, setPlotView } = useApp();
  const { ref, width } = useElementSize();
  const palette = usePalette();
  const language = useLanguage();
  const active = plottedTarget(set, useSelectedIndex(set));
  const report = reportOf(set.results[active]);
  const element = useSelectedElement(report);
  const choice = plotChoiceFor(
    useAppState(({ plotView }) => plotView),
    set.experiment,
  );

  const series = plottedSeries(set);
  const request = { ...choice, width: Math.round(width / 50) * 50 };
  // The points are kept, since a large tensor takes longer to thin out than a selection takes to move.
  const thinned = useRef<{ key: string; data: Promise<PlotData> }>(undefined);
  const key = JSON.stringify([series, request]);
  const plotted = useQuery([key, active, element], async () => {
    if (!width) return undefined;
    if (thinned.current?.key !== key) thinned.current = { key, data: analyst.plotData(series, request) };
    const [data, point] = await Promise.all([
      thinned.current.data,
      analyst.pointOf(set.results[active].key, element),
    ]);
    return { set, active, data, point };
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the labels depend on the language.
  const figure = useMemo(
    () => plotted && drawResults(plotted, palette, width),
    [plotted, palette, width, language],
  );
  const data = plotted?.data;

  const choose = (next: PlotChoice): void =>
    setPlotView({ ...next, subject: uneditedInputsKey(set.experiment) });
  const zoomOut = (): void => choose({ spread: choice.spread });
  function onZoom({ x }: Zoom): void {
    if (x) choose({ spread: data?.spread ?? choice.spread, range: x });
  }

  return (
    <Card title={t('plot.title')} untitled busy={busy}>
      <div ref={ref} style={{ minHeight: 500 }}>
        {figure && (
          <Plot
            figure={figure}
            label={t('plot.description', { headline: report ? translate(report.headline) : '' })}
            onPick={([target, index]) => edit(selectElement(index, target))}
            onZoom={onZoom}
            onReset={zoomOut}
          />
        )}
      </div>
      <div className="row spread note">
        <span>
          {data?.isZoomed ? <LinkButton onClick={zoomOut}>{t('plot.unzoom')}</LinkButton> : t('plot.hint')}{' '}
          {data && data.unplaced > 0 && t('plot.unplaced', { count: data.unplaced })}
        </span>
        {!data?.complex && (
          <Choice
            small
            options={SPREADS.map((value) => ({ value, label: t(`plot.spread.${value}`) }))}
            value={data?.spread}
            onChange={(spread) => choose({ spread })}
          />
        )}
      </div>
    </Card>
  );
}
