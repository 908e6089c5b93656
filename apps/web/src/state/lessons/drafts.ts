import { createStore } from 'zustand/vanilla';
import type { App } from '../app.ts';
import type { LessonFile } from '../formats/lesson.ts';
import { type Draft, readDrafts, writeDrafts } from '../formats/lesson-drafts.ts';
import { oncePerApp } from '../once-per-app.ts';

/** In the address, a draft's id has this prefix, so that no lesson can have the same. */
const DRAFT_PREFIX = 'draft.';

export const isDraftId = (id: string | undefined): boolean => id?.startsWith(DRAFT_PREFIX) === true;

/** Holds the lessons that a teacher is writing. All tabs share them. */
export function createDrafts({ storage }: Pick<App, 'storage'>) {
  const store = createStore(() => ({ drafts: readDrafts(storage.local) ?? [], isKept: true }));

  /** What the storage had no room for exists only in this tab, and must not give way to what is stored. */
  function readLatest(): Draft[] {
    const { drafts, isKept } = store.getState();
    return (isKept && readDrafts(storage.local)) || drafts;
  }
  storage.onLocalChange(() => store.setState({ drafts: readLatest() }));

  /** The change starts from what is stored, so it cannot undo what another tab has written. */
  function changeAll(change: (drafts: Draft[]) => Draft[]): void {
    const drafts = change(readLatest());
    store.setState({ drafts, isKept: writeDrafts(storage.local, drafts) });
  }

  function add(file: LessonFile): string {
    const id = DRAFT_PREFIX + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    changeAll((drafts) => [{ id, file }, ...drafts]);
    return id;
  }

  const others = (drafts: Draft[], id: string): Draft[] => drafts.filter((draft) => draft.id !== id);

  function change(id: string, edit: (file: LessonFile) => LessonFile): void {
    changeAll((drafts) => {
      const file = drafts.find((draft) => draft.id === id)?.file;
      return file ? [{ id, file: edit(file) }, ...others(drafts, id)] : drafts;
    });
  }

  return {
    store,
    readLatest,
    add,
    change,
    remove: (id: string): void => changeAll((drafts) => others(drafts, id)),
  };
}

export const draftsOf = oncePerApp(createDrafts);
