import type { Analyst } from '../workers/analyst.ts';
import type { Page } from './address.ts';
import type { AppState, AppStore, UndoHistory } from './app-state.ts';
import { sameContent } from './content-key.ts';
import { type HoldInput, type ReadInput, withInputs } from './held-inputs.ts';
import { dropOrphans, sameExperiment, type Workspace } from './workspace.ts';

const MAX_UNDO = 100;
/** Repeated edits that follow each other this closely are one step. */
const REPEAT_MS = 1500;

export interface EditTools {
  /** Rejects if the tensor cannot be read, so an edit checks a tensor by reading it. */
  readInput: ReadInput;
  analyst: Analyst;
}

/** An edit gives the next workspace. If it throws, nothing changes. */
export type WorkspaceEdit = (workspace: Workspace, tools: EditTools) => Workspace | Promise<Workspace>;

export interface EditOptions {
  /** The page changes together with the workspace, as one step of Back. */
  page?: Page;
  /** Quick edits with the same name, as from a held key, are one step of Undo. */
  repeats?: string;
  /** A control names itself here, to tell its own changes from those of others. */
  by?: string;
  /** The user did not make this edit, so it is no step of Undo or Back and clears no notice. */
  automatic?: boolean;
}

/** Adds `next` to the history as one step, unless only the selection has changed. */
export function addStep(history: UndoHistory, next: Workspace): UndoHistory {
  const { workspace, past, future } = history;
  if (sameExperiment(workspace, next)) return { workspace: next, past, future };
  return { workspace: next, past: [...past, workspace].slice(-MAX_UNDO), future: [] };
}

/** Gives the new history and page, and clears all that was about the old ones. */
export function transition(state: AppState, history: UndoHistory, page = state.page): Partial<AppState> {
  const isChanged = !sameExperiment(state.workspace, history.workspace) || !sameContent(state.page, page);
  const drafts = Object.entries(state.drafts).filter(
    ([, { field, isTyping }]) =>
      isTyping || sameContent(field.subject(state.workspace), field.subject(history.workspace)),
  );
  const leavesTalk = state.page.view === 'present' && page.view !== 'present';
  return {
    ...history,
    page,
    editedBy: undefined,
    backSteps: state.backSteps + Number(isChanged),
    notice: isChanged ? undefined : state.notice,
    drafts: Object.fromEntries(drafts),
    talk: leavesTalk ? { number: 0 } : state.talk,
  };
}

export type Editor = ReturnType<typeof createEditor>;

/** Every change of the workspace or the page takes its turn here, so changes land in the order of the user's acts. */
export function createEditor(store: AppStore, holdInput: HoldInput, analyst: Analyst) {
  let lastTurn: Promise<unknown> = Promise.resolve();
  let lastRepeat: { name?: string; at: number; result: Workspace } | undefined;

  const countPending = (change: number): void =>
    store.setState(({ pendingEdits }) => ({ pendingEdits: pendingEdits + change }));

  function inTurn(work: (tools: EditTools) => void | Promise<void>): Promise<void> {
    countPending(1);
    const turn = lastTurn
      .then(() => withInputs(holdInput, async (readInput) => work({ readInput, analyst })))
      .finally(() => countPending(-1));
    lastTurn = turn.catch(() => {});
    return turn;
  }

  function isRepeat(name: string | undefined, workspace: Workspace): boolean {
    if (name === undefined || lastRepeat?.name !== name) return false;
    return lastRepeat.result === workspace && Date.now() - lastRepeat.at < REPEAT_MS;
  }

  function apply(edit: WorkspaceEdit, { page, repeats, by, automatic }: EditOptions = {}): Promise<void> {
    return inTurn(async (tools) => {
      const workspace = dropOrphans(await edit(store.getState().workspace, tools));
      const state = store.getState();
      const isStep = !automatic && !isRepeat(repeats, state.workspace);
      const history = isStep
        ? addStep(state, workspace)
        : { workspace, past: state.past, future: state.future };
      lastRepeat = { name: repeats, at: Date.now(), result: workspace };
      store.setState({
        ...transition(state, history, page),
        editedBy: by,
        ...(!isStep && { backSteps: state.backSteps }),
        ...(automatic && { notice: state.notice }),
      });
    });
  }

  const undo = (): Promise<void> =>
    inTurn(() =>
      store.setState((state) => {
        const { workspace, past, future } = state;
        const previous = past.at(-1);
        if (!previous) return state;
        return transition(state, {
          workspace: previous,
          past: past.slice(0, -1),
          future: [...future, workspace],
        });
      }),
    );

  const redo = (): Promise<void> =>
    inTurn(() =>
      store.setState((state) => {
        const { workspace, past, future } = state;
        const next = future.at(-1);
        if (!next) return state;
        return transition(state, {
          workspace: next,
          past: [...past, workspace],
          future: future.slice(0, -1),
        });
      }),
    );

  return { inTurn, apply, undo, redo };
}
