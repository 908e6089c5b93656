import { useSimulatorReports } from './use-simulator-reports.ts';
import './compare.css';
import type { Pair } from '@aclnn-playground/shared/device-report/compare-outputs';
import { compareReports, type DeviceChanges } from '@aclnn-playground/shared/device-report/compare-reports';
import { useMemo } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { printCount, t } from '../../locales/i18n.ts';
import { useApp } from '../../state/use-app.ts';
import { DropReports } from './drop-reports.tsx';
import { SidePicker } from './side-picker.tsx';
import { partsOf, type Side, useSides } from './sides.ts';
import { SupportChanges } from './support-changes.tsx';
import { AccuracyChanges, ArithmeticChanges, OutputChanges } from './value-changes.tsx';

const KINDS = ['refused', 'overflows', 'results', 'accepted', 'accuracy', 'arithmetic'] as const;

/** Answers in one sentence. It says that nothing changes only when both reports are whole. */
function writeHeadline(sides: Pair<Side>, changes: DeviceChanges | undefined): string {
  const [from, to] = sides.map(({ shortName }) => shortName);
  const found = KINDS.flatMap((kind) =>
    changes?.[kind].length ? t(`changes.count.${kind}`, { count: changes[kind].length }) : [],
  );
  const isWhole = sides.every(({ report }) => report);
  if (found.length > 0) {
    // The sentence names the four gravest kinds, and the cards below have all.
    const list = found.slice(0, 4).join(t('changes.comma'));
    return t(isWhole ? 'changes.headline' : 'changes.headline.soFar', { from, to, list });
  }
  return t(isWhole ? 'changes.headline.none' : 'changes.headline.question', { from, to });
}

function describeScope(sides: Pair<Side>, { compared, notPredicted, unmatched }: DeviceChanges): string {
  const kinds = sides.map((side) => partsOf(side)?.origin.kind);
  const [from, to] = sides.map((side) => partsOf(side)?.origin.product);
  const checksSimulator = from === to && kinds.includes('simulated') && kinds.includes('npu');
  return [
    checksSimulator && t('changes.checksSimulator'),
    t('changes.compared', { results: printCount(compared) }),
    notPredicted > 0 && t('changes.notPredicted', { results: printCount(notPredicted) }),
    unmatched > 0 && t('changes.unmatched', { count: unmatched }),
    sides.some(({ place }) => !place) && t('changes.fileOpens'),
  ]
    .filter(Boolean)
    .join(t('headline.space'));
}

export function Compare() {
  const { setViewFields } = useApp();
  const { all, chosen: sides } = useSides();
  useSimulatorReports(sides);
  const [from, to] = sides;
  const [before, after] = sides.map(partsOf);
  const changes = useMemo(() => before && after && compareReports([before, after]), [before, after]);
  return (
    <div className="stack">
      <Card title={t('view.compare')} untitled>
        <h2 className="headline" aria-live="polite">
          {writeHeadline(sides, changes)}
        </h2>
        <div className="sides">
          <SidePicker end="from" side={from} all={all} />
          <Chip
            aria-label={t('changes.swap')}
            title={t('changes.swap')}
            onClick={() => setViewFields('compare', { from: to.id, to: from.id })}
          >
            ⇄
          </Chip>
          <SidePicker end="to" side={to} all={all} />
        </div>
        <p className="note">{changes ? describeScope(sides, changes) : t('changes.about')}</p>
      </Card>
      <DropReports />
      {changes && (
        <>
          <SupportChanges kind="refused" changes={changes.refused} sides={sides} />
          <OutputChanges kind="overflows" changes={changes.overflows} sides={sides} />
          <OutputChanges kind="results" changes={changes.results} sides={sides} />
          <SupportChanges kind="accepted" changes={changes.accepted} sides={sides} />
          <AccuracyChanges changes={changes.accuracy} sides={sides} />
          <ArithmeticChanges changes={changes.arithmetic} sides={sides} />
        </>
      )}
    </div>
  );
}
