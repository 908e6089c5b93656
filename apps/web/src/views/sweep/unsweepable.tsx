import { operatorOf } from '@aclnn-playground/shared/experiment/experiment';
import { FORMULA } from '@aclnn-playground/shared/formula/formula';
import { findScalarForm, takesOneValue } from '@aclnn-playground/shared/jobs/signature';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { Chip } from '../../components/buttons.tsx';
import { Callout } from '../../components/callout.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { setOperator } from '../../state/edits/computation.ts';
import { useApp, useAppState } from '../../state/use-app.ts';

/** Says why a target cannot be swept, and offers what can be done with it. */
export function Unsweepable({ problem }: { problem: Phrase }) {
  const { edit, showPage, store } = useApp();
  const operator = useAppState(({ setup }) => operatorOf(setup.experiment));
  const scalarForm = operator === FORMULA || takesOneValue(operator) ? undefined : findScalarForm(operator);
  return (
    <>
      <Callout tone="quiet">{translate(problem)}</Callout>
      <div className="row">
        {scalarForm && (
          <Chip onClick={() => edit(setOperator(scalarForm))}>
            {t('sweep.scalarForm', { operator: scalarForm })}
          </Chip>
        )}
        <Chip onClick={() => showPage({ ...store.getState().page, view: 'explore' })}>
          {t('sweep.toExplore')}
        </Chip>
      </div>
    </>
  );
}
