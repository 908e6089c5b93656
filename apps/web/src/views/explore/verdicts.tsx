import type { Standard, Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import { readValue } from '@aclnn-playground/shared/formats/text/read-value';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import type { ReactNode } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { TypedInput } from '../../components/typed-input.tsx';
import { useQuery } from '../../components/use-query.ts';
import { createError, t, translate } from '../../locales/i18n.ts';
import { setUlpBound } from '../../state/edits/open.ts';
import { selectElement } from '../../state/edits/selection.ts';
import type { TypedField } from '../../state/typing.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import { SampleNote } from './sample-note.tsx';
import { hasUlp, type SelectedResult } from './use-results.ts';

function toneOf(passes: Verdict['passes']) {
  if (passes === null) return 'muted';
  return passes ? 'good' : 'bad';
}

function Line({
  verdict: { standard, passes, formula, measured, offender, unattainable },
  dtype,
  children,
}: {
  verdict: Verdict;
  dtype: Dtype;
  children?: ReactNode;
}) {
  const { edit } = useApp();
  const outcome = toneOf(passes);
  return (
    <details className="verdict">
      <summary>
        <span className="pair">
          <span>{t(`standard.${standard as Exclude<Standard, 'explained'>}`, formula.params)}</span>
          <strong className={outcome}>{t(`verdicts.${outcome}`)}</strong>
        </span>
        {unattainable && <span className="note unattainable">{t('verdicts.unattainable', { dtype })}</span>}
      </summary>
      <div className="stack note">
        <p>{translate(formula)}</p>
        {measured && <p>{translate(measured)}</p>}
        {unattainable && <p>{t('verdict.unattainable', { dtype })}</p>}
        {offender !== undefined && (
          <LinkButton onClick={() => edit(selectElement(offender))}>
            {t('verdicts.offender', { element: String(offender) })}
          </LinkButton>
        )}
        {children}
      </div>
    </details>
  );
}

const BOUND_FIELD: TypedField = {
  id: 'ulpBound',
  subject: ({ experiment }) => experiment,
  edit({ text }) {
    const bound = readValue(text);
    if (typeof bound !== 'number' || !(bound >= 0 && bound < Infinity))
      throw createError('verdicts.badBound');
    return setUlpBound(bound);
  },
};

export function Verdicts({ result: { key, report }, busy }: { result: SelectedResult; busy: boolean }) {
  const { analyst } = useApp();
  const bound = useAppState(({ setup }) => setup.experiment.ulpBound);
  const own = useQuery([key, bound], () => analyst.judgeUlp(key, bound));
  const { outDtype, verdicts, headline } = report;
  const passesWrongAnswer =
    headline.tone === 'wrong' && verdicts.some(({ standard, passes }) => standard !== 'finite' && passes);
  return (
    <Card title={t('verdicts.title')} busy={busy}>
      <div className="stack">
        {verdicts.map((verdict) => (
          <Line key={verdict.standard} verdict={verdict} dtype={outDtype}>
            {verdict.passes !== null && !['finite', 'bound'].includes(verdict.standard) && (
              <p>{t('verdicts.key')}</p>
            )}
          </Line>
        ))}
        {own && hasUlp(report) && (
          <Line verdict={own} dtype={outDtype}>
            <TypedInput field={BOUND_FIELD} label={t('verdicts.bound')} size="xs" value={String(bound)} />
          </Line>
        )}
        <SampleNote summary={report.summary} />
        {passesWrongAnswer && <p className="note">{t('verdicts.kernelOnly')}</p>}
      </div>
    </Card>
  );
}
