import type { Verdict } from '@aclnn-playground/shared/analysis/verdicts';
import { readValue } from '@aclnn-playground/shared/formats/text/read-text';
import type { ReactNode } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { DraftInput } from '../../components/draft-input.tsx';
import { useQuery } from '../../components/use-query.ts';
import { later, say, t } from '../../locales/i18n.ts';
import { change, useExperiment } from '../../state/experiment.ts';
import type { Focus } from '../../state/results.ts';
import { select } from '../../state/selection.ts';
import { analyst } from '../../workers/analyst.ts';

function Line({
  verdict: { standard, passes, formula, measured, offender },
  children,
}: {
  verdict: Verdict;
  children?: ReactNode;
}) {
  const outcome = passes === null ? 'muted' : passes ? 'good' : 'bad';
  return (
    <details className="verdict">
      <summary>
        <span className="pair">
          <span>{t(`standard.${standard}`, formula.params)}</span>
          <strong className={outcome}>{t(`verdicts.${outcome}`)}</strong>
        </span>
      </summary>
      <div className="stack note">
        <p>{say(formula)}</p>
        {measured && <p>{say(measured)}</p>}
        {offender !== undefined && (
          <LinkButton onClick={() => select(offender)}>
            {t('verdicts.offender', { element: String(offender) })}
          </LinkButton>
        )}
        {children}
      </div>
    </details>
  );
}

function setBound(text: string): void {
  const ulpBound = readValue(text);
  if (typeof ulpBound !== 'number' || !(ulpBound >= 0 && ulpBound < Infinity))
    throw { phrase: later('verdicts.badBound') };
  change({ ulpBound }, 'ulpBound');
}

export function Verdicts({ focus: { shown, target, report }, busy }: { focus: Focus; busy: boolean }) {
  const bound = useExperiment(({ experiment }) => experiment.ulpBound);
  const own = useQuery([shown.run, target, bound], () => analyst.judgeUlp(shown.run, target, bound));
  return (
    <Card title={t('verdicts.title')} busy={busy}>
      <div className="stack">
        {report.verdicts.map((verdict) => (
          <Line key={verdict.standard} verdict={verdict}>
            {verdict.passes !== null && <p>{t('verdicts.key')}</p>}
          </Line>
        ))}
        {own && (
          <Line verdict={own}>
            <DraftInput label={t('verdicts.bound')} size="xs" value={String(bound)} onCommit={setBound} />
          </Line>
        )}
      </div>
    </Card>
  );
}
