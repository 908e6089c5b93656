import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { useRef, useState } from 'react';
import { problemOf } from '../../../locales/phrase-error.ts';
import { keyOf } from '../../../state/content-key.ts';
import type { SetupEdit } from '../../../state/editor.ts';
import { editCells } from '../../../state/edits/tensor.ts';
import { uneditedInputsKey } from '../../../state/setup.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import type { Cell } from '../../../workers/input-tensor.ts';

export const gridId = (name: string): string => `${name}.grid`;

export interface CellDraft {
  cell: number;
  text: string;
  /** As in a spreadsheet, Left and Right move the caret in a cell that was opened, and leave one that was typed over. */
  isOpened: boolean;
}

/** Holds the text of the cell that is being typed in, and why the grid's last edit was refused. */
export function useCellEditor(name: string, onMove: (cell: number) => void) {
  const { store, tryEdit } = useApp();
  const inputsKey = useAppState(({ setup }) => uneditedInputsKey(setup.experiment));
  const [shown, setShown] = useState<{ draft: CellDraft; inputsKey: string }>();
  // A cell's text goes with the tensor that it was typed for.
  if (shown && shown.inputsKey !== inputsKey) setShown(undefined);
  const draft = shown?.draft;
  // A key that ends the typing also takes the focus away, and the text must be applied only once.
  const unapplied = useRef<CellDraft>(undefined);
  const [refusal, setRefusal] = useState<{ problem: Phrase; tensorKey: string }>();
  const tensorKey = useAppState(({ setup }) => keyOf(setup.experiment.inputs[name]));

  function setDraft(next: CellDraft | undefined): void {
    unapplied.current = next;
    setShown(next && { draft: next, inputsKey });
  }

  /** Shows why `work` failed, until the tensor changes or the next attempt succeeds. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      setRefusal(undefined);
    } catch (error) {
      setRefusal({
        problem: problemOf(error),
        tensorKey: keyOf(store.getState().setup.experiment.inputs[name]),
      });
    }
  }

  const apply = (edit: SetupEdit): Promise<void> => tryEdit(edit, { by: gridId(name) });

  /** The cells are read in the edits' turn, so they include what was typed a moment ago. */
  async function readCells(indexes: number[], dtype: Dtype): Promise<Cell[]> {
    let cells: Cell[] = [];
    await apply(async (setup, { readInput, analyst }) => {
      const { key } = await readInput(setup.experiment.inputs[name]);
      cells = await analyst.cells(key, indexes, dtype);
      return setup;
    });
    return cells;
  }

  /** The cursor moves on at once, so that fast typing is not lost. It comes back if the text is refused. */
  function commit(): void {
    const typed = unapplied.current;
    if (!typed || !draft) return;
    setDraft(undefined);
    void attempt(() =>
      apply(editCells(name, { [typed.cell]: typed.text.trim() })).catch((error) => {
        onMove(typed.cell);
        setDraft({ ...typed, isOpened: true });
        throw error;
      }),
    );
  }

  function cancel(): void {
    setDraft(undefined);
    setRefusal(undefined);
  }

  const problem = refusal?.tensorKey === tensorKey ? refusal.problem : undefined;
  return { draft, problem, setDraft, commit, cancel, attempt, apply, readCells };
}
