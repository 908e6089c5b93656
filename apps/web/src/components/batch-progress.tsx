import { fractionDone, type JobName, secondsLeft } from '@aclnn-playground/shared/jobs/schemas';
import { Progress } from '@mantine/core';
import { t } from '../locales/i18n.ts';
import { type Batch, type BatchName, isLeft } from '../state/batches.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { Chip } from './buttons.tsx';

function secondsLeftIn({ ended, total, endedMs, report }: NonNullable<Batch<JobName>['progress']>) {
  const own = report && fractionDone(report) > 0 ? secondsLeft(report) : undefined;
  // The estimate assumes that each later task takes as long as the earlier ones.
  const each = ended > 0 ? endedMs / ended / 1000 : own && own + (report?.elapsedMs ?? 0) / 1000;
  return each === undefined ? undefined : Math.ceil((own ?? each) + each * (total - ended - 1));
}

function printTimeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return '';
  if (seconds < 120) return t('progress.seconds', { count: seconds });
  return t('progress.minutes', { count: Math.round(seconds / 60) });
}

/** Shows a running batch's progress. With `canResume`, it offers to go on with an unfinished one. */
export function BatchProgress({ name, canResume }: { name: BatchName; canResume?: boolean }) {
  const { stopBatch, resumeBatch } = useApp();
  const { tasks, progress }: Batch<JobName> = useAppState(({ batches }) => batches[name]);
  if (!progress) {
    const count = tasks.filter(isLeft).length;
    if (!canResume || count === 0) return null;
    return (
      <div className="row">
        <Chip onClick={() => resumeBatch(name)}>{t('progress.resume', { count })}</Chip>
      </div>
    );
  }
  const { ended, total, report } = progress;
  const percent = Math.floor((100 * (ended + (report ? fractionDone(report) : 0))) / total);
  const left = printTimeLeft(secondsLeftIn(progress));
  return (
    <div className="row">
      <Progress value={percent} flex={1} miw={100} aria-label={t('progress.title')} />
      <span className="note">{[`${percent}%`, left].filter(Boolean).join(' · ')}</span>
      <Chip onClick={() => stopBatch(name)}>{t('action.stop')}</Chip>
    </div>
  );
}
