import { checkGrowth } from '@aclnn-playground/shared/jobs/growth';
import { type PickedCalls, pickCalls } from '../picked-calls.ts';
import { Growth, TermsCard } from './growth.tsx';
import { isAboutSums } from './growths.ts';
import { SweepAnswer, useShownSweeps } from './sweep-answer.tsx';
import '../explore/results.css';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf, shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { writeSweepCsv } from '@aclnn-playground/shared/jobs/survey-csv';
import { writeSweepHeadline } from '@aclnn-playground/shared/jobs/sweep-headline';
import { useMemo } from 'react';
import { Card } from '../../components/card.tsx';
import { Histogram } from '../../components/histogram.tsx';
import { useShownTasks } from '../../components/other-findings.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { RangeCard } from './range-card.tsx';
import { Diagnoses, Ranges, WorstInputs } from './sweep-details.tsx';
import { SweepPlot } from './sweep-plot.tsx';
import { SweepTable } from './sweep-table.tsx';
import { inspectInput, pickSweepable, type SweepTask } from './sweeps.ts';
import { useScaleOf } from './swept-errors.ts';
import { usePreview } from './use-preview.ts';

function describeCoverage({ request }: SweepTask, report: SweepReport): string {
  const { trust } = report.origin;
  const sentences = [!shortfallOf(report) && translate(coverageOf(report)), trust && t(`trust.${trust}`)];
  const text = sentences.filter(Boolean).join(t('headline.space'));
  return [nameWithArguments(request), text].filter(Boolean).join(' · ');
}

function InputSweep(picked: PickedCalls) {
  const app = useApp();
  const found = useShownTasks(useAppState(({ batches }) => batches.sweep));
  const isPreview = found.length === 0;
  const shown = useShownSweeps(
    found,
    usePreview(picked.calls, isPreview),
    ({ request, report }) => report && writeSweepHeadline(request, report),
  );
  const { tasks, active, setPicked, name, busy } = shown;
  const report = tasks[active]?.report;
  const scale = useScaleOf(tasks);
  const inspect = (input: number | string): void => inspectInput(app, tasks, active, input);
  return (
    <>
      <div className="column">
        <SweepAnswer batch="sweep" picked={picked} shown={shown} writeCsv={writeSweepCsv}>
          {report && <SweepTable tasks={tasks} active={active} scale={scale} onPick={setPicked} />}
          {report && <p className="note">{describeCoverage(tasks[active], report)}</p>}
        </SweepAnswer>
        {report && <SweepPlot tasks={tasks} active={active} isPreview={isPreview} busy={busy} />}
        {report && <WorstInputs report={report} name={name} scale={scale} onPick={inspect} />}
      </div>
      <div className="column">
        {report && <Ranges report={report} name={name} onPick={inspect} />}
        {report && <Diagnoses report={report} name={name} />}
        {report && scale === 'ulp' && <Histogram bins={report.summary.histogram} />}
      </div>
    </>
  );
}

/** The pickers stay in place when a typed formula gains a sum, so its field keeps the focus. */
export function Sweep() {
  const experiment = useAppState(({ setup }) => setup.experiment);
  const { ofSums, ...picked } = useMemo(
    () =>
      isAboutSums(experiment)
        ? { ofSums: true, ...pickCalls(experiment, checkGrowth) }
        : { ofSums: false, ...pickSweepable(experiment) },
    [experiment],
  );
  const Ends = ofSums ? TermsCard : RangeCard;
  return (
    <div className="columns">
      <div className="column">
        <Card title={t('pickers.title')} untitled>
          <TargetPickers />
        </Card>
        {(picked.calls.length > 0 || !picked.problem) && <Ends calls={picked.calls} />}
      </div>
      {ofSums ? <Growth {...picked} /> : <InputSweep {...picked} />}
    </div>
  );
}
