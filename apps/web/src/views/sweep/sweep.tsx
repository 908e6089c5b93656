import { checkGrowth } from '@aclnn-playground/shared/jobs/growth';
import { type PickedCalls, pickCalls } from '../picked-calls.ts';
import { Growth, TermsCard } from './growth.tsx';
import { isAboutSums } from './growths.ts';
import { SweepHeadline, useLeadingTask } from './sweep-headline.tsx';
import '../explore/results.css';
import type { SweepReport } from '@aclnn-playground/shared/jobs/schemas';
import { coverageOf, shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { writeSweepCsv } from '@aclnn-playground/shared/jobs/survey-csv';
import { writeSweepHeadline } from '@aclnn-playground/shared/jobs/sweep-headline';
import { useMemo } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Card } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { Histogram } from '../../components/histogram.tsx';
import { DisplacedNote, OtherFindingsNote, useShownTasks } from '../../components/other-findings.tsx';
import { shorten } from '../../components/target-name.ts';
import { nameTasks } from '../../components/task-list.tsx';
import { TaskNote } from '../../components/task-notes.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { TargetPickers } from '../pickers/target-pickers.tsx';
import { RangeCard } from './range-card.tsx';
import { Diagnoses, Ranges, WorstInputs } from './sweep-details.tsx';
import { SweepPlot } from './sweep-plot.tsx';
import { SweepTable } from './sweep-table.tsx';
import { inspectInput, pickSweepable, type SweepTask } from './sweeps.ts';
import { useScaleOf } from './swept-errors.ts';
import { Unsweepable } from './unsweepable.tsx';
import { usePreview } from './use-preview.ts';

function describeCoverage({ request }: SweepTask, report: SweepReport): string {
  const { trust } = report.origin;
  const sentences = [!shortfallOf(report) && translate(coverageOf(report)), trust && t(`trust.${trust}`)];
  const text = sentences.filter(Boolean).join(t('headline.space'));
  return `${nameWithArguments(request)} · ${text}`;
}

function InputSweep({ calls, problem }: PickedCalls) {
  const app = useApp();
  const batch = useAppState(({ batches }) => batches.sweep);
  const isBlocked = problem !== undefined && calls.length === 0;
  const found = useShownTasks(batch.tasks);
  const isPreview = found.length === 0;
  const preview = usePreview(calls, isPreview);
  const tasks = isPreview ? preview.tasks : found;
  const busy = preview.isBusy && tasks.length > 0;
  const scale = useScaleOf(tasks);
  const headlines = tasks.map(({ request, report }) => report && writeSweepHeadline(request, report));
  const [active, setPicked] = useLeadingTask(headlines);
  const report = tasks[active]?.report;
  const headline = headlines[active];
  const names = nameTasks(tasks);
  const name = tasks.length > 1 ? shorten(names).names[active] : undefined;
  const inspect = (input: number | string): void => inspectInput(app, tasks, active, input);
  return (
    <>
      <div className="column">
        <Card title={t('answer.title')} untitled>
          <OtherFindingsNote tasks={batch.tasks} picked={calls} />
          <DisplacedNote name="sweep" />
          <div className="answer" aria-busy={busy}>
            {report && headline ? (
              <SweepHeadline headline={headline} origin={report.origin} name={name} />
            ) : (
              <h2 className="headline">{t('sweep.title')}</h2>
            )}
            {report && <SweepTable tasks={tasks} active={active} scale={scale} onPick={setPicked} />}
            {report && <p className="note">{describeCoverage(tasks[active], report)}</p>}
          </div>
          {problem && <Unsweepable problem={problem} />}
          {[...tasks.entries()].map(([index, task]) => (
            <TaskNote key={index} task={task} name={names[index]} />
          ))}
          <BatchProgress name="sweep" canResume={found.length > 1} />
          <div className="row spread">
            {isPreview && !isBlocked && <p className="callout quiet preview-note">{t(preview.note)}</p>}
            <DataLinks tasks={tasks} active={active} job="sweep" writeCsv={writeSweepCsv} />
          </div>
        </Card>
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
