import type { ErrorScale } from '@aclnn-playground/shared/analysis/scales';
import type { Activity } from '@aclnn-playground/shared/catalog/devices';
import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { StoreApi } from 'zustand/vanilla';
import type { LinkState } from '../connection/link.ts';
import type { Npu } from '../connection/places.ts';
import type { Language } from '../locales/i18n.ts';
import type { Sorting } from '../workers/table.ts';
import type { Page, ViewFields } from './address.ts';
import type { FileQuestion } from './files.ts';
import type { Findings } from './formats/findings.ts';
import type { Preferences } from './formats/preferences.ts';
import type { PlotView } from './plot-view.ts';
import type { Results } from './results.ts';
import type { Setup } from './setup.ts';
import type { Draft } from './typing.ts';

export interface UndoHistory {
  setup: Setup;
  past: readonly Setup[];
  future: readonly Setup[];
}

export interface AppState extends UndoHistory, Results, Findings {
  page: Page;
  viewFields: ViewFields;
  /** This number grows with each change that Back should take as one step. */
  backSteps: number;
  /** Edits take turns, and some wait for the worker. The setup is up to date when none is pending. */
  pendingEdits: number;
  /** A draft is typed text that the setup does not hold. The keys are the fields' ids. */
  drafts: Readonly<Record<string, Draft>>;
  /** Each field's last refused text is kept here once its subject has changed, for Undo and Back. */
  draftsLeftBehind: Readonly<Record<string, { draft: Draft; subject: unknown }>>;
  /** The control that made the latest edit is named here, if it gave a name. */
  editedBy?: string;

  /** Every view shows its errors on this scale. */
  scale: ErrorScale;
  sorting: Sorting;
  plotView?: PlotView;
  /** A notice is an error without a field of its own. It is cleared when the experiment or the page changes. */
  notice?: Phrase;
  fileQuestion?: FileQuestion;

  /** Agents are known by their addresses. `home` is that of the agent that served the page. */
  home: string;
  links: Readonly<Record<string, LinkState>>;
  npus: readonly Npu[];
  /** The activity says what each agent's NPUs were doing at the last heartbeat. */
  activity: Readonly<Record<string, Activity[]>>;

  preferences: Preferences;
  /** The texts of this language are loaded. */
  language: Language;
}

export type AppStore = StoreApi<AppState>;

/** Resolves as soon as the state passes the test. */
export function until(store: AppStore, test: (state: AppState) => boolean): Promise<AppState> {
  return new Promise((resolve) => {
    const check = (state: AppState): void => {
      if (!test(state)) return;
      unsubscribe();
      resolve(state);
    };
    const unsubscribe = store.subscribe(() => check(store.getState()));
    check(store.getState());
  });
}
