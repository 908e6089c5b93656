import { countFaults } from '@aclnn-playground/shared/analysis/accuracy';
import { marksOf } from '@aclnn-playground/shared/analysis/flags';
import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import { useElementSize } from '@mantine/hooks';
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import { Card } from '../../components/card.tsx';
import { printError } from '../../components/print-error.ts';
import {
  clampFirst,
  firstRowShowing,
  listKeySteps,
  ROW_HEIGHT,
  Scroller,
} from '../../components/scroller.tsx';
import { resultName } from '../../components/target-name.ts';
import { useCellCapacity } from '../../components/use-cell-capacity.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t } from '../../locales/i18n.ts';
import { sameContent } from '../../state/content-key.ts';
import type { SetupEdit } from '../../state/editor.ts';
import { selectElement } from '../../state/edits/selection.ts';
import { elementIn, reportOf } from '../../state/results.ts';
import type { Filter } from '../../state/setup.ts';
import { useApp, useAppState } from '../../state/use-app.ts';
import type { Column, Order, Row } from '../../workers/table.ts';
import { TableControls } from './table-controls.tsx';
import { type SelectedResult, useScaleFor, useSelectedElement } from './use-results.ts';
import { ValueCell } from './values.tsx';

const VISIBLE = 9;
/** The two parts of a complex number each get a line. */
const COMPLEX_ROW_HEIGHT = 36;
/** `printError` gives nothing longer than `1.2e-308`, and the heading needs as much with its arrow. */
const ERROR_LENGTH = 8;
/** A column of values is at least this many pixels wide. The inputs that do not fit scroll sideways. */
const NARROWEST_COLUMN = 58;
/** The columns of the index and of the error take about this many pixels. */
const FIXED_COLUMNS = 110;
/** The diagnoses get a column if each column of values then has this many pixels. */
const ROOMY_COLUMN = 112;
const STEPS = listKeySteps(VISIBLE);

/** A mark says why a result is wrong, so the kind of its fault is named only where it has no mark. */
function noteOf({ kind, flags }: Row, scale: ErrorScale): string {
  const fault = kind === 'ordinary' || scale === 'ulp' ? [] : [t(`fault.${kind}`)];
  const marks = marksOf(flags).filter((mark) => scale === 'ulp' || mark !== 'nonFiniteMismatch');
  return (marks.length > 0 ? marks.map((mark) => t(`mark.${mark}`)) : fault).join(', ');
}

