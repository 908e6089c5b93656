import { printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import { ERROR_SCALES } from '@aclnn-playground/shared/analysis/scales';
import { useElementSize, useViewportSize } from '@mantine/hooks';
import { useMemo } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { ScaleSwitch } from '../../components/scale-switch.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot, type Zoom } from '../../plots/plot.tsx';
import { selectElement } from '../../state/edits/selection.ts';
import { type PlotChoice, plotChoiceFor } from '../../state/plot-view.ts';
import { type ResultSet, reportOf } from '../../state/results.ts';
import { uneditedInputsKey } from '../../state/setup.ts';
import { useApp, useAppState, useLanguage } from '../../state/use-app.ts';
import type { PlotData } from '../../workers/plot-data.ts';
import { GRID } from '../../workers/position-names.ts';
import { nameAxis } from './axis-name.ts';
import { drawResults, listLeftOut, type PlottedResults, plottedTarget } from './figure.ts';
import { SampleNote } from './sample-note.tsx';
import { usePlotted } from './use-plotted.ts';
import { hasUlp, useScaleFor, useSelectedIndex } from './use-results.ts';

const SPREADS = ['linear', 'log', 'index'] as const;

/** On a wide screen, the header, the answer and the plot's own controls take about this much of the height. */
const HEIGHT_OF_THE_REST = 416;
const ONE_COLUMN_WIDTH = 760;

/** A phone's height changes as it scrolls, so a narrow screen has a plot of fixed height. */
function usePlotHeight(): number {
  useViewportSize();
  const { innerWidth, innerHeight } = window;
  if (innerWidth <= ONE_COLUMN_WIDTH) return 400;
  return Math.max(300, Math.min(500, innerHeight - HEIGHT_OF_THE_REST));
}

interface AxisChoiceProps {
  data: PlotData;
  onChange(choice: PlotChoice): void;
}

function AxisChoice({ data, onChange }: AxisChoiceProps) {
  const { varying, hasGrid } = data;
  const curves = data.kind === 'curves' ? data : undefined;
  const subjects = hasGrid ? [GRID, ...varying] : varying;
  return (
    <>
      {subjects.length > 1 && (
        <select
          aria-label={t('plot.against')}
          value={curves?.against ?? GRID}
          onChange={({ target }) => onChange({ spread: 'auto', against: target.value })}
        >
          {subjects.map((name) => (
            <option key={name} value={name}>
              {name === GRID ? t('plot.against.grid') : t('plot.against.input', { name: nameAxis(name) })}
            </option>
          ))}
        </select>
      )}
      {curves && !curves.complex && (
        <select
          aria-label={t('plot.spread')}
          value={curves.spread}
          onChange={({ target }) =>
            onChange({ spread: SPREADS[target.selectedIndex], against: curves.against })
          }
        >
          {SPREADS.map((value) => (
            <option key={value} value={value}>
              {t(`plot.spread.${value}`, { name: nameAxis(curves.against) })}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

/** Says what the plot does not show. */
function describeOmissions(plotted: PlottedResults): string {
  const { data } = plotted;
  const leftOut = listLeftOut(plotted);
  return [
    data.kind === 'curves' && data.unplaced > 0 && t('plot.unplaced', { count: data.unplaced }),
    data.kind === 'maps' &&
      data.isThinned &&
      t(data.series[0].largest ? 'plot.thinnedMatrix' : 'plot.thinned'),
    leftOut.length > 0 && t('plot.leftOut', { names: leftOut.join('; ') }),
  ]
    .filter(Boolean)
    .join(t('headline.space'));
}

export function PlotCard({ set, busy }: { set: ResultSet; busy: boolean }) {
  const { edit, setPlotView } = useApp();
  const { ref, width } = useElementSize();
  const height = usePlotHeight();
  const palette = usePalette();
  const language = useLanguage();
  const active = plottedTarget(set, useSelectedIndex(set));
  const report = reportOf(set.results[active]);
  const choice = plotChoiceFor(
    useAppState(({ plotView }) => plotView),
    set.experiment,
  );

  const scale = useScaleFor(report);
  const plotted = usePlotted(set, width);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the labels depend on the language.
  const figure = useMemo(
    () => plotted && drawResults(plotted, palette, { width, height }),
    [plotted, palette, width, height, language],
  );
  const data = plotted?.data;

  const choose = (next: PlotChoice): void =>
    setPlotView({ ...next, subject: uneditedInputsKey(set.experiment) });
  const zoomOut = (): void => choose({ spread: choice.spread, against: choice.against });
  function onZoom({ x, y }: Zoom): void {
    if (data?.kind === 'maps')
      choose({ spread: 'auto', against: GRID, range: x ?? choice.range, rangeUp: y ?? choice.rangeUp });
    else if (data && x) choose({ spread: data.spread, against: data.against, range: x });
  }

  const isMap = data?.kind === 'maps';
  const headline = report ? printTitle(report.headline, translate) : '';
  return (
    <Card title={t('plot.title')} untitled busy={busy}>
      <div ref={ref} style={{ minHeight: isMap ? undefined : height }}>
        {figure && (
          <Plot
            figure={figure}
            label={t(isMap ? 'plot.mapDescription' : 'plot.description', { headline })}
            onPick={([target, index]) => edit(selectElement(index, target))}
            onZoom={onZoom}
            onReset={zoomOut}
          />
        )}
      </div>
      <div className="row spread note plot-footer">
        <span>
          {data?.isZoomed ? (
            <LinkButton onClick={zoomOut}>{t('plot.unzoom')}</LinkButton>
          ) : (
            t(isMap ? 'plot.mapHint' : 'plot.hint')
          )}{' '}
          {plotted && describeOmissions(plotted)}
        </span>
        <div className="row">
          {data && <AxisChoice data={data} onChange={choose} />}
          <ScaleSwitch shown={scale} scales={ERROR_SCALES.filter((one) => one !== 'ulp' || hasUlp(report))} />
        </div>
      </div>
      <SampleNote summary={report?.summary} />
    </Card>
  );
}
