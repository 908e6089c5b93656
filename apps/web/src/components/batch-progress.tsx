import { type JobName, secondsLeft, shareDone } from '@aclnn-playground/shared/jobs/schemas';
import { Progress } from '@mantine/core';
import { t } from '../locales/i18n.ts';
import type { BatchState } from '../state/batch.ts';
import { Chip } from './buttons.tsx';

function timeLeft<Name extends JobName>({ tasks, current = 0 }: BatchState<Name>): number | undefined {
  const { report } = tasks[current];
  const own = report && shareDone(report) > 0 ? secondsLeft(report) : undefined;
  const earlier = tasks.slice(0, current).flatMap((task) => task.report?.elapsedMs ?? []);
  // The tasks to come are taken to be like those so far.
  const each =
    earlier.length > 0
      ? earlier.reduce((sum, ms) => sum + ms) / earlier.length / 1000
      : own && own + (report?.elapsedMs ?? 0) / 1000;
  return each === undefined ? undefined : Math.ceil((own ?? each) + each * (tasks.length - current - 1));
}

export function BatchProgress<Name extends JobName>({
  batch,
  onCancel,
}: {
  batch: BatchState<Name>;
  onCancel(): void;
}) {
  const { tasks, current } = batch;
  if (current === undefined) return null;
  const { report } = tasks[current];
  const percent = Math.floor((100 * (current + (report ? shareDone(report) : 0))) / tasks.length);
  const seconds = timeLeft(batch);
  const left =
    seconds === undefined
      ? ''
      : seconds < 120
        ? t('progress.seconds', { count: seconds })
        : t('progress.minutes', { count: Math.round(seconds / 60) });
  return (
    <div className="row">
      <Progress value={percent} flex={1} miw={100} aria-label={t('progress.title')} />
      <span className="note">{[`${percent}%`, left].filter(Boolean).join(' · ')}</span>
      <Chip onClick={onCancel}>{t('action.stop')}</Chip>
    </div>
  );
}
