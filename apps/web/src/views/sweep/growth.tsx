import { findGrowthRange } from '@aclnn-playground/shared/jobs/growth';
import { writeGrowthCsv, writeGrowthHeadline } from '@aclnn-playground/shared/jobs/growth-answer';
import { DEFAULT_LENGTHS } from '@aclnn-playground/shared/jobs/schemas';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Chip } from '../../components/buttons.tsx';
import { Callouts } from '../../components/callout.tsx';
import { Card } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { DisplacedNote, OtherFindingsNote, useShownTasks } from '../../components/other-findings.tsx';
import { shorten } from '../../components/target-name.ts';
import { nameTasks } from '../../components/task-list.tsx';
import { TaskNote } from '../../components/task-notes.tsx';
import { t } from '../../locales/i18n.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { compareVariations, THREE_DTYPES } from '../compare-targets.ts';
import type { PickedCalls, SignedCall } from '../picked-calls.ts';
import { GrowthPlot, GrowthTable, Lengths } from './growth-details.tsx';
import { type GrowthTask, planGrowth, startGrowth } from './growths.ts';
import { RangeEnds } from './range-card.tsx';
import { SweepHeadline, useLeadingTask } from './sweep-headline.tsx';
import { Unsweepable } from './unsweepable.tsx';
import { useGrowthPreview } from './use-preview.ts';

export function TermsCard({ calls }: { calls: readonly SignedCall[] }) {
  const app = useApp();
  const range = useAppState(({ sweepFields }) => sweepFields.range);
  const { problem } = useMemo(() => planGrowth(calls, range), [calls, range]);
  const usual = findGrowthRange(calls[0].request);
  return (
    <Card title={t('growth.range')}>
      <RangeEnds usual={[usual.from, usual.to]} />
      <Callouts tone="bad" phrases={[problem]} />
      <Button disabled={problem !== undefined} onClick={() => startGrowth(app)}>
        {t('growth.start', { shortest: DEFAULT_LENGTHS[0], longest: Math.max(...DEFAULT_LENGTHS) })}
      </Button>
      <div className="row small">
        <Chip onClick={() => compareVariations(app, THREE_DTYPES).then(() => startGrowth(app))}>
          {t('speed.compareDtypes')}
        </Chip>
      </div>
    </Card>
  );
}

function describeTerms({ request, report }: GrowthTask): string {
  const { from, to } = findGrowthRange(request);
  const trust = report?.origin.trust;
  const sentences = [t('growth.terms', { from, to }), trust && t(`trust.${trust}`)];
  return `${nameWithArguments(request)} · ${sentences.filter(Boolean).join(t('headline.space'))}`;
}

/** Shows how the error grows with the length of a sum. */
export function Growth({ calls, problem }: PickedCalls) {
  const batch = useAppState(({ batches }) => batches.growth);
  const found = useShownTasks(batch.tasks);
  const isPreview = found.length === 0;
  const preview = useGrowthPreview(calls, isPreview);
  const tasks = isPreview ? preview.tasks : found;
  const busy = preview.isBusy && tasks.length > 0;
  const headlines = tasks.map(({ report }) => report && writeGrowthHeadline(report));
  const [active, setPicked] = useLeadingTask(headlines);
  const report = tasks[active]?.report;
  const headline = headlines[active];
  const names = nameTasks(tasks);
  const name = tasks.length > 1 ? shorten(names).names[active] : undefined;
  return (
    <>
      <div className="column">
        <Card title={t('answer.title')} untitled>
          <OtherFindingsNote tasks={batch.tasks} picked={calls} />
          <DisplacedNote name="growth" />
          <div className="answer" aria-busy={busy}>
            {report && headline ? (
              <>
                <SweepHeadline headline={headline} origin={report.origin} name={name} />
                <GrowthTable tasks={tasks} active={active} onPick={setPicked} />
                <p className="note">{describeTerms(tasks[active])}</p>
              </>
            ) : (
              <h2 className="headline">{t('growth.title')}</h2>
            )}
          </div>
          {problem && <Unsweepable problem={problem} />}
          {[...tasks.entries()].map(([index, task]) => (
            <TaskNote key={index} task={task} name={names[index]} />
          ))}
          <BatchProgress name="growth" canResume={found.length > 1} />
          <div className="row spread">
            {isPreview && calls.length > 0 && <p className="callout quiet preview-note">{t(preview.note)}</p>}
            <DataLinks tasks={tasks} active={active} job="sweep" writeCsv={writeGrowthCsv} />
          </div>
        </Card>
        {report && <GrowthPlot tasks={tasks} busy={busy} />}
      </div>
      <div className="column">{report && <Lengths tasks={tasks} active={active} name={name} />}</div>
    </>
  );
}
