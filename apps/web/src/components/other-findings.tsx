import type { OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { t } from '../locales/i18n.ts';
import { callsOf, type PlacedCall, targetOf } from '../state/calls.ts';
import { sameContent } from '../state/content-key.ts';
import { setOperator } from '../state/edits/targets.ts';
import { useApp, useAppState } from '../state/use-app.ts';
import { LinkButton } from './buttons.tsx';
import { Callout } from './callout.tsx';
import { symbolsOf } from './target-name.ts';

const useOperator = (): OperatorId => useAppState(({ setup }) => operatorOf(setup.experiment));

/** Findings about another operator are kept, since they can take minutes, but they are not shown. */
export function useTasksOfOperator<Task extends PlacedCall>(tasks: readonly Task[]): Task[] {
  const operator = useOperator();
  return tasks.filter(({ request }) => request.operator === operator);
}

/** Says so when a batch's findings are not about what the pickers beside them show. */
export function OtherFindingsNote({ tasks }: { tasks: readonly PlacedCall[] }) {
  const { edit } = useApp();
  const experiment = useAppState(({ setup }) => setup.experiment);
  if (tasks.length === 0) return null;
  const { operator } = tasks[0].request;
  if (operator !== operatorOf(experiment)) {
    return (
      <Callout tone="quiet">
        {t('findings.otherOperator', { operator })}{' '}
        <LinkButton onClick={() => edit(setOperator(operator))}>
          {t('findings.show', { operator })}
        </LinkButton>
      </Callout>
    );
  }
  const isCurrent = sameContent(tasks.map(targetOf), callsOf(experiment).map(targetOf));
  return !isCurrent && <Callout tone="quiet">{t('findings.otherTargets')}</Callout>;
}

/** Offers the findings that an unfinished start has displaced. */
export function DisplacedNote({ name }: { name: 'sweep' | 'speed' }) {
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