/** A filter on another target applies only while that target has a result of the same shape. */
function resolveFilter(
  { set, report }: Omit<SelectedResult, 'key'>,
  filter: Filter | undefined,
): { filter?: Order['filter']; otherName?: string } {
  if (!filter || !('differsFrom' in filter)) return { filter };
  const index = set.results.findIndex(
    (other) =>
      sameContent(other.target, filter.differsFrom) && sameContent(reportOf(other)?.shape, report.shape),
  );
  return index < 0
    ? {}
    : { filter: { differsFrom: set.results[index].key }, otherName: resultName(set, index) };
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
    { set, report },
    useAppState(({ setup }) => setup.filter),
  );
  const scale = useScaleFor(report);
  const order: Order = { by, descending, filter, scale };
  const selected = useSelectedElement(report);
  const [first, setFirst] = useState(0);
  const [firstInput, setFirstInput] = useState(0);
  const page = useQuery([key, order, first], async () => ({
    ...(await analyst.rows(key, order, first, VISIBLE)),
    scale,
  }));
  const total = page?.total ?? 0;
  const { ref, width } = useElementSize();
  const { cellRef, ruler, capacity, characterWidth } = useCellCapacity();
  const id = useId();

  // A new order starts at its top, and a new selection comes into view.
  const orderKey = JSON.stringify({ ...order, scale: by === 'error' && scale });
  const [seenOrder, setSeenOrder] = useState(orderKey);
  if (seenOrder !== orderKey) {
    setSeenOrder(orderKey);
    setFirst(0);
  }
  const follow = useEffectEvent(async (element: number) => {
    const position = await analyst.positionOf(key, order, element).catch(() => -1);
    if (position >= 0) setFirst((now) => firstRowShowing(position, now, VISIBLE));
  });
  useEffect(() => void follow(selected), [selected]);

  const moveSelection =
    (step: number): SetupEdit =>
    async (setup) => {
      const position = await analyst.positionOf(key, order, elementIn(report, setup.element, scale));
      const { rows } = await analyst.rows(key, order, Math.max(0, Math.min(total - 1, position + step)), 1);
      return { ...setup, element: rows[0].element };
    };

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.key in STEPS) || total === 0) return;
    event.preventDefault();
    void edit(moveSelection(STEPS[event.key]));
  }

  const direction = descending ? 'descending' : 'ascending';
  const isComplex = page?.rows.some(({ inputs, output }) =>
    [...inputs, output].some((text) => text.endsWith('j')),
  );
  const rowHeight = isComplex ? COMPLEX_ROW_HEIGHT : ROW_HEIGHT;
  const widthFor = (length: number): string =>
    `calc(${Math.ceil(length * characterWidth)}px + 2 * var(--cell-padding))`;
  const widths: Partial<Record<Column, string>> = {
    // The heading needs the room of six digits.
    index: widthFor(Math.max(6, String(report.summary.count - 1).length)),
    error: widthFor(ERROR_LENGTH),
  };
  const names = page?.names ?? [];
  const countColumns = (each: number): number => Math.floor((width - FIXED_COLUMNS) / each);
  const inputAxis = {
    count: names.length,
    visible: Math.max(1, countColumns(NARROWEST_COLUMN) - 2),
    size: NARROWEST_COLUMN,
    onScroll: setFirstInput,
  };
  const inputsFrom = clampFirst(firstInput, inputAxis.count, inputAxis.visible);
  const inView = <Item,>(items: Item[]): Item[] => items.slice(inputsFrom, inputsFrom + inputAxis.visible);
  const notes =
    countColumns(ROOMY_COLUMN) > names.length + 2 &&
    (Object.values(report.summary.diagnoses).some(Boolean) ||
      report.summary.nonFiniteMismatch +
        report.summary.notPrediction +
        report.summary.undecided +
        (report.summary.unsampled ?? 0) +
        countFaults(report.accuracy) >
        0);
  const expected = t(scale === 'ulp' ? 'table.reference' : 'table.truth');
  const headings: [Column, string][] = [
    ['index', t('table.index')],
    ...inView(names).map((name): [Column, string] => [
      `input ${name}`,
      scale === 'ulp' ? t('table.stored', { name }) : name,
    ]),
    ['output', t('table.output')],
    ['expected', otherName ? t('table.other') : expected],
    ['error', t(`scale.${scale}`)],
  ];
  const isWrong = ({ kind }: Row): boolean => kind !== 'ordinary' && kind !== 'alike';
  return (
    <Card title={t('table.title')} untitled busy={busy}>
      <div className="stack" ref={ref}>
        <TableControls report={report} filter={filter} otherName={otherName} total={total} />
      </div>
      <Scroller
        rows={{
          count: total,
          visible: VISIBLE,
          size: rowHeight,
          first: clampFirst(first, total, VISIBLE),
          onScroll: setFirst,
        }}
        columns={{ ...inputAxis, first: inputsFrom }}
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
              {headings.map(([column, heading]) => (
                <th
                  key={column}
                  aria-sort={by === column ? direction : undefined}
                  style={{ width: widths[column] }}
                >
                  <div ref={column === 'output' ? cellRef : undefined}>
                    <button type="button" onClick={() => sortBy(column)}>
                      {heading} {by === column && (descending ? '↓' : '↑')}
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
                {inView(names).map((name, column) => (
                  <ValueCell key={name} text={row.inputs[inputsFrom + column]} capacity={capacity} />
                ))}
                <ValueCell text={row.output} capacity={capacity} isWrong={isWrong(row)} />
                <ValueCell text={row.expected} capacity={capacity} />
                <td>{printError(page.scale, row.error)}</td>
                {notes && (
                  <td className="text" title={noteOf(row, page.scale)}>
                    {noteOf(row, page.scale)}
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
