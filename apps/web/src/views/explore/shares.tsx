import type { Split } from '@aclnn-playground/shared/analysis/explanation';
import type { Trace } from '@aclnn-playground/shared/analysis/formula/findings';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import type { ReactNode } from 'react';
import { Pair } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';
import { printApart, printShares } from './print-shares.ts';

interface Share {
  id: string | number;
  name: ReactNode;
  text: string;
  /** The bar has this part of the full width. */
  part: number;
}

function ShareBars({ shares, children }: { shares: Share[]; children: ReactNode }) {
  return (
    <section className="stack shares" aria-label={t('inspector.split')}>
      <h3 className="label">{t('inspector.split')}</h3>
      {shares.map(({ id, name, text, part }) => (
        <div key={id}>
          <Pair name={name}>{text}</Pair>
          <div className="bar">
            <div style={{ width: `${100 * part}%` }} />
          </div>
        </div>
      ))}
      {children}
    </section>
  );
}

const PARTS = ['input', 'casts', 'result', 'kernel'] as const;
const PARTS_OF_SUM = ['input', 'casts', 'kernel', 'result'] as const;

/** Shows the parts of one call's error. Those of a complex error are moduli, and have no sign. */
export function CallShares({ split, signed, isSum }: { split: Split; signed: boolean; isSum: boolean }) {
  const parts = (isSum ? PARTS_OF_SUM : PARTS).flatMap((id) =>
    split[id] === undefined ? [] : [{ id, ulps: split[id] }],
  );
  const largest = Math.max(1, ...parts.map(({ ulps }) => Math.abs(ulps)));
  const print = (ulps: number): string =>
    `${signed && ulps > 0 ? '+' : ''}${printRounded(ulps + 0, Math.abs(ulps) < 1 ? 2 : 3)} ULP`;
  const shares = parts.map(({ id, ulps }) => ({
    id,
    name: t(isSum ? `split.sum.${id}` : `split.${id}`),
    text: print(ulps),
    part: Math.abs(ulps) / largest,
  }));
  return (
    <ShareBars shares={shares}>
      <Pair name={t('split.total')}>{print(split.total)}</Pair>
    </ShareBars>
  );
}

/** Shows how far each step moves a formula's result. The steps that do not move it share one line. */
export function StepShares({
  trace,
  isInUlp,
  isComplex,
}: {
  trace: Trace;
  isInUlp: boolean;
  isComplex: boolean;
}) {
  const unit = isInUlp ? trace.ulp : 1;
  const suffix = isInUlp ? ' ULP' : '';
  const values = [trace.inputShare, ...trace.steps.map(({ share }) => share)].map((share) => share / unit);
  const names = [
    t('split.input'),
    ...trace.steps.map(({ name }) => (
      <code key={name} className="mono">
        {name}
      </code>
    )),
  ];
  const printed = (isComplex ? printApart : printShares)(values, trace.total / unit);
  const sizes = values.map((value) => (Number.isNaN(value) ? Infinity : Math.abs(value)));
  const largest = Math.max(...sizes);
  const shares = printed.shares.flatMap((text, id): Share[] =>
    text === '0'
      ? []
      : [{ id, name: names[id], text: text + suffix, part: sizes[id] === largest ? 1 : sizes[id] / largest }],
  );
  const idle = printed.shares.slice(1).filter((text) => text === '0').length;
  if (shares.length === 0) return null;
  return (
    <ShareBars shares={shares}>
      {idle > 0 && (
        <div className="muted">
          <Pair
            name={t(idle === printed.shares.length - 1 ? 'split.allSteps' : 'split.otherSteps', {
              count: idle,
            })}
          >
            0
          </Pair>
        </div>
      )}
      <strong>
        <Pair name={t('split.difference')}>{printed.total + suffix}</Pair>
      </strong>
      {isComplex && <p className="note">{t('split.moduli')}</p>}
      {largest === Infinity && <p className="note">{t('split.notFinite')}</p>}
    </ShareBars>
  );
}
