import './grid.css';
import { partsOf } from '@aclnn-playground/shared/numbers/dtypes';
import { useElementSize } from '@mantine/hooks';
import copy from 'copy-to-clipboard';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { Callouts } from '../../../components/callout.tsx';
import { clampFirst, ROW_HEIGHT, reveal, Scroller } from '../../../components/scroller.tsx';
import { shortenNumber } from '../../../components/shorten-number.ts';
import { useCellCapacity } from '../../../components/use-cell-capacity.tsx';
import { useQuery } from '../../../components/use-query.ts';
import { useWindowEvent } from '../../../components/use-window-event.ts';
import { t } from '../../../locales/i18n.ts';
import type { SetupEdit } from '../../../state/editor.ts';
import { editCells } from '../../../state/edits/tensor.ts';
import { useApp } from '../../../state/use-app.ts';
import type { Cell, InputInfo } from '../../../workers/input-tensor.ts';
import { type Move, moveFromDraft, moveOf } from './grid-keys.ts';
import { type CellPosition, cellAt, cellsIn, pasteInto, rangeBetween, sliceAt } from './grid-slice.ts';
import { useCellEditor } from './use-cell-editor.ts';
import { useInputDtype } from './use-input-dtype.ts';

/** A column has room for `-2…e-308` for each part of a number. */
const PART_WIDTH = 80;

/** A typed formula cannot be shortened, so its value takes its place. */
const fitCell = ({ text, value }: Cell, capacity: number): string =>
  text.length <= capacity ? text : shortenNumber(value, capacity);

interface GridProps {
  name: string;
  info: InputInfo;
  /** The cursor is at this index in the storage. */
  cell: number;
  onMove(cell: number): void;
  visibleRows: number;
}

