import './matrix.css';
import { GROUPS } from '@aclnn-playground/shared/catalog/description';
import { OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { SidewaysScroll } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';

export interface MatrixCell {
  text: string;
  /** The full description is shown on hover and on focus, and is read by screen readers. */
  about: string;
  tone?: 'good' | 'fair' | 'poor' | 'open' | 'none';
  marked?: boolean;
  /** The latest start has not yet replaced what the cell shows. */
  isEarlier?: boolean;
  onOpen?(): void;
}

export type Mark = Pick<MatrixCell, 'text' | 'about' | 'tone' | 'marked' | 'isEarlier'>;

interface MatrixProps {
  label: string;
  head: ReactNode;
  operators: readonly OperatorId[];
  /** A row's note says what its call has beside the tensors. */
  noteOf?(operator: OperatorId): string;
  columns: number;
  cellOf(operator: OperatorId, column: number): MatrixCell;
  hint: string;
  /** The key explains these marks. */
  marks: readonly Mark[];
}

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The matrix has a row for each operator. It is one stop for the Tab key, and the arrows move within it. */
export function Matrix({ label, head, operators, noteOf, columns, cellOf, hint, marks }: MatrixProps) {
  const groups = GROUPS.map((group) => ({
    group,
    members: operators.filter((operator) => OPERATORS[operator].group === group),
  })).filter(({ members }) => members.length > 0);
  const rows = groups.flatMap(({ members }) => members);
  const [cursor, setCursor] = useState({ row: 0, column: 0 });
  const [pointed, setPointed] = useState<typeof cursor>();
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget
      .querySelector<HTMLElement>(`[data-at="${cursor.row + step[0]} ${cursor.column + step[1]}"]`)
      ?.focus();
  }
  const cell = (row: number, column: number) => {
    const { text, about, tone = 'none', marked, isEarlier, onOpen } = cellOf(rows[row], column);
    return (
      <td key={column}>
        <button
          type="button"
          data-at={`${row} ${column}`}
          data-tone={tone}
          data-marked={marked || undefined}
          data-earlier={isEarlier || undefined}
          tabIndex={
            row === Math.min(cursor.row, rows.length - 1) && column === Math.min(cursor.column, columns - 1)
              ? 0
              : -1
          }
          aria-label={`${text} ${about}`}
          aria-disabled={!onOpen}
          onClick={onOpen}
          onFocus={() => {
            setCursor({ row, column });
            setPointed({ row, column });
          }}
          onMouseEnter={() => setPointed({ row, column })}
        >
          {text}
        </button>
      </td>
    );
  };
  return (
    <>
      <ul className="row plain matrix-key" aria-label={t('matrix.key')}>
        {marks.map(({ text, about, tone, marked, isEarlier }) => (
          <li key={about}>
            <span data-tone={tone} data-marked={marked} data-earlier={isEarlier}>
              {text}
            </span>{' '}
            {about}
          </li>
        ))}
      </ul>
      <p className="callout quiet pinned">
        {pointed && pointed.row < rows.length && pointed.column < columns
          ? cellOf(rows[pointed.row], pointed.column).about
          : hint}
      </p>
      <SidewaysScroll label={label}>
        <table className="table matrix" aria-label={label} onKeyDown={onKeyDown}>
          <thead>{head}</thead>
          {groups.map(({ group, members }) => (
            <tbody key={group}>
              <tr>
                <th scope="rowgroup" colSpan={columns + 1}>
                  <span>{t(`group.${group}`)}</span>
                </th>
              </tr>
              {members.map((operator) => (
                <tr key={operator}>
                  <th scope="row">
                    {operator}
                    {noteOf?.(operator) && <small>{noteOf(operator)}</small>}
                  </th>
                  {Array.from({ length: columns }, (_, column) => cell(rows.indexOf(operator), column))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </SidewaysScroll>
    </>
  );
}
