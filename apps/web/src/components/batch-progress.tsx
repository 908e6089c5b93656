import { fractionDone, type JobName, secondsLeft } from '@aclnn-playground/shared/jobs/schemas';
import { Progress } from '@mantine/core';
import { t } from '../locales/i18n.ts';
import type { Batch } from '../state/batches.ts';
import { Chip } from './buttons.tsx';

function secondsLeftIn<Name extends JobName>({ tasks, current = 0 }: Batch<Name>): number | undefined {
  const { report } = tasks[current];
  const own = report && fractionDone(report) > 0 ? secondsLeft(report) : undefined;
  const earlier = tasks.slice(0, current).flatMap((task) => task.report?.elapsedMs ?? []);
  // The estimate assumes that each later task takes as long as the earlier ones.
  const each =
    earlier.length > 0
      ? earlier.reduce((sum, ms) => sum + ms) / earlier.length / 1000
      : own && own + (report?.elapsedMs ?? 0) / 1000;
  return each === undefined ? undefined : Math.ceil((own ?? each) + each * (tasks.length - current - 1));
}

function printTimeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return '';
  if (seconds < 120) return t('progress.seconds', { count: seconds });
  return t('progress.minutes', { count: Math.round(seconds / 60) });
}

export function BatchProgress<Name extends JobName>({
  batch,
  onCancel,
}: {
  batch: Batch<Name>;
  onCancel(): void;
}) {
  const { tasks, current } = batch;
  if (current === undefined) return null;
  const { report } = tasks[current];
  const percent = Math.floor((100 * (current + (report ? fractionDone(report) : 0))) / tasks.length);
  const left = printTimeLeft(secondsLeftIn(batch));
  return (
    <div className="row">
      <Progress value={percent} flex={1} miw={100} aria-label={t('progress.title')} />
      <span className="note">{[`${percent}%`, left].filter(Boolean).join(' · ')}</span>
      <Chip onClick={onCancel}>{t('action.stop')}</Chip>
    </div>
  );
}