export function Grid({ name, info, cell, onMove, visibleRows }: GridProps) {
  const { analyst } = useApp();
  const dtype = useInputDtype(name);
  const { draft, problem, setDraft, commit, cancel, attempt, apply, readCells } = useCellEditor(name, onMove);
  const slice = sliceAt(info.shape, cell);
  const { cursor } = slice;
  const { ref, width } = useElementSize();
  const table = useRef<HTMLTableElement>(null);
  const id = useId();
  const gutter = 14 + 8 * String(slice.rows - 1).length;
  const columnWidth = PART_WIDTH * partsOf(dtype);
  const { cellRef, ruler, capacity } = useCellCapacity();
  const visible = {
    rows: Math.min(visibleRows, slice.rows),
    columns: Math.min(slice.columns, Math.max(1, Math.floor((width - gutter - 16) / columnWidth))),
  };

  const [scroll, setScroll] = useState({ row: 0, column: 0, cell: -1 });
  if (scroll.cell !== cell)
    setScroll({
      row: reveal(scroll.row, cursor.row, visible.rows),
      column: reveal(scroll.column, cursor.column, visible.columns),
      cell,
    });
  const window = {
    ...visible,
    row: clampFirst(scroll.row, slice.rows, visible.rows),
    column: clampFirst(scroll.column, slice.columns, visible.columns),
  };
  const shown = useQuery([info.key, dtype, slice.start, window], async () => ({
    window,
    cells: await analyst.cells(info.key, cellsIn(slice, window), dtype),
  }));

  /** The anchor is the selection's other corner. It is valid only until something else moves the cursor. */
  const [anchor, setAnchor] = useState<CellPosition & { cell: number }>();
  const selection = rangeBetween(
    anchor?.cell === cell && anchor.row < slice.rows && anchor.column < slice.columns ? anchor : cursor,
    cursor,
  );

  function go(
    { row, column }: CellPosition,
    extend = false,
    from: CellPosition = anchor?.cell === cell ? anchor : cursor,
  ): void {
    const next = cellAt(slice, {
      row: Math.max(0, Math.min(slice.rows - 1, row)),
      column: Math.max(0, Math.min(slice.columns - 1, column)),
    });
    setAnchor(extend ? { ...from, cell: next } : undefined);
    onMove(next);
  }

  const moveBy = ([rows, columns]: Move, extend = false): void =>
    go({ row: cursor.row + rows, column: cursor.column + columns }, extend);

  async function openCell(): Promise<void> {
    const [{ text }] = await readCells([cell], dtype);
    setDraft({ cell, text, isOpened: true });
  }
  const fill = (block: Parameters<typeof pasteInto>[2]): SetupEdit =>
    editCells(name, pasteInto(slice, selection, block));

  async function copySelection(): Promise<void> {
    const cells = await readCells(cellsIn(slice, selection), dtype);
    await copy(cells.map(({ value }, i) => value + ((i + 1) % selection.columns ? '\t' : '\n')).join(''));
    table.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const chord = event.ctrlKey || event.metaKey;
    const move = draft ? moveFromDraft(event, draft, visible.rows) : moveOf(event, visible.rows);
    if (draft) {
      if (!move) return;
      if (key === 'Escape') cancel();
      else commit();
      table.current?.focus();
      moveBy(move);
    } else if (move) moveBy(move, shiftKey);
    else if (key === 'Enter' || key === 'F2') void attempt(openCell);
    else if (key === 'Delete' || key === 'Backspace')
      void attempt(async () => apply(fill({ columns: 1, cells: ['0'] })));
    else if (chord && key.toLowerCase() === 'a')
      go({ row: Infinity, column: Infinity }, true, { row: 0, column: 0 });
    else if (chord && key.toLowerCase() === 'c') void attempt(copySelection);
    else if (key.length === 1 && !chord) setDraft({ cell, text: key, isOpened: false });
    else return;
    event.preventDefault();
  }

  // Browsers differ on where a paste goes when no text field has the focus.
  useWindowEvent(
    'paste',
    (event) => {
      if (document.activeElement !== table.current) return;
      event.preventDefault();
      const text = event.clipboardData?.getData('text/plain') ?? '';
      // One column of a spreadsheet has no tabs, so only its HTML tells it from plain text.
      const isTable = /<table|data-sheets/i.test(event.clipboardData?.getData('text/html') ?? '');
      void attempt(() =>
        apply(async (setup, tools) => fill(await analyst.readBlock(text, isTable))(setup, tools)),
      );
    },
    { capture: true },
  );

  const span = (side: 'row' | 'column', count: number, size: number) => ({
    count,
    size,
    visible: visible[`${side}s`],
    first: window[side],
    onScroll(first: number) {
      // A cell that scrolls out of view loses its text field.
      commit();
      setScroll((now) => ({ ...now, [side]: first }));
    },
  });
  const range = (from: number, length: number): number[] => Array.from({ length }, (_, i) => from + i);
  const textAt = (row: number, column: number) => {
    const known = shown?.window;
    return known && column >= known.column && column < known.column + known.columns
      ? shown.cells[(row - known.row) * known.columns + column - known.column]
      : undefined;
  };
  const within = (value: number, from: number, length: number): boolean =>
    value >= from && value < from + length;
  const cursorShown =
    within(cursor.row, window.row, window.rows) && within(cursor.column, window.column, window.columns);

  return (
    <div className="stack" ref={ref}>
      <Scroller
        rows={span('row', slice.rows, ROW_HEIGHT)}
        columns={span('column', slice.columns, columnWidth)}
      >
        <table
          ref={table}
          className="table fixed cells mono"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes keys.
          role="grid"
          tabIndex={0}
          aria-label={t('tab.grid')}
          aria-multiselectable
          aria-activedescendant={cursorShown ? id : undefined}
          onKeyDown={onKeyDown}
        >
          {ruler}
          <thead>
            <tr>
              <td style={{ width: gutter, border: 0 }} />
              {range(0, window.columns).map((offset) => (
                <th key={offset}>
                  <div ref={offset === 0 ? cellRef : undefined}>
                    {info.shape.length > 1 ? window.column + offset : t('grid.value')}
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(window.row, window.rows).map((row) => (
              <tr key={row}>
                <th scope="row">{row}</th>
                {range(window.column, window.columns).map((column) => {
                  const content = textAt(row, column);
                  const here = cellAt(slice, { row, column });
                  return (
                    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: a cell of a grid can be selected.
                    <td
                      key={column}
                      id={here === cell ? id : undefined}
                      title={content?.text}
                      aria-selected={
                        within(row, selection.row, selection.rows) &&
                        within(column, selection.column, selection.columns)
                      }
                      data-cursor={here === cell || undefined}
                      data-edited={content?.edited || undefined}
                      data-outside={content?.outside || undefined}
                      onMouseDown={(event) => {
                        if (draft?.cell !== here) go({ row, column }, event.shiftKey);
                      }}
                      onMouseEnter={(event) => {
                        const isDragging = event.buttons === 1 && document.activeElement === table.current;
                        if (isDragging && !draft) go({ row, column }, true);
                      }}
                      onDoubleClick={draft ? undefined : () => attempt(openCell)}
                    >
                      {content && fitCell(content, capacity)}
                      {draft?.cell === here && (
                        <input
                          // biome-ignore lint/a11y/noAutofocus: it appears because the user began to type.
                          autoFocus
                          data-mantine-stop-propagation
                          aria-label={t('grid.value')}
                          value={draft.text}
                          onChange={(event) => setDraft({ ...draft, text: event.currentTarget.value })}
                          onBlur={commit}
                        />
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Callouts tone="bad" phrases={[problem]} />
    </div>
  );
}
