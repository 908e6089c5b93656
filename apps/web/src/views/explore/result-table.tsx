import { marksOf } from '@aclnn-playground/shared/analysis/flags';
import { printRounded } from '@aclnn-playground/shared/numbers/print';
import { useElementSize } from '@mantine/hooks';
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card } from '../../components/card.tsx';
import { clampFirst, ROW_HEIGHT, Scroller } from '../../components/scroller.tsx';
import { shortenNumber, splitParts } from '../../components/shorten-number.ts';
import { resultName } from '../../components/target-name.ts';
import { TypedInput } from '../../components/typed-input.tsx';
import { useCellCapacity } from '../../components/use-cell-capacity.tsx';
import { useQuery } from '../../components/use-query.ts';
import { createError, t } from '../../locales/i18n.ts';
import { sameContent } from '../../state/content-key.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { selectElement, setFilter } from '../../state/edits/selection.ts';
import { elementIn, type ResultSet, reportOf } from '../../state/results.ts';
import type { Filter } from '../../state/setup.ts';
import type { TypedField } from '../../state/typing.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Column, Order, Row } from '../../workers/table.ts';
import { type SelectedResult, useSelectedElement } from './use-results.ts';

const VISIBLE = 9;
/** The two parts of a complex number each get a line. */
const COMPLEX_ROW_HEIGHT = 36;
/** `printUlp` gives nothing longer than `1.23e38`. */
const ULP_LENGTH = 7;
const COLUMNS: Column[] = ['index', 'input', 'output', 'reference', 'ulp'];
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -VISIBLE,
  PageDown: VISIBLE,
  Home: -Infinity,
  End: Infinity,
};

function printUlp(ulp: number): string {
  if (Number.isNaN(ulp)) return '–';
  return ulp < 1e5 ? ulp.toFixed(ulp < 100 ? 2 : 1) : printRounded(ulp);
}

const noteOf = ({ flags }: Row): string =>
  marksOf(flags)
    .map((mark) => t(`mark.${mark}`))
    .join(', ');

const goToField = (count: number): TypedField => ({
  id: 'goTo',
  subject: ({ experiment, element }) => [experiment, element],
  edit({ text }) {
    if (text.trim() === '') return (setup) => setup;
    const element = Number(text.replace(/[\s,]/g, ''));
    if (!Number.isInteger(element) || element < 0 || element >= count)
      throw createError('table.noSuch', { last: count - 1 });
    return selectElement(element);
  },
});

/** A filter on another target applies only while that target has a result. */
function resolveFilter(
  set: ResultSet,
  filter: Filter | undefined,
): { filter?: Order['filter']; otherName?: string } {
  if (!filter || 'mark' in filter) return { filter };
  const index = set.results.findIndex(
    (other) => sameContent(other.target, filter.differsFrom) && reportOf(other),
  );
  return index < 0
    ? {}
    : { filter: { differsFrom: set.results[index].key }, otherName: resultName(set, index) };
}

/** A step to the next row scrolls by one row, and a jump puts the row in the middle. */
function firstRowShowing(position: number, first: number): number {
  if (position >= first && position < first + VISIBLE) return first;
  if (position === first - 1) return position;
  if (position === first + VISIBLE) return first + 1;
  return Math.max(0, position - (VISIBLE >> 1));
}

export function ResultTable({
  result: { set, key, report },
  busy,
}: {
  result: SelectedResult;
  busy: boolean;
}) {
  const { analyst, edit, sortBy } = useApp();
  const { by, descending } = useAppState(({ sorting }) => sorting);
  const { filter, otherName } = resolveFilter(
    set,
    useAppState(({ setup }) => setup.filter),
  );
  const order: Order = { by, descending, filter };
  const selected = useSelectedElement(report);
  const [first, setFirst] = useState(0);
  const page = useQuery([key, order, first], () => analyst.rows(key, order, first, VISIBLE));
  const total = page?.total ?? 0;
  const { ref, width } = useElementSize();
  const { cellRef, ruler, capacity, characterWidth } = useCellCapacity();
  const id = useId();

  // A new order starts at its top, and a new selection comes into view.
  const orderKey = JSON.stringify(order);
  const [seenOrder, setSeenOrder] = useState(orderKey);
  if (seenOrder !== orderKey) {
    setSeenOrder(orderKey);
    setFirst(0);
  }
  const follow = useEffectEvent(async (element: number) => {
    const position = await analyst.positionOf(key, order, element).catch(() => -1);
    if (position >= 0) setFirst((now) => firstRowShowing(position, now));
  });
  useEffect(() => void follow(selected), [selected]);

  const moveSelection =
    (step: number): SetupEdit =>
    async (setup) => {
      const position = await analyst.positionOf(key, order, elementIn(report, setup.element));
      const { rows } = await analyst.rows(key, order, Math.max(0, Math.min(total - 1, position + step)), 1);
      return { ...setup, element: rows[0].element };
    };

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in STEPS) || total === 0) return;
    event.preventDefault();
    void edit(moveSelection(STEPS[event.key]));
  }

  const direction = descending ? 'descending' : 'ascending';
  const isComplex = page?.rows.some(({ input, output }) => input.endsWith('j') || output.endsWith('j'));
  const rowHeight = isComplex ? COMPLEX_ROW_HEIGHT : ROW_HEIGHT;
  const widthFor = (length: number): string =>
    `calc(${Math.ceil(length * characterWidth)}px + 2 * var(--cell-padding))`;
  const widths: Partial<Record<Column, string>> = {
    // The heading needs the room of six digits.
    index: widthFor(Math.max(6, String(report.summary.count - 1).length)),
    ulp: widthFor(ULP_LENGTH),
  };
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
              <LinkButton onClick={() => edit(setFilter(undefined))}>{t('table.showAll')}</LinkButton>
            </>
          ) : (
            t('tensor.elements', { count: report.summary.count })
          )}
        </span>
        <TypedInput
          field={goToField(report.summary.count)}
          aria-label={t('table.goTo')}
          placeholder={t('table.goTo')}
          size="xs"
          w={150}
          value=""
        />
      </div>
      <Scroller
        rows={{
          count: total,
          visible: VISIBLE,
          size: rowHeight,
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
          {ruler}
          <thead>
            <tr style={{ height: rowHeight }}>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  aria-sort={by === column ? direction : undefined}
                  style={{ width: widths[column] }}
                >
                  <div ref={column === 'output' ? cellRef : undefined}>
                    <button type="button" onClick={() => sortBy(column)}>
                      {heading(column)} {by === column && (descending ? '↓' : '↑')}
                    </button>
                  </div>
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
                style={{ height: rowHeight }}
                aria-rowindex={page.first + i + 2}
                aria-selected={row.element === selected}
                onClick={() => edit(selectElement(row.element))}
              >
                <td>{row.element}</td>
                {(['input', 'output', 'reference'] as const).map((column) => (
                  <td key={column} title={row[column]}>
                    {splitParts(row[column]).map((part) => (
                      <div key={part} className="part">
                        {shortenNumber(part, capacity)}
                      </div>
                    ))}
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
