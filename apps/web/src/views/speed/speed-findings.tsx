import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { describeThroughput, findThroughput } from '@aclnn-playground/shared/jobs/peak';
import type { BenchReport } from '@aclnn-playground/shared/jobs/schemas';
import { timingNotes } from '@aclnn-playground/shared/jobs/sentences';
import { nameWithArguments } from '@aclnn-playground/shared/jobs/signature';
import { ratesOf } from '@aclnn-playground/shared/jobs/statistics';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Callout } from '../../components/callout.tsx';
import { OriginBadge } from '../../components/origin-badge.tsx';
import { taskName } from '../../components/task-list.tsx';
import { t, translate } from '../../locales/i18n.ts';
import type { Task } from '../../state/batches.ts';

export function listNotes({ request, report }: Task<'bench'>): string[] {
  if (!report) return [];
  const throughput = findThroughput(request, report);
  const ofPeak = throughput ? describeThroughput(throughput, report.origin) : [];
  return [...ofPeak, ...timingNotes(report)].map(translate);
}

/** A sum leads with the rate that its peak is given in, and any other call with its elements. */
function printBestRate({ request }: Task<'bench'>, report: BenchReport): string {
  const throughput = report.points[0].shape && findThroughput(request, report);
  if (throughput) return `${printRounded(throughput.best)} ${throughput.unit}`;
  const best = Math.max(...report.points.map((point) => ratesOf(point).elementsPerSecond));
  return t('speed.rate', { rate: best });
}

export function SpeedFindings({ task }: { task: Task<'bench'> }) {
  const { report, request } = task;
  if (!report?.points.length) return null;
  const [first, ...rest] = listNotes(task);
  return (
    <>
      <div className="row spread">
        <h2 className="headline">
          {t(`speed.headline.${report.origin.kind === 'npu' ? 'npu' : 'other'}`, {
            rate: printBestRate(task, report),
          })}
        </h2>
        <OriginBadge origin={report.origin} />
      </div>
      <p className="note">
        {request.operator !== FORMULA && `${nameWithArguments({ ...request, deterministic: false })}, `}
        {taskName(task)}
      </p>
      {report.origin.kind === 'simulated' ? <Callout>{first}</Callout> : <p>{first}</p>}
      {rest.length > 0 && <p>{rest.join(' ')}</p>}
    </>
  );
}
