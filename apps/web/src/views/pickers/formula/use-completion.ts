import { toPlainCharacters } from '@aclnn-playground/shared/formula/characters';
import {
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { TypedField } from '../../../state/typing.ts';
import { useApp, useAppState } from '../../../state/use-app.ts';
import { listAllOperators, listSuggestions, readOperatorName, type Suggestion } from './suggestions.ts';

interface List {
  suggestions: readonly Suggestion[];
  active: number;
}

const CLOSED: List = { suggestions: [], active: -1 };

/** Enter starts a new line after a line that names a value, and inside brackets. Otherwise it ends the typing. */
function isUnfinished({ value, selectionStart }: HTMLTextAreaElement): boolean {
  const before = toPlainCharacters(value.slice(0, selectionStart));
  const isOpen = before.split('(').length > before.split(')').length && selectionStart === value.length;
  return value.includes('\n') || isOpen || /(^|;) *(#|[\p{L}\w.]+ *=)[^;]*$/u.test(before);
}

/** Keeps the list under a formula's field, and handles the field's keys. */
export function useCompletion(
  field: TypedField,
  area: RefObject<HTMLTextAreaElement | null>,
  picksOperators: boolean,
) {
  const { type, finishTyping } = useApp();
  const isTyping = useAppState(({ drafts }) => field.id in drafts);
  const [list, setList] = useState(CLOSED);
  // The store learns that the typing has ended only after the edit, and a click can come sooner.
  const hasNewKeys = useRef(false);
  const close = () => setList(CLOSED);

  /** A name that was picked is selected whole, so that the next search replaces it. */
  function selectPickedName(): boolean {
    const element = area.current;
    if (!element || !picksOperators || hasNewKeys.current || !readOperatorName(element.value)) return false;
    element.select();
    return true;
  }

  // A typed name gives way to the operator's short one, and a field loses its selection with its value.
  const keepSelection = useEffectEvent(() => document.activeElement === area.current && selectPickedName());
  useLayoutEffect(() => {
    if (isTyping) return;
    hasNewKeys.current = false;
    keepSelection();
  }, [isTyping]);

  function browse(): void {
    const suggestions = listAllOperators();
    setList({ suggestions, active: suggestions.findIndex(({ name }) => name === area.current?.value) });
  }

  function suggest({ value, selectionStart }: HTMLTextAreaElement): void {
    hasNewKeys.current = true;
    const active = value.trim() === '' ? -1 : 0;
    setList({ suggestions: listSuggestions(value, selectionStart, picksOperators), active });
  }

  function finish(): void {
    hasNewKeys.current = false;
    finishTyping();
    selectPickedName();
    close();
  }

  function take(index: number): void {
    const suggestion = list.suggestions[index];
    const element = area.current;
    if (!element) return;
    element.focus();
    if ('operator' in suggestion) {
      // A whole aclnn name also says whether the call is in place, so it stays.
      const isTyped = readOperatorName(element.value)?.operator === suggestion.operator;
      flushSync(() => type(field, isTyped ? element.value : suggestion.operator, true));
      finish();
      return;
    }
    element.setSelectionRange(suggestion.span.from, suggestion.span.to);
    close();
    // No newer function edits a field so that the browser's own Undo knows of it.
    document.execCommand('insertText', false, suggestion.insertion);
    if (!suggestion.insertion.endsWith('(')) close();
  }

  /** Returns whether the list has used the key. */
  function handleListKey(key: string, { value }: HTMLTextAreaElement): boolean {
    const { suggestions, active } = list;
    const count = suggestions.length;
    if (key === 'ArrowDown') setList({ suggestions, active: (active + 1) % count });
    else if (key === 'ArrowUp') setList({ suggestions, active: (Math.max(active, 0) + count - 1) % count });
    else if (key === 'Escape') close();
    else if (active >= 0 && (key === 'Enter' || (key === 'Tab' && suggestions[active].name !== value)))
      take(active);
    else return false;
    return true;
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey, currentTarget: element } = event;
    // These keys belong to the input method. Safari sends the last one after the composition, as 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const isPicked =
      element.selectionEnd - element.selectionStart === element.value.length &&
      picksOperators &&
      readOperatorName(element.value);
    if (!shiftKey && list.suggestions.length > 0 && handleListKey(key, element)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (key === 'Enter' && !shiftKey && !isUnfinished(element)) {
      event.preventDefault();
      finish();
    } else if (key === 'ArrowDown' && isPicked) {
      event.preventDefault();
      browse();
    } else if ((key === '(' || key === '（') && isPicked) {
      // The bracket makes a formula of the name, and must not replace it.
      element.setSelectionRange(element.value.length, element.value.length);
    } else if (/^(Arrow|Home|End|Page)/.test(key)) close();
  }

  /** A click inside a selection would end it, after the click's own event. */
  function onMouseDown(event: MouseEvent<HTMLTextAreaElement>): void {
    if (event.button !== 0 || !selectPickedName()) return;
    event.preventDefault();
    event.currentTarget.focus();
  }

  function onClick(): void {
    if (selectPickedName()) browse();
    else close();
  }

  return {
    ...list,
    close,
    browse,
    suggest,
    take,
    onKeyDown,
    onMouseDown,
    onClick,
    onFocus: selectPickedName,
  };
}
