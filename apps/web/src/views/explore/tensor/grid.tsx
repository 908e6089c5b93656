import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { useElementSize, useWindowEvent } from '@mantine/hooks';
import copy from 'copy-to-clipboard';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { Callouts } from '../../../components/callout.tsx';
import { clampFirst, ROW_HEIGHT, reveal, Scroller } from '../../../components/scroller.tsx';
import { useQuery } from '../../../components/use-query.ts';
import { t } from '../../../locales/i18n.ts';
import { activeTarget, useExperiment } from '../../../state/experiment.ts';
import { problemOf } from '../../../state/notice.ts';
import { editCells } from '../../../state/tensor.ts';
import { analyst } from '../../../workers/analyst.ts';
import type { SheetInfo } from '../../../workers/sheet.ts';
import { blockBetween, cellAt, cellsIn, pasteInto, planeAt, type Spot } from './plane.ts';

const COLUMN_WIDTH = 76;

interface GridProps {
  sheet: SheetInfo;
  /** The cursor, as an index in the storage. */
  cell: number;
  onMove(cell: number): void;
  visibleRows: number;
}

/** Rows and columns that a key moves by. With Ctrl, an arrow goes to the edge. */
function stepOf({ key, ctrlKey, metaKey }: KeyboardEvent, page: number): [number, number] | undefined {
  const far = ctrlKey || metaKey;
  const one = far ? Infinity : 1;
  const steps: Record<string, [number, number]> = {
    ArrowUp: [-one, 0],
    ArrowDown: [one, 0],
    ArrowLeft: [0, -one],
    ArrowRight: [0, one],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  return steps[key];
}

export function Grid({ sheet, cell, onMove, visibleRows }: GridProps) {
  const { dtype } = useExperiment(activeTarget);
  const plane = planeAt(sheet.shape, cell);
  const { cursor } = plane;
  const { ref, width } = useElementSize();
  const table = useRef<HTMLTableElement>(null);
  const id = useId();
  const gutter = 14 + 8 * String(plane.rows - 1).length;
  const visible = {
    rows: Math.min(visibleRows, plane.rows),
    columns: Math.min(plane.columns, Math.max(1, Math.floor((width - gutter - 16) / COLUMN_WIDTH))),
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
    row: clampFirst(scroll.row, plane.rows, visible.rows),
    column: clampFirst(scroll.column, plane.columns, visible.columns),
  };
  const shown = useQuery([sheet.id, dtype, plane.start, window], async () => ({
    window,
    cells: await analyst.cells(sheet.id, cellsIn(plane, window), dtype),
  }));

  /** The selection's other corner, which holds only while the cursor is where it left it. */
  const [anchor, setAnchor] = useState<Spot & { cell: number }>();
  const selection = blockBetween(
    anchor?.cell === cell && anchor.row < plane.rows && anchor.column < plane.columns ? anchor : cursor,
    cursor,
  );
  const [draft, setDraft] = useState<{ cell: number; text: string }>();
  const [problem, setProblem] = useState<Phrase>();
  const attempt = (work: () => Promise<unknown>): void =>
    void (async () => work())().then(
      () => setProblem(undefined),
      (error) => setProblem(problemOf(error)),
    );

  function go(
    { row, column }: Spot,
    extend = false,
    from: Spot = anchor?.cell === cell ? anchor : cursor,
  ): void {
    const next = cellAt(plane, {
      row: Math.max(0, Math.min(plane.rows - 1, row)),
      column: Math.max(0, Math.min(plane.columns - 1, column)),
    });
    setAnchor(extend ? { ...from, cell: next } : undefined);
    onMove(next);
  }

  /** Moves on at once, so that fast typing is not lost, and comes back if the text is refused. */
  function commit(): void {
    if (!draft) return;
    setDraft(undefined);
    attempt(() =>
      editCells({ [draft.cell]: draft.text.trim() }).catch((error) => {
        onMove(draft.cell);
        setDraft(draft);
        throw error;
      }),
    );
  }

  const edit = (): void =>
    attempt(async () => setDraft({ cell, text: (await analyst.cells(sheet.id, [cell], dtype))[0].text }));
  const fill = (block: Parameters<typeof pasteInto>[2]): Promise<void> =>
    editCells(pasteInto(plane, selection, block));

  async function copySelection(): Promise<void> {
    const cells = await analyst.cells(sheet.id, cellsIn(plane, selection), dtype);
    await copy(cells.map(({ value }, i) => value + ((i + 1) % selection.columns ? '\t' : '\n')).join(''));
    table.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const chord = event.ctrlKey || event.metaKey;
    const step = stepOf(event, visible.rows);
    if (draft) {
      const way = shiftKey ? -1 : 1;
      const next =
        key === 'Enter'
          ? [way, 0]
          : key === 'Tab'
            ? [0, way]
            : key === 'Escape'
              ? [0, 0]
              : step?.[1] === 0 && step;
      if (!next) return;
      if (key === 'Escape') attempt(async () => setDraft(undefined));
      else commit();
      table.current?.focus();
      go({ row: cursor.row + next[0], column: cursor.column + next[1] });
    } else if (step) go({ row: cursor.row + step[0], column: cursor.column + step[1] }, shiftKey);
    else if (key === 'Enter' || key === 'F2') edit();
    else if (key === 'Delete' || key === 'Backspace') attempt(() => fill({ columns: 1, cells: ['0'] }));
    else if (chord && key.toLowerCase() === 'a')
      go({ row: Infinity, column: Infinity }, true, { row: 0, column: 0 });
    else if (chord && key.toLowerCase() === 'c') attempt(copySelection);
    else if (key.length === 1 && !chord) setDraft({ cell, text: key });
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
      attempt(async () => fill(await analyst.readBlock(text)));
    },
    { capture: true },
  );

  const span = (side: 'row' | 'column', count: number, size: number) => ({
    count,
    size,
    visible: visible[`${side}s`],
    first: window[side],
    onScroll: (first: number) => setScroll((now) => ({ ...now, [side]: first })),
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
        rows={span('row', plane.rows, ROW_HEIGHT)}
        columns={span('column', plane.columns, COLUMN_WIDTH)}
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
          <thead>
            <tr>
              <td style={{ width: gutter, border: 0 }} />
              {range(window.column, window.columns).map((column) => (
                <th key={column}>{sheet.shape.length > 1 ? column : t('grid.value')}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(window.row, window.rows).map((row) => (
              <tr key={row}>
                <th scope="row">{row}</th>
                {range(window.column, window.columns).map((column) => {
                  const [content, here] = [textAt(row, column), cellAt(plane, { row, column })];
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
                      onMouseDown={(event) => draft?.cell !== here && go({ row, column }, event.shiftKey)}
                      onMouseEnter={(event) =>
                        event.buttons === 1 &&
                        !draft &&
                        document.activeElement === table.current &&
                        go({ row, column }, true)
                      }
                      onDoubleClick={() => draft || edit()}
                    >
                      {content?.text}
                      {draft?.cell === here && (
                        <input
                          // biome-ignore lint/a11y/noAutofocus: it appears because the user began to type.
                          autoFocus
                          data-mantine-stop-propagation
                          aria-label={t('grid.value')}
                          value={draft.text}
                          onChange={(event) => setDraft({ cell: here, text: event.currentTarget.value })}
                          onBlur={(event) => event.currentTarget.dataset.left || commit()}
                          onKeyDown={(event) => {
                            event.currentTarget.dataset.left =
                              /^(Enter|Tab|Escape|Arrow(Up|Down)|Page.*)$/.test(event.key) ? 'by key' : '';
                          }}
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
