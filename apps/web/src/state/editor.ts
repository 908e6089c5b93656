import type { Analyst } from '../workers/analyst.ts';
import type { Page } from './address.ts';
import type { AppState, AppStore, UndoHistory } from './app-state.ts';
import { sameContent } from './content-key.ts';
import { type HoldInput, type ReadInput, withInputs } from './held-inputs.ts';
import { dropOrphans, type Setup, sameExperiment } from './setup.ts';
import type { Draft } from './typing.ts';

const MAX_UNDO = 100;
/** Repeated edits that follow each other this closely are one step. */
const REPEAT_MS = 1500;

export interface EditTools {
  /** Rejects if the tensor cannot be read, so an edit checks a tensor by reading it. */
  readInput: ReadInput;
  analyst: Analyst;
}

/** An edit gives the next setup. If it throws, nothing changes. */
export type SetupEdit = (setup: Setup, tools: EditTools) => Setup | Promise<Setup>;

export interface EditOptions {
  /** The page changes together with the setup, as one step of Back. */
  page?: Page;
  /** Quick edits with the same name, as from a held key, are one step of Undo. */
  repeats?: string;
  /** A control names itself here, to tell its own changes from those of others. */
  by?: string;
  /** The user did not make this edit, so it is no step of Undo or Back and clears no notice. */
  automatic?: boolean;
}

/** Adds `next` to the history as one step, unless only the selection has changed. */
export function addStep(history: UndoHistory, next: Setup): UndoHistory {
  const { setup, past, future } = history;
  if (sameExperiment(setup, next)) return { setup: next, past, future };
  return { setup: next, past: [...past, setup].slice(-MAX_UNDO), future: [] };
}

/** Gives the new history and page, and clears all that was about the old ones. */
export function transition(state: AppState, history: UndoHistory, page = state.page): Partial<AppState> {
  const isChanged = !sameExperiment(state.setup, history.setup) || !sameContent(state.page, page);
  const drafts: Record<string, Draft> = {};
  const draftsLeftBehind = { ...state.draftsLeftBehind };
  for (const [id, draft] of Object.entries(state.drafts)) {
    const subject = draft.field.subject(state.setup);
    if (draft.isTyping || sameContent(subject, draft.field.subject(history.setup))) drafts[id] = draft;
    else draftsLeftBehind[id] = { draft, subject };
  }
  const leavesTalk = state.page.view === 'present' && page.view !== 'present';
  return {
    ...history,
    page,
    editedBy: undefined,
    backSteps: state.backSteps + Number(isChanged),
    notice: isChanged ? undefined : state.notice,
    drafts,
    draftsLeftBehind,
    talk: leavesTalk ? { number: 0 } : state.talk,
  };
}

/** Goes to a setup that the user has seen before, and brings back the refused text that was left there. */
export function returnTo(state: AppState, history: UndoHistory, page = state.page): Partial<AppState> {
  const next = transition(state, history, page);
  const drafts = { ...next.drafts };
  const draftsLeftBehind = { ...next.draftsLeftBehind };
  for (const [id, { draft, subject }] of Object.entries(state.draftsLeftBehind)) {
    if (id in drafts || !sameContent(subject, draft.field.subject(history.setup))) continue;
    drafts[id] = draft;
    if (draftsLeftBehind[id].draft === draft) delete draftsLeftBehind[id];
  }
  return { ...next, drafts, draftsLeftBehind };
}

export type Editor = ReturnType<typeof createEditor>;

/** Every change of the setup or the page takes its turn here, so changes land in the order of the user's acts. */
export function createEditor(store: AppStore, holdInput: HoldInput, analyst: Analyst) {
  let lastTurn: Promise<unknown> = Promise.resolve();
  let lastRepeat: { name?: string; at: number; result: Setup } | undefined;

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

  function isRepeat(name: string | undefined, setup: Setup): boolean {
    if (name === undefined || lastRepeat?.name !== name) return false;
    return lastRepeat.result === setup && Date.now() - lastRepeat.at < REPEAT_MS;
  }

  function apply(edit: SetupEdit, { page, repeats, by, automatic }: EditOptions = {}): Promise<void> {
    return inTurn(async (tools) => {
      const setup = dropOrphans(await edit(store.getState().setup, tools));
      const state = store.getState();
      const isStep = !automatic && !isRepeat(repeats, state.setup);
      const history = isStep ? addStep(state, setup) : { setup, past: state.past, future: state.future };
      lastRepeat = { name: repeats, at: Date.now(), result: setup };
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
        const { setup, past, future } = state;
        const previous = past.at(-1);
        if (!previous) return state;
        return returnTo(state, {
          setup: previous,
          past: past.slice(0, -1),
          future: [...future, setup],
        });
      }),
    );

  const redo = (): Promise<void> =>
    inTurn(() =>
      store.setState((state) => {
        const { setup, past, future } = state;
        const next = future.at(-1);
        if (!next) return state;
        return returnTo(state, {
          setup: next,
          past: [...past, setup],
          future: future.slice(0, -1),
        });
      }),
    );

  return { inTurn, apply, undo, redo };
}
