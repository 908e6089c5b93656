import { diagnosesOf, FLAG } from '@aclnn-playground/shared/analysis/flags';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { useElementSize } from '@mantine/hooks';
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { DraftInput } from '../../components/draft-input.tsx';
import { clampFirst, ROW_HEIGHT, Scroller } from '../../components/scroller.tsx';
import { targetName } from '../../components/target-name.ts';
import { useQuery } from '../../components/use-query.ts';
import { later, t } from '../../locales/i18n.ts';
import { type Focus, reportOf, useSelected } from '../../state/results.ts';
import { type Column, type Order, select, setFilter, sortBy, useSelection } from '../../state/selection.ts';
import { analyst } from '../../workers/analyst.ts';
import type { Row } from '../../workers/table.ts';

const VISIBLE = 9;
const COLUMNS: Column[] = ['index', 'input', 'output', 'reference', 'ulp'];
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -VISIBLE,
  PageDown: VISIBLE,
  Home: -Infinity,
  End: Infinity,
};

const printUlp = (ulp: number): string =>
  Number.isNaN(ulp) ? '–' : ulp < 1e5 ? ulp.toFixed(ulp < 100 ? 2 : 1) : printRounded(ulp);

function noteOf({ flags }: Row): string {
  const marks = [
    ...diagnosesOf(flags),
    ...(['nonFiniteMismatch', 'notPrediction'] as const).filter((mark) => flags & FLAG[mark]),
  ];
  return marks.map((mark) => t(`mark.${mark}`)).join(', ');
}

export function ResultTable({ focus: { shown, target, report }, busy }: { focus: Focus; busy: boolean }) {
  const { run, outcomes, experiment } = shown;
  const { by, descending, filter: wanted } = useSelection();
  const other = wanted && 'differsFrom' in wanted ? wanted.differsFrom : undefined;
  const filter = other === undefined || (other !== target && reportOf(outcomes[other])) ? wanted : undefined;
  const order: Order = { by, descending, filter };
  const selected = useSelected(report) ?? 0;
  const [first, setFirst] = useState(0);
  const page = useQuery([run, target, order, first], () => analyst.rows(run, target, order, first, VISIBLE));
  const total = page?.total ?? 0;
  const { ref, width } = useElementSize();
  const id = useId();

  // A new order starts at its top, and a new selection comes into view.
  const orderKey = JSON.stringify(order);
  const [seenOrder, setSeenOrder] = useState(orderKey);
  if (seenOrder !== orderKey) {
    setSeenOrder(orderKey);
    setFirst(0);
  }
  const follow = useEffectEvent(async (element: number) => {
    const position = await analyst.positionOf(run, target, order, element).catch(() => -1);
    if (position < 0) return;
    const near = (now: number): number =>
      position === now - 1 ? position : position === now + VISIBLE ? now + 1 : position - (VISIBLE >> 1);
    setFirst((now) => (position >= now && position < now + VISIBLE ? now : Math.max(0, near(now))));
  });
  useEffect(() => void follow(selected), [selected]);

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    if (!(event.key in STEPS) || total === 0) return;
    event.preventDefault();
    const position = await analyst.positionOf(
      run,
      target,
      order,
      useSelection.getState().element ?? selected,
    );
    const next = Math.max(0, Math.min(total - 1, position + STEPS[event.key]));
    select((await analyst.rows(run, target, order, next, 1)).rows[0].element);
  }

  function goTo(text: string): void {
    if (text.trim() === '') return;
    const element = Number(text.replace(/[\s,]/g, ''));
    if (!Number.isInteger(element) || element < 0 || element >= report.summary.count)
      throw { phrase: later('table.noSuch', { last: report.summary.count - 1 }) };
    select(element);
  }

  const otherName = filter && other !== undefined ? targetName(experiment.targets[other]) : undefined;
  const notes =
    width > 560 &&
    (Object.values(report.summary.diagnoses).some(Boolean) ||
      report.summary.nonFiniteMismatch + report.summary.notPrediction > 0);
  const heading = (column: Column): string =>
    column === 'reference' && otherName ? t('table.other') : t(`table.${column}`);
  return (
    <Card title={t('table.title')} untitled busy={busy}>
      <div className="row spread note" ref={ref}>
        <span>
          {filter ? (
            <>
              {'mark' in filter
                ? t('table.filtered', { count: total, mark: t(`mark.${filter.mark}`) })
                : t('table.differing', { count: total, other: otherName ?? '' })}{' '}
              <LinkButton onClick={() => setFilter(undefined)}>{t('table.showAll')}</LinkButton>
            </>
          ) : (
            t('tensor.elements', { count: report.summary.count })
          )}
        </span>
        <DraftInput
          aria-label={t('table.goTo')}
          placeholder={t('table.goTo')}
          size="xs"
          w={150}
          value=""
          onCommit={goTo}
        />
      </div>
      <Scroller
        rows={{
          count: total,
          visible: VISIBLE,
          size: ROW_HEIGHT,
          first: clampFirst(first, total, VISIBLE),
          onScroll: setFirst,
        }}
      >
        <table
          className="table fixed mono"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes keys.
          role="grid"
          tabIndex={0}
          aria-label={t('table.title')}
          aria-rowcount={total + 1}
          aria-activedescendant={page?.rows.some(({ element }) => element === selected) ? id : undefined}
          onKeyDown={onKeyDown}
        >
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  aria-sort={by === column ? (descending ? 'descending' : 'ascending') : undefined}
                  style={{
                    width: column === 'index' || column === 'ulp' ? (width > 560 ? 80 : 46) : undefined,
                  }}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {heading(column)} {by === column && (descending ? '↓' : '↑')}
                  </button>
                </th>
              ))}
              {notes && <th className="text">{t('table.note')}</th>}
            </tr>
          </thead>
          <tbody>
            {page?.rows.map((row, i) => (
              <tr
                key={row.element}
                id={row.element === selected ? id : undefined}
                aria-rowindex={page.first + i + 2}
                aria-selected={row.element === selected}
                onClick={() => select(row.element)}
              >
                <td>{row.element}</td>
                {(['input', 'output', 'reference'] as const).map((column) => (
                  <td key={column} title={row[column]}>
                    {row[column]}
                  </td>
                ))}
                <td>{printUlp(row.ulp)}</td>
                {notes && (
                  <td className="text" title={noteOf(row)}>
                    {noteOf(row)}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}
