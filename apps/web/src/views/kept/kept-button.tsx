import { useState } from 'react';
import { Chip } from '../../components/buttons.tsx';
import { useQuery } from '../../components/use-query.ts';
import { t, withLaterTexts } from '../../locales/i18n.ts';

export const loadKeptDialog = () => withLaterTexts(import('./kept-dialog.tsx'));

export function KeptButton() {
  const [isOpen, setOpen] = useState(false);
  const loaded = useQuery(isOpen, () => (isOpen ? loadKeptDialog() : undefined));
  return (
    <>
      <Chip onClick={() => setOpen(true)}>{t('kept.title')}</Chip>
      {isOpen && loaded && <loaded.KeptDialog onClose={() => setOpen(false)} />}
    </>
  );
}
