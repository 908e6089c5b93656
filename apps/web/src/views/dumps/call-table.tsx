import { NO_DIGIT } from '@aclnn-playground/shared/analysis/digits';
import { printDistance } from '@aclnn-playground/shared/dumps/diff/cells';
import { shortenCallName } from '@aclnn-playground/shared/dumps/read/dump-call';
import { type KeyboardEvent, useId, useState } from 'react';
import { Term } from '../../components/buttons.tsx';
import { clampFirst, firstRowShowing, listKeySteps, Scroller } from '../../components/scroller.tsx';
import { t, translate } from '../../locales/i18n.ts';
import type { JobName } from '../../state/dumps.ts';
import { type ListedCall, shortenPart } from './listed-calls.ts';

const VISIBLE = 12;
const ROW_HEIGHT = 28;
const STEPS = listKeySteps(VISIBLE);
/** The bars run from an error of 10^-6 to one of 1. */
const BAR_DECADES = 6;

function ErrorBar({ error, isWrong }: { error?: number | null; isWrong: boolean }) {
  const share = Math.max(0, Math.min(1, 1 + Math.log10(error ?? 0) / BAR_DECADES));
  return (
    <div className="error-bar">
      {Boolean(error) && (
        <span data-wrong={isWrong || undefined} style={{ width: `${Math.max(1, 60 * share)}%` }} />
      )}
      {printDistance(error)}
    </div>
  );
}

function CallRow({ call, hasParts }: { call: ListedCall; hasParts: boolean }) {
  const { shape, nonFinite, relativeL2, figures, mark } = call.describe();
  const name = shortenCallName(call.name);
  const words = translate(mark);
  return (
    <>
      <td className="muted">{call.number}</td>
      <td className="name" title={`${call.part} ${call.name}`.trim()}>
        {hasParts && <span className="muted">{shortenPart(call.part)} </span>}
        {name}
      </td>
      <td className="text muted from-wide">{shape && (shape.join(' × ') || '[]')}</td>
      <td className={/[1-9]/.test(nonFinite) ? 'bad from-medium' : 'muted from-medium'}>{nonFinite}</td>
      <td className="from-medium">
        {/* A sum that cancels has a large relative L2, and a small distance. */}
        <ErrorBar error={relativeL2} isWrong={Math.min(relativeL2 ?? 0, call.error ?? 0) >= NO_DIGIT} />
      </td>
      <td>{figures[0]}</td>
      <td className="from-wide">{figures[1]}</td>
      <td className={call.isWrong ? 'text bad' : 'text muted'} title={words}>
        {words}
      </td>
    </>
  );
}

interface CallTableProps {
  job: JobName;
  calls: readonly ListedCall[];
  hasParts: boolean;
  /** This is an index in the job, which the list need not hold. */
  selected?: number;
  onSelect(index: number): void;
}

/** It draws only the rows on screen, so its speed does not depend on their number. */
export function CallTable({ job, calls, hasParts, selected, onSelect }: CallTableProps) {
  const [scrolled, setFirst] = useState(0);
  const [revealed, setRevealed] = useState<number>();
  const id = useId();
  const first = clampFirst(scrolled, calls.length, VISIBLE);
  const findPosition = (): number => calls.findIndex(({ index }) => index === selected);
  if (revealed !== selected) {
    setRevealed(selected);
    if (findPosition() >= 0) setFirst(firstRowShowing(findPosition(), first, VISIBLE));
  }
  const shown = calls.slice(first, first + VISIBLE);

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in STEPS) || calls.length === 0 || event.target !== event.currentTarget) return;
    event.preventDefault();
    onSelect(calls[Math.max(0, Math.min(calls.length - 1, findPosition() + STEPS[event.key]))].index);
  }

  return (
    <Scroller rows={{ count: calls.length, visible: VISIBLE, size: ROW_HEIGHT, first, onScroll: setFirst }}>
      <table
        className="table fixed mono calls"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes keys.
        role="grid"
        tabIndex={0}
        aria-label={t('dumps.calls')}
        aria-rowcount={calls.length + 1}
        aria-activedescendant={shown.some(({ index }) => index === selected) ? id : undefined}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr style={{ height: ROW_HEIGHT }}>
            <th className="number">#</th>
            <th className="text">{t('dumps.call')}</th>
            <th className="text shape from-wide">{t('dumps.shape')}</th>
            <th className="figure from-medium">{t('dumps.nonFinite')}</th>
            <th className="text bars from-medium">
              <Term name="pairL2">{t('dumps.relativeL2')}</Term> <span className="bad">■</span> ≥ {NO_DIGIT}
            </th>
            <th className="figure">
              {job === 'diff' ? (
                <Term name="distance">{t('dumps.distance')}</Term>
              ) : (
                <Term name="digits">{t('dumps.digits')}</Term>
              )}
            </th>
            <th className="figure from-wide">{t(job === 'diff' ? 'dumps.cosine' : 'dumps.worstDigits')}</th>
            <th className="text mark">{t('dumps.mark')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((call, row) => (
            <tr
              // A row keeps its elements while the list scrolls, which is faster than making new ones.
              // biome-ignore lint/suspicious/noArrayIndexKey: see above.
              key={row}
              id={call.index === selected ? id : undefined}
              style={{ height: ROW_HEIGHT }}
              aria-rowindex={first + row + 2}
              aria-selected={call.index === selected}
              onClick={() => onSelect(call.index)}
            >
              <CallRow call={call} hasParts={hasParts} />
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
