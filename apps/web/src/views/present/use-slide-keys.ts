import type { MouseEvent } from 'react';
import { useWindowEvent } from '../../components/use-window-event.ts';

const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

function findStep({ key, shiftKey, target }: KeyboardEvent): number | undefined {
  if (key !== ' ') return STEPS[key];
  // Space presses a button that the keyboard has moved to.
  if (target instanceof HTMLButtonElement) return undefined;
  return shiftKey ? -1 : 1;
}

export function useSlideKeys(go: (step: number) => void, leave: () => void): void {
  useWindowEvent(
    'keydown',
    (event) => {
      // The keys belong to a dialog while one is open. They are captured, since Escape closes it before they bubble.
      if (document.querySelector('[role=dialog]')) return;
      // Undo would change Explore's experiment out of sight, and with it perhaps the talk's device.
      if (event.altKey || event.ctrlKey || event.metaKey) return event.stopPropagation();
      // A lesson can show the talk beside its own fields and buttons.
      if (event.target instanceof Element && event.target.matches(':is(main, header) :not(.stage *)')) return;
      if (event.key === 'Escape') leave();
      const step = findStep(event);
      if (step === undefined) return;
      event.preventDefault();
      go(step);
    },
    { capture: true },
  );
}

/** A button that the mouse has pressed gives up the focus, so that Space goes on to the next slide. */
export function releaseFocus({ detail, currentTarget }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLButtonElement && currentTarget.contains(focused)) focused.blur();
}
