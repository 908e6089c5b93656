import { type ChangeEvent, type KeyboardEvent, useCallback, useRef } from 'react';
import { translate } from '../locales/i18n.ts';
import type { TypedField } from '../state/typing.ts';
import { useApp, useAppState } from '../state/use-app.ts';

type TextElement = HTMLInputElement | HTMLTextAreaElement;

function isAllSelected({ value, selectionStart, selectionEnd }: TextElement): boolean {
  const unselected = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
  return unselected.trim() === '';
}

/** Gives the props of a field whose text edits the setup. `value` is what the setup holds. */
export function useTypedField(field: TypedField, value: string) {
  const { type, finishTyping } = useApp();
  const draft = useAppState(({ drafts }) => drafts[field.id]);
  const replacesAll = useRef(false);

  // React's own onBeforeInput misses a deletion, so this listens to the browser's event.
  const ref = useCallback((element: TextElement | null) => {
    element?.addEventListener('beforeinput', () => {
      replacesAll.current = isAllSelected(element);
    });
  }, []);

  return {
    ref,
    value: draft?.text ?? value,
    error: draft?.problem && translate(draft.problem),
    spellCheck: false,
    autoComplete: 'off',
    onChange: ({ currentTarget }: ChangeEvent<TextElement>) =>
      type(field, currentTarget.value, replacesAll.current),
    onKeyDown({ key, currentTarget }: KeyboardEvent<TextElement>) {
      if (key === 'Enter' && currentTarget instanceof HTMLInputElement) finishTyping();
    },
    onBlur({ currentTarget }: { currentTarget: TextElement }) {
      // The field keeps the focus while the user looks at another window, and the text may be half typed.
      if (document.activeElement !== currentTarget) finishTyping();
    },
  };
}
