import { Card } from '../../components/card.tsx';
import { Histogram } from '../../components/histogram.tsx';
import { t } from '../../locales/i18n.ts';
import { reportOf, useFocus, useResults } from '../../state/results.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { Answer } from './answer.tsx';
import { Comparison } from './comparison.tsx';
import { Inspector } from './inspector.tsx';
import { PlotCard } from './plot-card.tsx';
import { ResultTable } from './result-table.tsx';
import { TensorCard } from './tensor/tensor-card.tsx';
import { Timing } from './timing.tsx';
import { Verdicts } from './verdicts.tsx';

function Results() {
  const shown = useResults((results) => results.shown);
  const busy = useResults(({ progress }) => progress !== undefined);
  const focus = useFocus();
  const filled = focus && focus.report.summary.count > 0 && focus;
  return (
    <>
      <div className="column">
        <Answer busy={busy} />
        {shown && shown.outcomes.length > 1 && <Comparison shown={shown} busy={busy} />}
        {shown?.outcomes.some((outcome) => reportOf(outcome)?.summary.count) && (
          <PlotCard shown={shown} busy={busy} />
        )}
        {filled && <ResultTable focus={filled} busy={busy} />}
        {filled && <Histogram bins={filled.report.summary.histogram} busy={busy} />}
      </div>
      <div className="column">
        {filled && <Inspector focus={filled} busy={busy} />}
        {filled && <Verdicts focus={filled} busy={busy} />}
        <Timing />
      </div>
    </>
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
      <Results />
    </div>
  );
}
