import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import type { Dtype } from '@aclnn-playground/shared/numbers/dtypes';
import { problemOf } from '../locales/phrase-error.ts';
import type { AppState, AppStore, UndoHistory } from './app-state.ts';
import { addStep, type Editor, type SetupEdit, transition } from './editor.ts';
import { dropOrphans, type Setup } from './setup.ts';
import { without } from './without.ts';

// While a person types, the page shows the result of the text so far. Each text is applied to the setup
// as it was before the first key, never to the result of an earlier text, so half-typed text leaves no trace.

export const TYPING_PAUSE_MS = 200;

export interface Typed {
  text: string;
  /** The user replaced all of the field's content, and did not just change a part. */
  isReplacement: boolean;
  /** Other fields have refused these texts. The keys are the fields' ids. */
  refused: Readonly<Record<string, string>>;
}

export interface TypedField {
  id: string;
  edit(typed: Typed): SetupEdit;
  /** The field reads its text as bit patterns of this dtype. The choice stays with a refused text. */
  bits?: Dtype;
  /** Picks what the text is about. Refused text stays in its field until that changes. */
  subject(setup: Setup): unknown;
}

export interface Draft {
  field: TypedField;
  text: string;
  /** The problem says why the text was refused. */
  problem?: Phrase;
  isReplacement: boolean;
  isTyping: boolean;
}

/** A session lasts from the first key until the user leaves the field or does anything else. */
interface TypingSession {
  field: TypedField;
  text: string;
  isReplacement: boolean;
  timer?: ReturnType<typeof setTimeout>;
  before?: UndoHistory & Pick<AppState, 'backSteps'>;
  problem?: Phrase;
  /** The user went Back, so nothing more of this session may land. */
  isCancelled?: boolean;
}

function refusedTexts({ drafts }: AppState): Typed['refused'] {
  const refused = Object.entries(drafts).filter(([, { isTyping }]) => !isTyping);
  return Object.fromEntries(refused.map(([id, { text }]) => [id, text]));
}

function withDraft(drafts: AppState['drafts'], id: string, draft?: Draft): AppState['drafts'] {
  const others = without(drafts, id);
  return draft ? { ...others, [id]: draft } : others;
}

export type Typing = ReturnType<typeof createTyping>;

export function createTyping(store: AppStore, editor: Editor) {
  let current: TypingSession | undefined;

  /** A newer session in the same field owns the draft, even while an older one's turns still run. */
  const ownsDraft = (session: TypingSession): boolean =>
    current === session || current?.field.id !== session.field.id;

  function show(session: TypingSession, history: UndoHistory): Partial<AppState> {
    const state = store.getState();
    const next = transition(state, history);
    // The whole session is one step of Back.
    const lastStep = (session.before?.backSteps ?? 0) + 1;
    return { ...next, backSteps: Math.min(next.backSteps ?? 0, lastStep), editedBy: session.field.id };
  }

  function preview(session: TypingSession): void {
    const { field, text, isReplacement } = session;
    clearTimeout(session.timer);
    session.timer = undefined;
    void editor.inTurn(async (tools) => {
      // A later turn has the newer text.
      if (text !== session.text || session.isCancelled) return;
      const { setup, past, future, backSteps } = store.getState();
      session.before ??= { setup, past, future, backSteps };
      try {
        const edit = field.edit({ text, isReplacement, refused: refusedTexts(store.getState()) });
        const next = dropOrphans(await edit(session.before.setup, tools));
        session.problem = undefined;
        if (!session.isCancelled) store.setState(show(session, addStep(session.before, next)));
      } catch (error) {
        session.problem = problemOf(error);
      }
      const { drafts } = store.getState();
      if (drafts[field.id] && ownsDraft(session))
        store.setState({
          drafts: withDraft(drafts, field.id, { ...drafts[field.id], problem: session.problem }),
        });
    });
  }

  /** Accepted text is in the setup now. Refused text stays in its field, and the setup goes back. */
  function finishTyping(): void {
    const session = current;
    if (!session) return;
    current = undefined;
    if (session.timer !== undefined) preview(session);
    void editor.inTurn(() => {
      const { field, text, isReplacement, problem, before } = session;
      const restored = problem && before ? show(session, addStep(before, before.setup)) : {};
      const drafts = restored.drafts ?? store.getState().drafts;
      const draft = problem && { field, text, problem, isReplacement, isTyping: false };
      store.setState({
        ...restored,
        drafts: ownsDraft(session) ? withDraft(drafts, field.id, draft) : drafts,
      });
    });
  }

  function type(field: TypedField, text: string, isReplacement = false): void {
    if (current?.field.id !== field.id) finishTyping();
    const { drafts } = store.getState();
    const earlier: Draft | undefined = drafts[field.id];
    // Correcting refused text goes on with the same replacement.
    const session = current ?? { field, text, isReplacement: earlier?.isReplacement ?? false };
    current = session;
    session.text = text;
    session.isReplacement ||= isReplacement;
    clearTimeout(session.timer);
    session.timer = setTimeout(() => preview(session), TYPING_PAUSE_MS);
    const draft = {
      field,
      text,
      problem: earlier?.problem,
      isReplacement: session.isReplacement,
      isTyping: true,
    };
    store.setState({ drafts: withDraft(drafts, field.id, draft) });
  }

  /** Drops the text that is being typed, without applying it. */
  function cancelTyping(): void {
    const session = current;
    if (!session) return;
    current = undefined;
    session.isCancelled = true;
    clearTimeout(session.timer);
    store.setState(({ drafts }) => ({ drafts: withDraft(drafts, session.field.id) }));
  }

  return { type, finishTyping, cancelTyping };
}
