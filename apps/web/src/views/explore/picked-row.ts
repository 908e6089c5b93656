import { createContext, useContext } from 'react';
import type { Report } from '../../workers/result.ts';

/** A row of a formula's table is an input, by its name, or a step, by its index. */
export type TraceRow = string | number;

export interface PickedRow {
  row: TraceRow;
  /** The pick holds only for the formula that has these steps. */
  formula: string;
  /** The strip made the pick, so the inspector must come into view. */
  isFromStrip: boolean;
}

export const PickedRowContext = createContext<[PickedRow | undefined, (picked?: PickedRow) => void]>([
  undefined,
  () => {},
]);

const formulaOf = ({ formula }: Report): string => formula?.steps.map(({ text }) => text).join('\n') ?? '';

/** The strip and the inspector share the row that the user has picked. */
export function usePickedRow(report: Report) {
  const [picked, setPicked] = useContext(PickedRowContext);
  const formula = formulaOf(report);
  return {
    picked: picked?.formula === formula ? picked : undefined,
    pick: (row: TraceRow | undefined, isFromStrip = false): void =>
      setPicked(row === undefined ? undefined : { row, formula, isFromStrip }),
  };
}
