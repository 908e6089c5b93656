import './matrix.css';
import { GROUPS } from '@aclnn-playground/shared/catalog/description';
import { OPERATOR_IDS, OPERATORS, type OperatorId } from '@aclnn-playground/shared/catalog/operators';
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
export function Matrix({ label, head, columns, cellOf, hint, marks }: MatrixProps) {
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
    const { text, about, tone = 'none', marked, isEarlier, onOpen } = cellOf(OPERATOR_IDS[row], column);
    return (
      <td key={column}>
        <button
          type="button"
          data-at={`${row} ${column}`}
          data-tone={tone}
          data-marked={marked || undefined}
          data-earlier={isEarlier || undefined}
          tabIndex={row === cursor.row && column === Math.min(cursor.column, columns - 1) ? 0 : -1}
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
        {pointed && pointed.column < columns ? cellOf(OPERATOR_IDS[pointed.row], pointed.column).about : hint}
      </p>
      <SidewaysScroll label={label}>
        <table className="table matrix" aria-label={label} onKeyDown={onKeyDown}>
          <thead>{head}</thead>
          {GROUPS.map((group) => (
            <tbody key={group} aria-label={t(`group.${group}`)}>
              {OPERATOR_IDS.map(
                (operator, row) =>
                  OPERATORS[operator].group === group && (
                    <tr key={operator}>
                      <th scope="row">{operator}</th>
                      {Array.from({ length: columns }, (_, column) => cell(row, column))}
                    </tr>
                  ),
              )}
            </tbody>
          ))}
        </table>
      </SidewaysScroll>
    </>
  );
}
