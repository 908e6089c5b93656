import type { Headline } from '@aclnn-playground/shared/analysis/headline';
import { printDetails, printTitle } from '@aclnn-playground/shared/analysis/print-headline';
import type { Origin } from '@aclnn-playground/shared/catalog/origin';
import { type ReactNode, useState } from 'react';
import { BatchProgress } from '../../components/batch-progress.tsx';
import { Card } from '../../components/card.tsx';
import { DataLinks } from '../../components/data-links.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { DisplacedNote, OtherFindingsNote } from '../../components/other-findings.tsx';
import { shorten } from '../../components/target-name.ts';
import { type ListedTask, nameTasks } from '../../components/task-list.tsx';
import { TaskNote } from '../../components/task-notes.tsx';
import { type TextKey, t, translate } from '../../locales/i18n.ts';
import { useAppState } from '../../state/use-app.ts';
import type { PickedCalls } from '../picked-calls.ts';
import { Unsweepable } from './unsweepable.tsx';

interface Preview<Task> {
  tasks: Task[];
  isBusy: boolean;
  note: TextKey;
}

/**
 * Chooses what Sweep shows: the findings, or else the preview. Until the user picks a target, the details are
 * about the first whose answer is wrong, if there is one.
 */
export function useShownSweeps<Task extends ListedTask>(
  found: Task[],
  preview: Preview<Task>,
  writeHeadline: (task: Task) => Headline | undefined,
) {
  const [picked, setPicked] = useState(-1);
  const isPreview = found.length === 0;
  const tasks = isPreview ? preview.tasks : found;
  const headlines = tasks.map(writeHeadline);
  const wrong = headlines.findIndex((headline) => headline?.tone === 'wrong');
  const active = [picked, wrong, headlines.findIndex(Boolean)].find((index) => headlines[index]) ?? 0;
  const names = nameTasks(tasks);
  return {
    tasks,
    names,
    active,
    setPicked,
    headline: headlines[active],
    /** The active target needs a name only where there are several. */
    name: tasks.length > 1 ? shorten(names).names[active] : undefined,
    busy: preview.isBusy && tasks.length > 0,
    previewNote: isPreview ? preview.note : undefined,
  };
}

function SweepHeadline({ headline, origin, name }: { headline: Headline; origin: Origin; name?: string }) {
  const text = printTitle(headline, translate);
  return (
    <div className="stack">
      <div className="row spread">
        <h2 className={headline.tone === 'wrong' ? 'headline bad' : 'headline'}>
          {name && !text.split(' ').includes(name) ? t('answer.of', { name, text }) : text}
        </h2>
        <OriginBadge origin={origin} />
      </div>
      <p>{printDetails(headline, translate)}</p>
    </div>
  );
}

interface SweepAnswerProps<Task extends ListedTask> {
  batch: 'sweep' | 'growth';
  picked: PickedCalls;
  shown: ReturnType<typeof useShownSweeps<Task>>;
  writeCsv(tasks: readonly NoInfer<Task>[]): string;
  /** These figures follow the headline. */
  children: ReactNode;
}

export function SweepAnswer<Task extends ListedTask>({
  batch,
  picked: { calls, problem },
  shown,
  writeCsv,
  children,
}: SweepAnswerProps<Task>) {
  const { tasks, names, active, headline, name, busy, previewNote } = shown;
  const findings = useAppState(({ batches }) => batches[batch]);
  const origin = tasks[active]?.report?.origin;
  const isBlocked = problem !== undefined && calls.length === 0;
  return (
    <Card title={t('answer.title')} untitled>
      <OtherFindingsNote batch={findings} picked={calls} />
      <DisplacedNote name={batch} />
      <div className="answer" aria-busy={busy}>
        {origin && headline ? (
          <SweepHeadline headline={headline} origin={origin} name={name} />
        ) : (
          <h2 className="headline">{t(`${batch}.title`)}</h2>
        )}
        {children}
      </div>
      {problem && <Unsweepable problem={problem} />}
      {[...tasks.entries()].map(([index, task]) => (
        <TaskNote key={index} task={task} name={names[index]} />
      ))}
      <BatchProgress name={batch} canResume={!previewNote && tasks.length > 1} />
      <div className="row spread">
        {previewNote && !isBlocked && <p className="callout quiet preview-note">{t(previewNote)}</p>}
        <DataLinks tasks={tasks} active={active} job="sweep" writeCsv={writeCsv} />
      </div>
    </Card>
  );
}
