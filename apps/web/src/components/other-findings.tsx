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

const useIsOnShow = (tasks: readonly PlacedCall[]): boolean =>
  useAppState(({ setup }) => isAbout(tasks, setup.experiment));

/** A lesson's step is about its own targets and range, so it opens on a quick look and not on earlier findings. */
function useIsBeforeStep(tasks: readonly PlacedCall[]): boolean {
  const [earlier] = useState(tasks);
  return useAppState(({ page }) => page.view === 'lessons') && tasks === earlier;
}

/** Findings about another operator or formula are kept, since they can take minutes, but they are not shown. */
export function useShownTasks<Task extends PlacedCall>(tasks: Task[]): Task[] {
  const isBeforeStep = useIsBeforeStep(tasks);
  return useIsOnShow(tasks) && !isBeforeStep ? tasks : [];
}

/** Says so when a batch's findings are not about the `picked` calls, which the pickers beside them show. */
export function OtherFindingsNote({ tasks, picked }: Record<'tasks' | 'picked', readonly PlacedCall[]>) {
  const { edit } = useApp();
  const isOnShow = useIsOnShow(tasks);
  if (useIsBeforeStep(tasks) || tasks.length === 0) return null;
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
