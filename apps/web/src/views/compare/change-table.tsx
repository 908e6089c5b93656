import { type ReactNode, useState } from 'react';
import { LinkButton } from '../../components/buttons.tsx';
import { Card, SidewaysScroll } from '../../components/card.tsx';
import { t } from '../../locales/i18n.ts';

const FIRST_ROWS = 6;

interface ChangeTableProps<Row> {
  title: string;
  about: string;
  head: ReactNode;
  rows: readonly Row[];
  /** The card's corner has this count. It is that of the rows by default. */
  count?: number;
  drawRow(row: Row): ReactNode;
}

/** Shows the worst changes of one kind, and the others on request. Without a change it shows nothing. */
export function ChangeTable<Row>({
  title,
  about,
  head,
  rows,
  count = rows.length,
  drawRow,
}: ChangeTableProps<Row>) {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  return (
    <Card title={title} untitled>
      <div className="change-title">
        <h3>
          {title} <span className="muted">{count}</span>
        </h3>
        <span className="note">{about}</span>
      </div>
      <SidewaysScroll label={title}>
        <table className="table stacked changes">
          <thead>
            <tr>{head}</tr>
          </thead>
          <tbody>
            {rows.slice(0, showsAll ? undefined : FIRST_ROWS).map((row, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row has no state, and no name of its own.
              <tr key={index}>{drawRow(row)}</tr>
            ))}
          </tbody>
        </table>
      </SidewaysScroll>
      {rows.length > FIRST_ROWS && (
        <p className="note">
          <LinkButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('changes.showWorst') : t('changes.showAll', { rows: rows.length })}
          </LinkButton>
        </p>
      )}
    </Card>
  );
}
