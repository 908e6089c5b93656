import { Card } from '../../components/card.tsx';
import { Histogram } from '../../components/histogram.tsx';
import { t } from '../../locales/i18n.ts';
import { type Focus, reportOf, useFocus, useResults } from '../../state/results.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { Answer } from './answer.tsx';
import { Comparison } from './comparison.tsx';
import { Inspector } from './inspector.tsx';
import { PlotCard } from './plot-card.tsx';
import { ResultTable } from './result-table.tsx';
import { TensorCard } from './tensor/tensor-card.tsx';
import { Timing } from './timing.tsx';
import { Verdicts } from './verdicts.tsx';

const useBusy = (): boolean => useResults(({ progress }) => progress !== undefined);

function useFilled(): Focus | undefined {
  const focus = useFocus(useResults(({ detailed }) => detailed));
  return focus?.report.summary.count ? focus : undefined;
}

function Overview() {
  const [shown, busy] = [useResults((results) => results.shown), useBusy()];
  return (
    <>
      <Answer busy={busy} />
      {shown && shown.outcomes.length > 1 && <Comparison shown={shown} busy={busy} />}
      {shown?.outcomes.some((outcome) => reportOf(outcome)?.summary.count) && (
        <PlotCard shown={shown} busy={busy} />
      )}
    </>
  );
}

function Elements() {
  const [focus, busy] = [useFilled(), useBusy()];
  return (
    focus && (
      <>
        <ResultTable focus={focus} busy={busy} />
        <Histogram bins={focus.report.summary.histogram} busy={busy} />
      </>
    )
  );
}

function Explanations() {
  const [focus, busy] = [useFilled(), useBusy()];
  return (
    focus && (
      <>
        <Inspector focus={focus} busy={busy} />
        <Verdicts focus={focus} busy={busy} />
      </>
    )
  );
}

export function Explore() {
  return (
    <div className="columns">
      <div className="column">
        <Card title={t('pickers.title')} untitled>
          <TargetPickers imports />
        </Card>
        <TensorCard />
      </div>
      <div className="column">
        <Overview />
        <Elements />
      </div>
      <div className="column">
        <Explanations />
        <Timing />
      </div>
    </div>
  );
}
