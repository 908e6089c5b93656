import { Modal, type ModalProps } from '@mantine/core';
import { t } from '../locales/i18n.ts';

export function Dialog({ children, ...props }: Omit<ModalProps, 'opened'>) {
  return (
    <Modal
      opened
      size="lg"
      closeButtonProps={{ 'aria-label': t('action.close') }}
      styles={{ title: { fontWeight: 600, overflowWrap: 'anywhere' } }}
      {...props}
    >
      <div className="stack">{children}</div>
    </Modal>
  );
}
