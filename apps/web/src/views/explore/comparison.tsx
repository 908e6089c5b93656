import { LinkButton } from '../../components/buttons.tsx';
import { Card, Dot } from '../../components/card.tsx';
import { figuresOf, SUMMARY_FIGURES } from '../../components/summary-figures.tsx';
import { targetName } from '../../components/target-name.ts';
import { useQuery } from '../../components/use-query.ts';
import { say, t } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { activate } from '../../state/experiment.ts';
import { reportOf, type Shown, useShownIndex } from '../../state/results.ts';
import { setFilter } from '../../state/selection.ts';
import { analyst } from '../../workers/analyst.ts';

export function Comparison({ shown, busy }: { shown: Shown; busy: boolean }) {
  const { run, outcomes, experiment } = shown;
  const active = useShownIndex(shown);
  const { targets: colours } = usePalette();
  const states = outcomes.map(({ state }) => state);
  const differing = useQuery([run, active, states], () =>
    states[active] === 'done' ? analyst.differing(run, active) : undefined,
  );
  return (
    <Card title={t('compare.title')} untitled busy={busy}>
      <div className="wide">
        <table className="table roomy mono">
          <thead>
            <tr>
              <th className="text">{t('compare.target')}</th>
              {SUMMARY_FIGURES.map((key) => (
                <th key={key}>{t(`compare.${key}`)}</th>
              ))}
              <th>{t('compare.differs')}</th>
            </tr>
          </thead>
          <tbody>
            {outcomes.map((outcome, index) => {
              const report = reportOf(outcome);
              const count = differing?.[index];
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a target is known by its place.
                <tr key={index} data-selected={index === active || undefined}>
                  <td className="text">
                    <LinkButton aria-pressed={index === active} onClick={() => activate(index)}>
                      <Dot colour={colours[index]} />
                      {targetName(experiment.targets[index], report?.origin.kind)}
                    </LinkButton>
                  </td>
                  {report ? (
                    SUMMARY_FIGURES.map((key) => <td key={key}>{figuresOf(report.summary)[key]}</td>)
                  ) : (
                    <td
                      colSpan={5}
                      className={outcome.state === 'failed' ? 'text bad' : 'text muted'}
                      style={{ whiteSpace: 'normal' }}
                    >
                      {outcome.state === 'failed' ? say(outcome.failure.reason) : t('answer.running')}
                    </td>
                  )}
                  {report && (
                    <td>
                      {count ? (
                        <LinkButton
                          title={t('compare.list')}
                          onClick={() => setFilter({ differsFrom: index })}
                        >
                          {t('compare.elements', { count })}
                        </LinkButton>
                      ) : (
                        (count ?? '')
                      )}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
