import { firstInputOf } from '@aclnn-playground/shared/experiment/experiment';
import { DropOneFile } from '../components/drop-one-file.tsx';
import { t } from '../locales/i18n.ts';
import type { View } from '../state/address.ts';
import { useApp } from '../state/use-app.ts';

/** These views take dropped files themselves. */
export const VIEWS_WITH_DROP: readonly View[] = [
  'explore',
  'formats',
  'dumps',
  'compare',
  'lessons',
  'present',
];

/** The other views open a dropped file in Explore. Without a handler, the browser itself would open the file. */
export function DropForExplore() {
  const { openFile, showError, showPage, store } = useApp();
  async function open(file: File): Promise<void> {
    const isOpen = await openFile(file, firstInputOf(store.getState().setup.experiment));
    if (isOpen) await showPage({ ...store.getState().page, view: 'explore' });
  }
  return <DropOneFile label={t('file.drop')} open={open} onError={showError} />;
}
