import type { Failure } from '@aclnn-playground/shared/catalog/failure';
import { type Attempt, outcomeOf } from '@aclnn-playground/shared/jobs/attempt';
import { coverageOf, shortfallOf } from '@aclnn-playground/shared/jobs/sentences';
import { t, translate } from '../locales/i18n.ts';
import { Callout, FailureText } from './callout.tsx';

/** Lists what keeps a task's findings from being whole and new, apart from its failure. */
function listCaveats(task: Attempt): string[] {
  const { report, isEarlier } = task;
  const outcome = outcomeOf(task);
  const shortfall = report && shortfallOf(report);
  return [
    !report && outcome === 'stopped' && t('outcome.stoppedEarly'),
    isEarlier && t('findings.earlier'),
    shortfall && translate(shortfall),
  ].filter((sentence) => typeof sentence === 'string');
}

export function describeFailure({ kind, reason, status, statusName, detail }: Failure): string {
  const cause = t('outcome.cause', { kind: t(`failure.${kind}`), reason: translate(reason) });
  const particulars = [status, statusName, detail?.split('\n')[0]].filter(Boolean);
  return particulars.length > 0 ? `${cause} (${particulars.join(' · ')})` : cause;
}

/** Says in a few sentences what became of a task. */
export function describeTask(task: Attempt): string {
  const { report, failure } = task;
  return [
    failure && describeFailure(failure),
    outcomeOf(task) === 'untried' && t('outcome.notYet'),
    ...listCaveats(task),
    report && 'summary' in report && !shortfallOf(report) && translate(coverageOf(report)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says how far a task came, and why it ended there. A finished one needs no note. */
export function TaskNote({ task, name }: { task: Attempt; name: string }) {
  const caveats = listCaveats(task);
  const outcome = outcomeOf(task);
  const failure = outcome === 'running' ? undefined : task.failure;
  if (['finished', 'running'].includes(outcome) && caveats.length === 0) return null;
  const tone = outcome === 'stopped' ? 'warn' : 'quiet';
  return (
    <Callout tone={failure ? 'bad' : tone}>
      <p>
        {name} · {t(`outcome.${outcome}`)}
      </p>
      {failure && <FailureText failure={failure} />}
      {caveats.length > 0 && <p>{caveats.join(' ')}</p>}
    </Callout>
  );
}
