import type { ModalProps } from '@mantine/core';
import { t } from '../locales/i18n.ts';
import { useRareControls } from './use-rare-controls.ts';

export function Dialog({ children, ...props }: Omit<ModalProps, 'opened'>) {
  const controls = useRareControls();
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
