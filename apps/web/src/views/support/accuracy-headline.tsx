import { digitsOf, printDigits } from '@aclnn-playground/shared/analysis/digits';
import { precisionOf } from '@aclnn-playground/shared/jobs/sweep-precision';
import { taskName } from '../../components/task-list.tsx';
import { isSimulated } from '../../connection/places.ts';
import { t } from '../../locales/i18n.ts';
import type { SweepTask } from '../sweep/sweeps.ts';

function gradeTasks(tasks: readonly SweepTask[]) {
  return tasks.flatMap((task) => {
    const worst = task.report?.answer?.worstNormal;
    if (!worst) return [];
    const digits = digitsOf(worst.error);
    return [
      { task, digits, allowed: precisionOf(task.request).allowedDigits, isPoor: worst.grade === 'poor' },
    ];
  });
}

/** Says how many kernels are as exact as their dtypes allow. A survey of an NPU leaves the simulators out of it. */
export function AccuracyHeadline({ tasks }: { tasks: readonly SweepTask[] }) {
  const all = gradeTasks(tasks);
  const onNpus = all.filter(({ task }) => !isSimulated(task.place));
  const graded = onNpus.length > 0 ? onNpus : all;
  if (graded.length === 0) return <h2 className="headline">{t('accuracy.title')}</h2>;

  const poor = graded
    .filter(({ isPoor }) => isPoor)
    .sort((a, b) => b.allowed - b.digits - (a.allowed - a.digits));
  const operators = [...new Set(poor.map(({ task }) => task.request.operator))];
  const total = new Set(graded.map(({ task }) => task.request.operator)).size;
  const isStandIn = onNpus.some(({ task }) => task.report?.origin.kind === 'stand-in');
  const onDevice = isStandIn ? 'accuracy.on.standIn' : 'accuracy.on.npu';
  const where = t(onNpus.length > 0 ? onDevice : 'accuracy.on.simulator');
  const [worst] = poor;
  return (
    <div className="stack">
      <h2 className="headline">{t('accuracy.lead', { where, good: total - operators.length, total })}</h2>
      {worst && (
        <p>
          {t('accuracy.losers', { operators: operators.join(t('support.comma')) })}
          {t('headline.space')}
          {t('accuracy.leastExact', {
            operator: worst.task.request.operator,
            target: taskName(worst.task),
            worst: printDigits(worst.digits),
            allowed: printDigits(worst.allowed),
          })}
        </p>
      )}
    </div>
  );
}
