import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { statusName } from '@aclnn-playground/shared/catalog/status';
import type { Pair } from '@aclnn-playground/shared/device-report/compare-outputs';
import type { SupportChange } from '@aclnn-playground/shared/device-report/compare-reports';
import { isCast } from '@aclnn-playground/shared/jobs/usual-call';
import { Fragment, useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { t } from '../../locales/i18n.ts';
import { useApp } from '../../state/use-app.ts';
import { ChangeTable } from './change-table.tsx';
import { openSupportChange } from './open-change.ts';
import type { Side } from './sides.ts';

const FIRST_CALLS = 8;

function nameCall({ signature: { operator, inplace, outDtype } }: SupportChange): string {
  const symbol = symbolOf(operator, inplace);
  return isCast(operator) ? `${symbol} → ${outDtype}` : symbol;
}

function describeAnswer({ answer: { outcome, status } }: SupportChange): string {
  const particulars = status === undefined ? [] : [status, statusName(status)];
  return [t(outcome === 'failed' ? 'outcome.failed' : 'outcome.refused'), ...particulars]
    .filter(Boolean)
    .join(' · ');
}

function Calls({ changes, sides }: { changes: SupportChange[]; sides: Pair<Side> }) {
  const app = useApp();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? changes : changes.slice(0, FIRST_CALLS);
  return (
    <td className="text calls">
      {shown.map((change) => (
        <Fragment key={nameCall(change)}>
          <LinkButton title={describeAnswer(change)} onClick={() => openSupportChange(app, sides, change)}>
            {nameCall(change)}
          </LinkButton>
          {change.answer.outcome === 'failed' && <span className="bad">({describeAnswer(change)}) </span>}
        </Fragment>
      ))}
      {shown.length < changes.length && (
        <button type="button" className="term muted" onClick={() => setShowsAll(true)}>
          {t('changes.more', { calls: changes.length - shown.length })}
        </button>
      )}
    </td>
  );
}

interface SupportChangesProps {
  kind: 'refused' | 'accepted';
  changes: readonly SupportChange[];
  sides: Pair<Side>;
}

/** A product mostly gains or lacks a whole dtype, so each dtype has one row. */
export function SupportChanges({ kind, changes, sides }: SupportChangesProps) {
  const dtypes = [...new Set(changes.map(({ signature }) => signature.dtype))];
  return (
    <ChangeTable
      title={t(`changes.${kind}`)}
      about={t(`changes.${kind}.about`)}
      count={changes.length}
      rows={dtypes}
      head={
        <>
          <th className="text">dtype</th>
          <th className="text">{t('changes.calls')}</th>
        </>
      }
      drawRow={(dtype) => (
        <>
          <td className="text">{dtype}</td>
          <Calls
            key={dtype}
            changes={changes.filter(({ signature }) => signature.dtype === dtype)}
            sides={sides}
          />
        </>
      )}
    />
  );
}
