import { useState } from 'react';
import { useQuery } from '../../components/use-query.ts';
import { withLaterTexts } from '../../locales/i18n.ts';
import { Answer } from './answer.tsx';
import { type PickedRow, PickedRowContext } from './picked-row.ts';
import { Timing } from './timing.tsx';
import { DetailsContext } from './use-details.ts';
import './results.css';

/** Fills the middle and the right column of Explore. The cards that need a result load after the first paint. */
export function Results() {
  const details = useQuery('details', () => withLaterTexts(import('./details.tsx')));
  const pickedRow = useState<PickedRow>();
  return (
    <DetailsContext value={details}>
      <PickedRowContext value={pickedRow}>
        <div className="column">
          <Answer />
          {details && <details.Plots />}
          {details && <details.Elements />}
        </div>
        <div className="column">
          {details && <details.Explanations />}
          <Timing />
        </div>
      </PickedRowContext>
    </DetailsContext>
  );
}
