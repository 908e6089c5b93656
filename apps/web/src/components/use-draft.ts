import type { Phrase } from '@aclnn-playground/shared/messages/phrase';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ChangeEvent, type KeyboardEvent, useState } from 'react';
import { say } from '../locales/i18n.ts';
import { problemOf } from '../state/notice.ts';

export const TYPING_PAUSE_MS = 200;

interface Draft {
  text: string;
  problem?: Phrase;
  /** Sent, so that the next change of the value is our own. */
  sent?: boolean;
}

/** Props for a field that commits after a pause in typing. What is refused stays in the field, with the reason. */
export function useDraft(value: string, commit: (text: string) => unknown) {
  const [draft, setDraft] = useState<Draft>();
  const [seen, setSeen] = useState(value);
  if (seen !== value) {
    setSeen(value);
    // An undo or a link has changed the value.
    if (draft?.sent === false) setDraft(undefined);
  }
  const update = (text: string, patch: Partial<Draft>): void =>
    setDraft((now) => (now?.text === text ? { ...now, ...patch } : now));

  const send = useDebouncedCallback(
    async (text: string) => {
      try {
        await commit(text);
        update(text, { problem: undefined, sent: true });
      } catch (error) {
        update(text, { problem: problemOf(error), sent: false });
      }
    },
    { delay: TYPING_PAUSE_MS, flushOnUnmount: true },
  );

  const [focused, setFocused] = useState(false);
  if (draft?.sent && !focused) setDraft(undefined);
  return {
    value: draft?.text ?? value,
    error: draft?.problem && say(draft.problem),
    spellCheck: false,
    autoComplete: 'off',
    onChange({ currentTarget: { value: text } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setDraft((now) => ({ text, problem: now?.problem }));
      send(text);
    },
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Enter' && send.flush(),
    onFocus: () => setFocused(true),
    onBlur() {
      setFocused(false);
      send.flush();
    },
  };
}
