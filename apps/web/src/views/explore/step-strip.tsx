import type { StepReport } from '@aclnn-playground/shared/analysis/formula/findings';
import { symbolOf } from '@aclnn-playground/shared/catalog/operators';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { useElementSize, useRovingIndex } from '@mantine/hooks';
import { useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { t, translate } from '../../locales/i18n.ts';
import { selectTarget } from '../../state/edits/selection.ts';
import { type ResultSet, reportOf } from '../../state/results.ts';
import { useApp } from '../../state/use-app.ts';
import type { Report } from '../../workers/result.ts';
import { usePickedRow } from './picked-row.ts';
import { arrangeSteps } from './strip-layout.ts';
import './formula.css';

function printRange({ range }: StepReport): string {
  if (!range) return t('strip.noRange');
  const [from, to] = [range.min, range.max].map((end) => printRounded(end, 4));
  return from === to ? from : t('strip.range', { from, to });
}

function StepText({ step, showsDtype }: { step: StepReport; showsDtype: boolean }) {
  return (
    <>
      <code className="mono">{step.label}</code>
      <span className="note">
        {symbolOf(step.operator, false)}
        {showsDtype && <b className="unbroken">&nbsp;→ {step.dtype}</b>}
      </span>
      <span className="note">{printRange(step)}</span>
      <span className="harm">{translate(step.harm)}</span>
    </>
  );
}

/** Shows each call of a target's formula, in the order in which they run. */
export function StepStrip({ set, index }: { set: ResultSet; index: number }) {
  const report = reportOf(set.results[index]) as Report;
  const steps = report.formula?.steps ?? [];
  const { edit } = useApp();
  const { picked, pick } = usePickedRow(report);
  const { ref, width } = useElementSize();
  const [showsAll, setShowsAll] = useState(false);
  const changesDtype = (step: number): boolean =>
    steps[step].dtype !== (steps[step - 1] ?? set.results[index].target).dtype;
  const { cells, columns, isLong } = arrangeSteps(
    steps.map(({ tone }, step) => tone !== 'good' || changesDtype(step) || step === picked?.row),
    width || window.innerWidth / 2,
    showsAll,
  );
  const { getItemProps } = useRovingIndex({ total: cells.length, orientation: 'both', loop: false });

  function pickStep(step: number): void {
    pick(step === picked?.row ? undefined : step, true);
    void edit(selectTarget(index));
  }

  return (
    <div className="stack" ref={ref}>
      <div className="strip" role="toolbar" aria-label={t('strip.title')} style={{ '--columns': columns }}>
        {cells.map(({ first, count }, cell) => {
          const step = count === 1 ? steps[first] : undefined;
          // A folded cell and its first step are one button, so the focus stays when it unfolds.
          return (
            <button
              type="button"
              key={first}
              className={step ? 'step' : 'step folded note'}
              data-tone={step?.tone}
              title={step?.text}
              aria-pressed={step && first === picked?.row}
              {...getItemProps({ index: cell, onClick: () => (step ? pickStep(first) : setShowsAll(true)) })}
            >
              {step ? (
                <StepText step={step} showsDtype={changesDtype(first)} />
              ) : (
                t('strip.harmless', { count })
              )}
            </button>
          );
        })}
      </div>
      {isLong && (
        <span className="note">
          <LinkButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('strip.fold') : t('strip.showAll')}
          </LinkButton>
        </span>
      )}
    </div>
  );
}
