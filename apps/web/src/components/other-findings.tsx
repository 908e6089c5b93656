import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { useState } from 'react';
import { t } from '../locales/i18n.ts';
import { type PlacedCall, targetOf } from '../state/calls.ts';
import { sameContent } from '../state/content-key.ts';
import { isAbout, leadOf, nameSubject, setSubject } from '../state/findings-subject.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { LinkButton } from './buttons.tsx';
import { Callout } from './callout.tsx';
import { symbolsOf } from './target-name.ts';

interface BatchFindings<Task> {
  tasks: Task[];
  startedAt?: number;
}

const useIsOnShow = (tasks: readonly PlacedCall[]): boolean =>
  useAppState(({ setup }) => isAbout(tasks, setup.experiment));

/** A lesson's step is about its own targets and range, so it opens on a quick look and not on earlier findings. */
function useIsBeforeStep({ tasks, startedAt }: BatchFindings<PlacedCall>): boolean {
  // The tasks of a running batch change with each report, but its start does not.
  const identity = startedAt ?? tasks;
  const [earlier] = useState(identity);
  return useAppState(({ page }) => page.view === 'lessons') && identity === earlier;
}

/** Findings about another operator or formula are kept, since they can take minutes, but they are not shown. */
export function useShownTasks<Task extends PlacedCall>(batch: BatchFindings<Task>): Task[] {
  const isBeforeStep = useIsBeforeStep(batch);
  return useIsOnShow(batch.tasks) && !isBeforeStep ? batch.tasks : [];
}

/** Says so when a batch's findings are not about the `picked` calls, which the pickers beside them show. */
export function OtherFindingsNote({
  batch,
  picked,
}: {
  batch: BatchFindings<PlacedCall>;
  picked: readonly PlacedCall[];
}) {
  const { edit } = useApp();
  const { tasks } = batch;
  const isOnShow = useIsOnShow(tasks);
  if (useIsBeforeStep(batch) || tasks.length === 0) return null;
  if (!isOnShow) {
    const lead = leadOf(tasks);
    const operator = nameSubject(lead);
    return (
      <Callout tone="quiet">
        {t('findings.otherOperator', { operator })}{' '}
        <LinkButton onClick={() => edit(setSubject(lead))}>
          {lead.operator === FORMULA ? t('findings.showFormula') : t('findings.show', { operator })}
        </LinkButton>
      </Callout>
    );
  }
  const isCurrent = sameContent(tasks.map(targetOf), picked.map(targetOf));
  return !isCurrent && <Callout tone="quiet">{t('findings.otherTargets')}</Callout>;
}

/** Offers the findings that an unfinished start has displaced. */
export function DisplacedNote({ name }: { name: 'sweep' | 'growth' | 'speed' }) {
  const { swapDisplaced } = useApp();
  const { displaced, progress } = useAppState(({ batches }) => batches[name]);
  if (!displaced || progress) return null;
  return (
    <Callout tone="quiet">
      {t('findings.displaced', { symbols: symbolsOf(displaced.map(({ request }) => request)) })}{' '}
      <LinkButton onClick={() => swapDisplaced(name)}>{t('findings.showDisplaced')}</LinkButton>
    </Callout>
  );
}
