import { LinkButton } from '../../components/buttons.tsx';
import { Card, Dot } from '../../components/card.tsx';
import { figuresOf, SUMMARY_FIGURES } from '../../components/summary-figures.tsx';
import { resultName } from '../../components/target-name.ts';
import { useQuery } from '../../components/use-query.ts';
import { t, translate } from '../../locales/i18n.ts';
import { usePalette } from '../../plots/palette.ts';
import { selectTarget, setFilter } from '../../state/edits/selection.ts';
import { type Outcome, type ResultSet, reportOf, type TargetResult } from '../../state/results.ts';
import { useApp } from '../../state/use-app.ts';
import { useSelectedIndex } from './use-results.ts';

function whyNoFigures(outcome: Outcome): string {
  if (outcome.state === 'failed') return translate(outcome.failure.reason);
  return t(outcome.state === 'otherCall' ? 'import.otherCall' : 'answer.running');
}

/** `selectedKey` names the result that this one is compared with, if there is one. */
function Differences({
  result: { key, target },
  selectedKey,
}: {
  result: TargetResult;
  selectedKey?: string;
}) {
  const { analyst, edit } = useApp();
  const count = useQuery([key, selectedKey], () =>
    selectedKey ? analyst.countDifferences(selectedKey, key) : undefined,
  );
  if (!selectedKey || !count) return selectedKey && count;
  return (
    <LinkButton title={t('compare.list')} onClick={() => edit(setFilter({ differsFrom: target }))}>
      {t('compare.elements', { count })}
    </LinkButton>
  );
}

function FigureCells({ result, selectedKey }: { result: TargetResult; selectedKey?: string }) {
  const { outcome } = result;
  if (outcome.state !== 'done') {
    return (
      <td
        colSpan={SUMMARY_FIGURES.length + 1}
        className={outcome.state === 'failed' ? 'text bad' : 'text muted'}
        style={{ whiteSpace: 'normal' }}
      >
        {whyNoFigures(outcome)}
      </td>
    );
  }
  const figures = figuresOf(outcome.report.summary);
  return (
    <>
      {SUMMARY_FIGURES.map((name) => (
        <td key={name}>{figures[name]}</td>
      ))}
      <td>
        <Differences result={result} selectedKey={selectedKey} />
      </td>
    </>
  );
}

export function Comparison({ set, busy }: { set: ResultSet; busy: boolean }) {
  const { edit } = useApp();
  const selected = useSelectedIndex(set);
  const { targets: colours } = usePalette();
  const selectedKey = reportOf(set.results[selected]) && set.results[selected].key;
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
            {set.results.map((result, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two targets can be equal, so only the index tells them apart.
              <tr key={index} data-selected={index === selected || undefined}>
                <td className="text">
                  <LinkButton aria-pressed={index === selected} onClick={() => edit(selectTarget(index))}>
                    <Dot colour={colours[index]} />
                    {resultName(set, index)}
                  </LinkButton>
                </td>
                <FigureCells result={result} selectedKey={index === selected ? undefined : selectedKey} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
