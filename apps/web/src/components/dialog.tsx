import type { ModalProps } from '@mantine/core';
import { useEffect, useState } from 'react';
import { t } from '../locales/i18n.ts';
import { useRareControls } from './use-rare-controls.ts';

/** A menu's item is gone when the dialog closes, so the menu's button stands for it. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const buttonId = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return buttonId ? document.getElementById(buttonId) : focused;
}

/** Mantine returns the focus only from a dialog that stays mounted while it is closed. */
function useFocusReturn(): void {
  const [opener] = useState(findOpener);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

export function Dialog({ children, ...props }: Omit<ModalProps, 'opened'>) {
  const controls = useRareControls();
  useFocusReturn();
  if (!controls) return null;
  return (
    <controls.Modal
      opened
      size="lg"
      closeButtonProps={{ 'aria-label': t('action.close') }}
      styles={{ title: { fontWeight: 600, overflowWrap: 'anywhere' } }}
      {...props}
    >
      <div className="stack">{children}</div>
    </controls.Modal>
  );
}
