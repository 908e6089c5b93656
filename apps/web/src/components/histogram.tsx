import './histogram.css';
import { binEnd } from '@aclnn-playground/shared/analysis/summary';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { Fragment, type ReactNode } from 'react';
import { printCount, t } from '../locales/i18n.ts';
import { Card } from './card.tsx';

export function Histogram({
  bins,
  busy,
  children,
}: {
  bins: number[];
  busy?: boolean;
  children?: ReactNode;
}) {
  const most = Math.max(...bins);
  if (most === 0) return null;
  const name = (bin: number): string =>
    binEnd(bin) < Infinity ? `≤ ${printRounded(binEnd(bin))}` : `> ${printRounded(binEnd(bin - 1))}`;
  return (
    <Card title={t('histogram.title')} busy={busy}>
      <div className="histogram mono">
        {bins.map(
          (count, bin) =>
            count > 0 && (
              <Fragment key={name(bin)}>
                <span>{name(bin)}</span>
                <div className="bar">
                  <div
                    style={{
                      width: `${(100 * count) / most}%`,
                      background: bin === 0 ? 'var(--good)' : undefined,
                    }}
                  />
                </div>
                <span>{printCount(count)}</span>
              </Fragment>
            ),
        )}
      </div>
      {children}
    </Card>
  );
}
