import type { KeyboardEvent } from 'react';
import type { CellDraft } from './use-cell-editor.ts';

export type Move = [rows: number, columns: number];

/** With Ctrl, an arrow goes to the edge. */
export function moveOf({ key, ctrlKey, metaKey }: KeyboardEvent, pageRows: number): Move | undefined {
  const isFar = ctrlKey || metaKey;
  const one = isFar ? Infinity : 1;
  const moves: Record<string, Move> = {
    ArrowUp: [-one, 0],
    ArrowDown: [one, 0],
    ArrowLeft: [0, -one],
    ArrowRight: [0, one],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [isFar ? -Infinity : 0, -Infinity],
    End: [isFar ? Infinity : 0, Infinity],
  };
  return moves[key];
}

/** Gives the move of a key that ends the typing in a cell. The cell's text field gets every other key. */
export function moveFromDraft(
  event: KeyboardEvent,
  { isOpened }: CellDraft,
  pageRows: number,
): Move | undefined {
  const { key, shiftKey } = event;
  const direction = shiftKey ? -1 : 1;
  if (event.nativeEvent.isComposing) return undefined;
  if (key === 'Enter') return [direction, 0];
  if (key === 'Tab') return [0, direction];
  if (key === 'Escape') return [0, 0];
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const movesCaret = key === 'Home' || key === 'End' || (isSideways && (isOpened || shiftKey));
  return movesCaret ? undefined : moveOf(event, pageRows);
}
