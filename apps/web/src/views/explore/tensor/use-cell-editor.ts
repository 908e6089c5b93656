import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { useRef, useState } from 'react';
import { problemOf } from '../../../locales/phrase-error.ts';
import { keyOf } from '../../../state/content-key.ts';
import type { SetupEdit } from '../../../state/editor.ts';
import { editCells } from '../../../state/edits/tensor.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';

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
  const [draft, showDraft] = useState<CellDraft>();
  // A key that ends the typing also takes the focus away, and the text must be applied only once.
  const unapplied = useRef<CellDraft>(undefined);
  const [refusal, setRefusal] = useState<{ problem: Phrase; tensorKey: string }>();
  const tensorKey = useAppState(({ setup }) => keyOf(setup.experiment.inputs[name]));

  function setDraft(next: CellDraft | undefined): void {
    unapplied.current = next;
    showDraft(next);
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

  /** The cursor moves on at once, so that fast typing is not lost. It comes back if the text is refused. */
  function commit(): void {
    const typed = unapplied.current;
    if (!typed) return;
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
  return { draft, problem, setDraft, commit, cancel, attempt, apply };
}
