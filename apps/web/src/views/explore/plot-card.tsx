import { useElementSize } from '@mantine/hooks';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Choice, LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { targetName } from '../../components/target-name.ts';
import { useQuery } from '../../components/use-query.ts';
import { say, t, useLanguage } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { Plot, type Zoom } from '../../plots/plot.tsx';
import type { Range } from '../../plots/scale.ts';
import { activate } from '../../state/experiment.ts';

import { reportOf, type Shown, useSelected, useShownIndex } from '../../state/results.ts';
import { select } from '../../state/selection.ts';
import { analyst } from '../../workers/analyst.ts';
import type { PlotData, Spread } from '../../workers/plot-data.ts';
import { useDrawn } from './exports.ts';
import { figureOf, withSelection } from './figure.ts';

const SPREADS = ['linear', 'log', 'index'] as const;

export function PlotCard({ shown, busy }: { shown: Shown; busy: boolean }) {
  const { run, outcomes, experiment } = shown;
  const { ref, width } = useElementSize();
  const palette = usePalette();
  const language = useLanguage();
  const targets = outcomes.flatMap((outcome, target) => (outcome.state === 'done' ? [target] : []));
  const picked = useShownIndex(shown);
  const active = targets.includes(picked) ? picked : targets[0];
  const element = useSelected(reportOf(outcomes[active])) ?? 0;

  // A zoom and an axis belong to the values that they were chosen for.
  const [chosen, setChosen] = useState<{ source: unknown; spread: Spread; range?: Range }>();
  const { source } = experiment.tensor;
  const { spread, range } =
    chosen?.source === source ? chosen : { spread: 'auto' as const, range: undefined };

  const request = { spread, range, width: Math.round(width / 50) * 50 };
  // Kept, since a large tensor takes longer to thin out than a selection takes to move.
  const thinned = useRef<{ key: string; data: Promise<PlotData> }>(undefined);
  const key = JSON.stringify([run, targets, request]);
  const answer = useQuery([key, active, element], async () => {
    if (!width) return undefined;
    if (thinned.current?.key !== key)
      thinned.current = { key, data: analyst.plotData(run, targets, request) };
    const [data, point] = await Promise.all([thinned.current.data, analyst.pointOf(run, active, element)]);
    return { ...data, shown, active, point };
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the labels depend on the language.
  const figure = useMemo(() => {
    if (!answer) return undefined;
    const names = answer.shown.experiment.targets.map((target, index) =>
      targetName(target, reportOf(answer.shown.outcomes[index])?.origin.kind),
    );
    const looks = {
      palette,
      operator: answer.shown.experiment.operator,
      names,
      active: answer.active,
      width,
    };
    return withSelection(figureOf(answer, looks), answer, palette, answer.point);
  }, [answer, palette, width, language]);
  useEffect(() => {
    useDrawn.setState({ figure, shown: answer?.shown });
    return () => useDrawn.setState({ figure: undefined });
  }, [figure, answer]);

  function onZoom({ x }: Zoom): void {
    if (x) setChosen({ source, spread: answer?.spread ?? spread, range: x });
  }
  const unzoom = (): void => setChosen({ source, spread });
  const headline = reportOf(outcomes[active])?.headline;

  return (
    <Card title={t('plot.title')} untitled busy={busy}>
      <div ref={ref} style={{ minHeight: 500 }}>
        {figure && (
          <Plot
            figure={figure}
            label={t('plot.description', { headline: headline ? say(headline) : '' })}
            onPick={([target, index]) => {
              activate(target);
              select(index);
            }}
            onZoom={onZoom}
            onReset={unzoom}
          />
        )}
      </div>
      <div className="row spread note">
        <span>
          {range ? <LinkButton onClick={unzoom}>{t('plot.unzoom')}</LinkButton> : t('plot.hint')}{' '}
          {answer && answer.unplaced > 0 && t('plot.unplaced', { count: answer.unplaced })}
        </span>
        {!answer?.complex && (
          <Choice
            small
            options={SPREADS.map((value) => ({ value, label: t(`plot.spread.${value}`) }))}
            value={answer?.spread}
            onChange={(next) => setChosen({ source, spread: next })}
          />
        )}
      </div>
    </Card>
  );
}
